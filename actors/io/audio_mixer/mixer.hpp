#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "actors/bus/service.hpp"
#include "actors/io/audio_mixer/decisions.hpp"
#include "actors/io/audio_mixer/sound_output.hpp"
#include "levels/geometry/level.hpp"
#include "messages/values/loudness.hpp"

namespace zombs::audio_mixer {

/// The actor `audio_mixer`. It decides what the viewer hears, has an output play that, and reports
/// each decision as a `SoundPlayed` or a `SoundSkipped`. Without a device it still decides and
/// reports.
class Mixer final : public bus::ServiceOf<Kind::audio_mixer, Mixer> {
public:
  /// Returns null while there is no device.
  using OpenOutput = std::function<std::unique_ptr<SoundOutput>()>;

  static constexpr Ticks device_search_ticks = 3 * ticks_per_second;

  /// It calls `open_output` on its own thread: with the first news, and then now and again for as
  /// long as it has no device. Given none, it is silent for good.
  Mixer(levels::Floors floors, Shared<Rules> rules, OpenOutput open_output = {});
  ~Mixer() override;

  /// Call it before the game starts. The mixer then does nothing until it is sent a message.
  void stand_by() { is_standing_by_ = true; }
  bool is_standing_by() const { return is_standing_by_; }

  std::optional<bus::Interest> interest() const override;
  void start(bus::Outbox& out) override;
  void observe(const bus::News& news, bus::Outbox& out) override;
  /// No tick has ended for a moment, so it holds the loops and the speech until the next news.
  void wake(bus::Outbox& out) override;
  void restart(bus::Outbox& out) override;
  void handle(const SetVolume& command, bus::Outbox& out);
  void handle(const PlaySound& command, bus::Outbox& out);

  /// Null before the first news.
  SoundOutput* output();

private:
  struct FloorState;
  struct OutputState;

  void choose_output(Ticks now);
  void leave_floor();
  /// Brings the acoustics and the output up to date with `world_`.
  void follow_world();
  void play_named(const PlaySound& command, MessageId cause, bus::Outbox& out);
  void play(std::span<const Envelope> events, bus::Outbox& out);

  levels::Floors floors_;
  Shared<Rules> rules_;
  OpenOutput open_output_;
  bool is_standing_by_ = false;
  Loudness loudness_;
  std::optional<Ticks> searched_at_;  ///< When a device was last looked for.
  Shared<WorldSnapshot> world_ = std::make_shared<const WorldSnapshot>();
  PlayerId listener_;
  DecisionReporter reporter_;
  std::unique_ptr<FloorState> floor_;
  std::unique_ptr<OutputState> output_;
};

}  // namespace zombs::audio_mixer
