#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "actors/app/application.hpp"
#include "actors/bus/setting.hpp"
#include "actors/io/audio_mixer/mixer.hpp"
#include "assets/loaders/asset_folders.hpp"
#include "messages/system/interrupt.hpp"
#include "render/render_actor.hpp"

namespace zombs::render {

/// The one frame loop. It shows any game, be it local, remote or replayed: it makes the renderer
/// and the mixer services of that game, and starts the application on it.
class FrameLoop {
public:
  /// Add the game's other services first. Unless the game `is_watched` it has no sound, draws no
  /// frames, and runs as fast as its source allows.
  FrameLoop(app::GameSource& game, const bus::Setting& setting, RenderActor& render,
            const assets::AssetFolders& assets, bool is_watched);

  /// Returns the command with which the person leaves the game, which may be run on afterwards. It
  /// returns none when the game is over, at an interrupt, or when `goes_on` says no.
  std::optional<ui::UiCommand> run(const std::function<bool()>& goes_on = {});
  /// For a game that is paused and not watched: carries out what the renderer asks of it.
  void prepare_still();
  /// Ends the game and its services, and lets the renderer see the last of it.
  void finish();

private:
  RenderActor& render_;
  bool is_watched_;
  std::optional<audio_mixer::Mixer> mixer_;
  bus::Subscription& subscription_;
  std::unique_ptr<app::Application> app_;
  system::ShutdownStep without_display_{[this] { app_->finish(); }};
};

}  // namespace zombs::render
