#include "render/settings/setting_fields.hpp"

#include <array>

#include <fmt/format.h>

#include "assets/loaders/image.hpp"
#include "messages/text/number.hpp"
#include "render/settings/setting_field_kinds.hpp"

// A pointer to a member cannot reach into a member.
#define SETTING(path) ([](auto& settings) -> auto& { return settings.path; })

namespace zombs::render::settings {
namespace {

glm::ivec2 window_size_in(const Value& value) {
  constexpr glm::ivec2 least{320, 240};
  const std::string_view text = value.as_text();
  const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
  const auto width = parse_number(text.substr(0, cross), least.x, assets::max_image_side);
  const auto height =
      parse_number(text.substr(std::min(cross + 1, text.size())), least.y, assets::max_image_side);
  if (!width || !height) {
    value.reject(fmt::format("'{}' is not a size like 1280x720, from {}x{} to {}x{}", text, least.x,
                             least.y, assets::max_image_side, assets::max_image_side));
  }
  return {*width, *height};
}

void turn_window_size(UserSettings& settings, int step) {
  constexpr auto usual = std::to_array<glm::ivec2>(
      {{960, 540}, {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}, {3840, 2160}});
  const int width = settings.window.size.x;
  for (const glm::ivec2 size : usual) {
    if ((size.x - width) * step <= 0) continue;
    settings.window.size = size;
    if (step > 0) return;
  }
}

SettingField window_size_field() {
  return {"window_size",
          "Window size",
          "A full screen keeps its own size.",
          schema_of<std::string>(),
          [](const UserSettings& from) {
            return fmt::format("\"{}x{}\"", from.window.size.x, from.window.size.y);
          },
          [](const Value& value, UserSettings& into) { into.window.size = window_size_in(value); },
          [](const UserSettings& from) {
            return fmt::format("{} × {}", from.window.size.x, from.window.size.y);
          },
          turn_window_size};
}

SettingGroup bindings_group(SettingGroup group, std::string_view prefix, Mode mode) {
  group.bindings_of = mode;
  for (const Binding& binding : default_bindings(mode)) {
    group.fields.push_back({.name = fmt::format("{}_{}", prefix, binding.name),
                            .label = std::string(binding.label),
                            .values = list_schema(schema_of<std::string>())});
  }
  return group;
}

std::vector<SettingField> display_fields() {
  static constexpr auto qualities = split_names<4>("auto, low, medium, high");
  return {
      enum_field({"window_mode", "Window"}, SETTING(window.mode)),
      window_size_field(),
      switch_field(
          {"vertical_sync", "Vertical sync", "Waits for the screen, so that nothing tears."},
          SETTING(window.vertical_sync)),
      choice_field({"quality", "Quality", "Auto steps down while frames are slow, and up again."},
                   SETTING(quality), qualities,
                   std::vector<std::optional<gl::Quality>>{std::nullopt, gl::Quality::low,
                                                           gl::Quality::medium, gl::Quality::high}),
      number_field(
          {"brightness", "Brightness", "A dark corner should hide things, but not the way."},
          SETTING(brightness_percent), {50, 200, 10}),
      number_field({"field_of_view", "Field of view", "In an arena it is about 10° more."},
                   SETTING(comfort.field_of_view_degrees), {60, 120, 5, "°"}),
  };
}

std::vector<SettingField> sound_fields() {
  constexpr SettingRange volume{0, 100, 5};
  return {
      number_field({"volume", "Volume"}, SETTING(loudness.overall), volume),
      number_field({"effects_volume", "Effects", "Zombies, weapons, steps and doors."},
                   SETTING(loudness.effects), volume),
      number_field({"ambience_volume", "Ambience", "The building, its lamps and its machines."},
                   SETTING(loudness.ambience), volume),
      number_field({"music_volume", "Music"}, SETTING(loudness.music), volume),
      number_field({"speech_volume", "Speech", "All that is spoken is also shown."},
                   SETTING(loudness.speech), volume),
  };
}

std::vector<SettingField> comfort_fields() {
  return {
      number_field({"text_size", "Text size", "Of the menus, and of all that shows in play."},
                   SETTING(text_size_percent), {100, 140, 10}),
      switch_field({"sound_captions", "Sound captions", "Names what you hear, and points to it."},
                   SETTING(sound_captions)),
      switch_field({"colour_blind_safe", "Colour-blind safe",
                    "The awareness goes from dark blue to white, and has a number."},
                   SETTING(colour_blind_safe)),
      enum_field({"gravity_turn", "Gravity turn",
                  "After a hook the view rolls over, cuts, or fades through black."},
                 SETTING(comfort.gravity_turn)),
      switch_field({"head_bob", "Head bob", "The weapon in view sways with each step."},
                   SETTING(comfort.head_bob)),
      switch_field(
          {"shake", "Shake", "Blasts and screams shake the view, and adrenaline widens it."},
          SETTING(comfort.shake)),
      switch_field({"flicker", "Flicker", "Lamps fail, and shots, fire and blasts flash."},
                   SETTING(comfort.flicker)),
      switch_field({"gore", "Gore", "Blood, stumps and severed limbs. The rules stay the same."},
                   SETTING(comfort.gore)),
  };
}

std::vector<SettingField> mouse_and_key_fields() {
  return {
      number_field({"mouse_sensitivity", "Sensitivity"}, SETTING(mouse.sensitivity_percent),
                   {10, 400, 10}),
      switch_field({"mouse_invert_y", "Invert up, down"}, SETTING(mouse.inverts_y)),
      switch_field({"mouse_invert_x", "Invert left, right"}, SETTING(mouse.inverts_x)),
      enum_field({"sprint", "Sprint", "One that is toggled also ends when you stand still."},
                 SETTING(sprint)),
      enum_field({"walk", "Walk quietly", "A click of a gamepad's stick always toggles."},
                 SETTING(walk)),
      enum_field({"fire", "Fire", "Toggled, one press starts it and the next stops it."},
                 SETTING(fire)),
  };
}

std::vector<SettingField> gamepad_fields() {
  constexpr SettingRange dead_zone{5, 60, 5};
  return {
      number_field({"gamepad_sensitivity", "Sensitivity"},
                   SETTING(gamepad.look.sensitivity_percent), {20, 300, 10}),
      switch_field({"gamepad_invert_y", "Invert up, down"}, SETTING(gamepad.look.inverts_y)),
      switch_field({"gamepad_invert_x", "Invert left, right"}, SETTING(gamepad.look.inverts_x)),
      number_field({"move_dead_zone", "Left dead zone", "Raise it if you walk by yourself."},
                   SETTING(gamepad.move_dead_zone_percent), dead_zone),
      number_field({"look_dead_zone", "Right dead zone", "Raise it if the view drifts."},
                   SETTING(gamepad.look_dead_zone_percent), dead_zone),
      number_field({"aim_assist", "Aim assist", "Near an enemy the view slows, and leans his way."},
                   SETTING(gamepad.aim_assist_percent), {0, 100, 10}),
      number_field({"rumble", "Rumble"}, SETTING(gamepad.rumble_percent), {0, 100, 10}),
  };
}

}  // namespace

std::vector<SettingGroup> declared_settings() {
  return {
      {"Display", "The window, quality, brightness and field of view.", display_fields(), true},
      {"Sound", "A volume for each kind.", sound_fields()},
      {"Comfort", "Text size, captions, colours, and what may make you sick.", comfort_fields()},
      {"Mouse and keys", "Sensitivity, inversion, and hold or toggle.", mouse_and_key_fields()},
      {"Gamepad", "Sensitivity, dead zones, aim assist and rumble.", gamepad_fields()},
      bindings_group({"Controls: Story, Horde", "Keys and buttons."}, "story", Mode::story),
      bindings_group({"Controls: Hook", "Keys and buttons."}, "arena", Mode::hook),
  };
}

}  // namespace zombs::render::settings

#undef SETTING
