#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "actors/app/game_source.hpp"
#include "actors/game/game.hpp"
#include "actors/io/audio_mixer/mixer.hpp"
#include "actors/io/recorder/recorder.hpp"

namespace zombs::app {

/// Who may address `audio_mixer` in a game that nobody hears.
struct MixerUsers {
  bool script = false;  ///< One that names it.
  bool socket = false;
};

/// A game that is simulated in this process, with its recorder.
class LocalGame final : public GameSource {
public:
  /// Asked before the first tick and after each.
  using EndRule = std::function<bool(const bus::Bus&)>;

  /// As for `Game`. Throws BadInput.
  LocalGame(bus::Runtime& runtime, const bus::Setting& setting, game::Script script,
            const recorder::RecordOptions& options, const Value* keyframe = nullptr);

  /// From the next tick on the zombies run on these workers, unless that is null.
  void employ(std::shared_ptr<bus::WorkerPool> workers) { game_.employ(std::move(workers)); }
  void end_when(EndRule rule);
  /// For a game with no window, before it starts: adds a mixer with no device, in step with the
  /// ticks, if anybody may address it. For a socket alone it does nothing until it is sent a
  /// message.
  void add_silent_mixer(MixerUsers users);
  bool is_mixing() const { return mixer_ && !mixer_->is_standing_by(); }

  /// Runs a tick with the script's inputs, the services' and then `more`. Returns the second lane's
  /// messages that follow it.
  std::vector<Envelope> step(std::span<const Input> more = {});
  const bus::Bus& bus() const { return game_.bus(); }

  /// Ends the services, and closes the recordings. Throws BadInput if the file that was asked for
  /// could not be written.
  Summary finish();
  /// Only after `finish`. Empty if there is none.
  std::filesystem::path automatic_recording() const;

  bus::Services& services() override { return services_; }
  const bus::Bus* simulation() const override { return &bus(); }
  bool is_over() const override { return is_over_; }
  void advance(bus::Outbox& /*out*/) override { step(); }

private:
  game::Game game_;
  std::optional<recorder::Recorder> recorder_;
  std::optional<audio_mixer::Mixer> mixer_;
  bus::Services services_;  ///< After all that they use, so that they end first.
  EndRule end_rule_;
  bool is_over_ = false;
};

}  // namespace zombs::app
