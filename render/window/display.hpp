#pragma once

#include "assets/loaders/asset_folders.hpp"
#include "render/canvas/canvas.hpp"
#include "render/gl/quality.hpp"
#include "render/input/gamepads.hpp"
#include "render/settings/settings_file.hpp"
#include "render/window/window.hpp"

namespace zombs::render::window {

/// The window with its canvas, and the user's settings and gamepads. The title screen and every
/// game share one display.
class Display {
public:
  /// Throws BadInput if there is no usable OpenGL, or a file in the data folder is bad.
  Display(const assets::AssetFolders& assets, settings::SettingsFile settings, bool offscreen);
  /// With the default settings, which are kept nowhere.
  Display(const assets::AssetFolders& assets, glm::ivec2 size, bool offscreen);

  const assets::AssetFolders& assets() const { return assets_; }
  /// For the renderers that are made from now on. Each game has the art of its own mods.
  void use_assets(assets::AssetFolders assets) { assets_ = std::move(assets); }
  bool is_offscreen() const { return offscreen_; }
  Window& window() { return window_; }
  canvas::Font& font() { return font_; }
  canvas::Canvas& canvas() { return canvas_; }
  const settings::UserSettings& settings() const { return settings_.settings(); }
  settings::SettingsFile& settings_file() { return settings_; }
  /// It is kept here so that what it has measured lasts from one game to the next.
  gl::QualityGovernor& governor() { return governor_; }
  /// Null unless the player is using one.
  input::Gamepads* gamepad() { return uses_gamepad() ? &*gamepads_ : nullptr; }
  bool uses_gamepad() const { return gamepads_ && gamepads_->is_in_use(); }

  /// Takes the next event, if there is one. The pointer's place is in the canvas's units, and
  /// a key's code is that of `shortcut_code`. After the last, the window follows its settings.
  bool poll(SDL_Event& event);
  /// The event that was polled last, with the pointer's place still in the window's points.
  const SDL_Event& last_in_points() const { return last_in_points_; }
  /// Sleeps until there is an event to poll, or returns false after a moment. The lap starts anew.
  bool await_event();

  /// The real time since the last call, in which a stall counts as one slow frame.
  float lap_seconds();

  /// In pixels.
  glm::ivec2 picture_size() const {
    return offscreen_ ? settings().window.size : window_.viewport().size;
  }

private:
  bool take_event(SDL_Event& event);

  assets::AssetFolders assets_;
  settings::SettingsFile settings_;
  bool offscreen_;
  Window window_;                            // Before all that needs its context.
  std::optional<input::Gamepads> gamepads_;  ///< Not looked for until there is a poll.
  SDL_Event last_in_points_{};
  canvas::Font font_;
  canvas::Canvas canvas_;
  gl::QualityGovernor governor_;
  std::chrono::steady_clock::time_point last_lap_ = std::chrono::steady_clock::now();
};

}  // namespace zombs::render::window
