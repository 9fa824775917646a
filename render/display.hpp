#pragma once

#include "assets/asset_folders.hpp"
#include "render/hud/canvas.hpp"
#include "render/window.hpp"

union SDL_Event;

namespace zombs {

/// The window and the means to write on it. The title and every game take turns at one display.
class Display {
public:
  /// Throws BadInput if there is no usable OpenGL, or a file in the data folder is bad.
  Display(const AssetFolders& assets, glm::ivec2 size, bool offscreen);

  const AssetFolders& assets() const { return assets_; }
  bool is_offscreen() const { return offscreen_; }
  Window& window() { return window_; }
  Font& font() { return font_; }
  Canvas& canvas() { return canvas_; }

  /// Takes the next event, if there is one. The pointer's place is in the canvas's units.
  bool poll(SDL_Event& event);
  /// Sleeps until there is an event to poll, or returns false after a moment. The lap starts anew.
  bool await_event();

  /// The real time since the last call, in which a stall counts as one slow frame.
  float lap_seconds();

  /// In pixels.
  glm::ivec2 picture_size() const { return offscreen_ ? size_ : window_.viewport().size; }

private:
  AssetFolders assets_;
  glm::ivec2 size_;
  bool offscreen_;
  Window window_;  // Before all that needs its context.
  Font font_;
  Canvas canvas_;
  std::chrono::steady_clock::time_point last_lap_ = std::chrono::steady_clock::now();
};

}  // namespace zombs
