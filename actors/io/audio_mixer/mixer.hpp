#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "actors/bus/service.hpp"
#include "actors/io/audio_mixer/device.hpp"
#include "assets/loaders/asset_folders.hpp"
#include "levels/geometry/level.hpp"
#include "messages/values/loudness.hpp"

namespace zombs {

/// The audio mixer: plays the game as the viewer hears it. With no sound device it is silent,
/// and looks for one now and then.
class Mixer final : public ServiceOf<Kind::audio_mixer, Mixer> {
public:
  using OpenDevice = std::function<std::optional<AudioDevice>()>;

  static constexpr Ticks device_search_ticks = 3 * ticks_per_second;

  /// Call this from the main thread. It is quick: the device is opened with the first news, on the
  /// observer's own thread.
  Mixer(AssetFolders assets, Floors floors, Shared<Rules> rules,
        OpenDevice open_device = AudioDevice::speakers);
  ~Mixer() override;

  std::optional<Interest> interest() const override;
  void observe(const News& news, Outbox& out) override;
  /// No tick has ended for a moment, so it holds the loops and the speech until the next news.
  void wake(Outbox& out) override;
  void restart(Outbox& out) override;
  void handle(const SetVolume& command, Outbox& out);
  void handle(const PlaySound& command, Outbox& out);

  /// Null before the first news, or while there is no device to be had.
  AudioDevice* device();

private:
  struct Site;
  struct Output;

  void tend_device(Ticks now);
  void forget_the_past();
  void play(std::span<const Envelope> events);

  AssetFolders assets_;
  Floors floors_;
  Shared<Rules> rules_;
  OpenDevice open_device_;
  Loudness loudness_;
  std::optional<Ticks> searched_at_;  ///< When a device was last looked for.
  Shared<WorldSnapshot> world_;
  PlayerId listener_;
  std::unique_ptr<Site> site_;
  std::unique_ptr<Output> output_;
};

}  // namespace zombs
