#pragma once

#include <optional>

#include <glm/ext/vector_int2.hpp>

#include "messages/values/loudness.hpp"
#include "render/gl/quality.hpp"
#include "render/scene/view/comfort.hpp"
#include "render/settings/bindings.hpp"

namespace zombs::render::settings {

ZOMBS_ENUM(WindowMode, windowed, borderless, fullscreen)
/// Whether an action lasts while its control is down, or until that is pressed again.
ZOMBS_ENUM(HoldMode, hold, toggle)

struct WindowSettings {
  WindowMode mode = WindowMode::windowed;
  glm::ivec2 size{1280, 720};  ///< In points. A full screen keeps its own.
  bool vertical_sync = true;
};

/// Of the mouse, or of the right stick.
struct LookSettings {
  int sensitivity_percent = 100;
  bool inverts_x = false;
  bool inverts_y = false;
};

struct GamepadSettings {
  LookSettings look;
  int move_dead_zone_percent = 30;
  int look_dead_zone_percent = 15;
  int aim_assist_percent = 50;
  int rumble_percent = 100;
};

/// All that a player can adjust. render/settings/setting_fields.cpp gives each its name and its
/// range.
struct UserSettings {
  WindowSettings window;
  std::optional<gl::Quality> quality;  ///< None for what suits the hardware.
  int brightness_percent = 100;
  scene::Comfort comfort;
  int text_size_percent = 100;
  bool sound_captions = false;
  bool colour_blind_safe = false;
  Loudness loudness;
  LookSettings mouse;
  GamepadSettings gamepad;
  HoldMode sprint = HoldMode::hold;
  HoldMode walk = HoldMode::hold;
  HoldMode fire = HoldMode::hold;
  Bindings story_bindings = default_bindings(Mode::story);
  Bindings arena_bindings = default_bindings(Mode::hook);

  Bindings& bindings_in(Mode mode) {
    return traits_of(mode).controls == ControlScheme::arena ? arena_bindings : story_bindings;
  }
  const Bindings& bindings_in(Mode mode) const {
    return traits_of(mode).controls == ControlScheme::arena ? arena_bindings : story_bindings;
  }
  float text_zoom() const { return static_cast<float>(text_size_percent) / 100; }
};

}  // namespace zombs::render::settings
