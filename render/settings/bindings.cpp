#include "render/settings/bindings.hpp"

#include <algorithm>
#include <utility>

#include <SDL_events.h>

namespace zombs::render::settings {
namespace {

Bindings bindings_for_moving() {
  return {
      {"forward", "Forward", Action::forward, {on_key(SDL_SCANCODE_W), on_pad(stick_up)}, "Move"},
      {"left", "Left", Action::left, {on_key(SDL_SCANCODE_A), on_pad(stick_left)}, "Move"},
      {"back", "Backward", Action::back, {on_key(SDL_SCANCODE_S), on_pad(stick_down)}, "Move"},
      {"right", "Right", Action::right, {on_key(SDL_SCANCODE_D), on_pad(stick_right)}, "Move"},
  };
}

Bindings bindings_for_story() {
  return {
      {"sprint",
       "Sprint",
       Action::sprint,
       {on_key(SDL_SCANCODE_LSHIFT), on_pad(SDL_CONTROLLER_BUTTON_LEFTSTICK)}},
      {"walk",
       "Walk quietly",
       Action::walk,
       {on_key(SDL_SCANCODE_LCTRL), on_pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK)}},
      {"jump", "Jump", Action::jump, {on_mouse(SDL_BUTTON_RIGHT), on_pad(SDL_CONTROLLER_BUTTON_A)}},
      {"melee", "Swing the pipe", Action::melee, {on_mouse(SDL_BUTTON_LEFT), on_pad(left_trigger)}},
      {"fire", "Use the weapon", Action::fire, {on_key(SDL_SCANCODE_SPACE), on_pad(right_trigger)}},
      {"interact",
       "Open, close, take, use",
       Action::interact,
       {on_key(SDL_SCANCODE_R), on_pad(SDL_CONTROLLER_BUTTON_X)}},
      // These are named after the shipped weapons. A mod's weapons share their keys.
      {"choose_melee",
       "Choose the pipe",
       NumberKey{1},
       {on_key(SDL_SCANCODE_1)},
       "Choose a weapon"},
      {"choose_flamethrower",
       "Choose the flame",
       NumberKey{2},
       {on_key(SDL_SCANCODE_2)},
       "Choose a weapon"},
      {"choose_extinguisher",
       "Choose the foam",
       NumberKey{3},
       {on_key(SDL_SCANCODE_3)},
       "Choose a weapon"},
      {"choose_bomb", "Choose a bomb", NumberKey{4}, {on_key(SDL_SCANCODE_4)}, "Choose a weapon"},
      {"choose_laser",
       "Choose the laser",
       NumberKey{5},
       {on_key(SDL_SCANCODE_5)},
       "Choose a weapon"},
      {"choose_lure", "Choose a lure", NumberKey{6}, {on_key(SDL_SCANCODE_6)}, "Choose a weapon"},
      {"choose_xray", "Choose X-ray", NumberKey{7}, {on_key(SDL_SCANCODE_7)}, "Choose a weapon"},
      {"choose_gravity_bomb",
       "Choose a gravity bomb",
       NumberKey{8},
       {on_key(SDL_SCANCODE_8)},
       "Choose a weapon"},
      {"previous",
       "Previous weapon",
       Shortcut::previous,
       {on_mouse(wheel_up), on_pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT)},
       "Previous, next weapon"},
      {"next",
       "Next weapon",
       Shortcut::next,
       {on_mouse(wheel_down), on_pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)},
       "Previous, next weapon"},
      {"lure",
       "Throw a lure",
       Action::lure,
       {on_key(SDL_SCANCODE_G), on_pad(SDL_CONTROLLER_BUTTON_B)}},
      {"adrenaline",
       "Inject adrenaline",
       Action::adrenaline,
       {on_key(SDL_SCANCODE_Z), on_pad(SDL_CONTROLLER_BUTTON_DPAD_UP)}},
      {"xray",
       "See through walls",
       Action::xray,
       {on_key(SDL_SCANCODE_X), on_pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN)}},
      {"map", "Map", Toggle::map, {on_key(SDL_SCANCODE_M), on_pad(SDL_CONTROLLER_BUTTON_BACK)}},
  };
}

Bindings bindings_for_arena() {
  return {
      {"walk",
       "Walk",
       Action::walk,
       {on_key(SDL_SCANCODE_LSHIFT), on_pad(SDL_CONTROLLER_BUTTON_LEFTSTICK)}},
      {"fire", "Fire", Action::fire, {on_mouse(SDL_BUTTON_LEFT), on_pad(right_trigger)}},
      {"jump",
       "Jump",
       Action::jump,
       {on_key(SDL_SCANCODE_SPACE), on_mouse(SDL_BUTTON_RIGHT), on_pad(SDL_CONTROLLER_BUTTON_A),
        on_pad(left_trigger)}},
      {"interact",
       "Open, close",
       Action::interact,
       {on_key(SDL_SCANCODE_R), on_pad(SDL_CONTROLLER_BUTTON_X)}},
      {"scores",
       "Scoreboard",
       Shortcut::scores,
       {on_key(SDL_SCANCODE_TAB), on_pad(SDL_CONTROLLER_BUTTON_BACK)}},
      {"choose_cross", "Crosshair: cross", Crosshair::cross, {on_key(SDL_SCANCODE_1)}, "Crosshair"},
      {"choose_dot", "Crosshair: dot", Crosshair::dot, {on_key(SDL_SCANCODE_2)}, "Crosshair"},
      {"choose_ring", "Crosshair: ring", Crosshair::ring, {on_key(SDL_SCANCODE_3)}, "Crosshair"},
      {"choose_chevron",
       "Crosshair: chevron",
       Crosshair::chevron,
       {on_key(SDL_SCANCODE_4)},
       "Crosshair"},
      {"choose_brackets",
       "Crosshair: brackets",
       Crosshair::brackets,
       {on_key(SDL_SCANCODE_5)},
       "Crosshair"},
      {"choose_posts", "Crosshair: posts", Crosshair::posts, {on_key(SDL_SCANCODE_6)}, "Crosshair"},
      {"choose_diamond",
       "Crosshair: diamond",
       Crosshair::diamond,
       {on_key(SDL_SCANCODE_7)},
       "Crosshair"},
      {"previous",
       "Previous crosshair",
       Shortcut::previous,
       {on_pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT)},
       "Crosshair"},
      {"next",
       "Next crosshair",
       Shortcut::next,
       {on_pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)},
       "Crosshair"},
  };
}

Bindings bindings_for_all() {
  return {
      {"hook_left",
       "Hook left",
       Action::hook_left,
       {on_key(SDL_SCANCODE_Q), on_pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)},
       "Hook left, right, ahead"},
      {"hook_right",
       "Hook right",
       Action::hook_right,
       {on_key(SDL_SCANCODE_E), on_pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)},
       "Hook left, right, ahead"},
      {"hook_forward",
       "Hook ahead",
       Action::hook_forward,
       {on_key(SDL_SCANCODE_F), on_pad(SDL_CONTROLLER_BUTTON_Y)},
       "Hook left, right, ahead"},
      // A gamepad has no button to spare. This one shoves on the ground, and hooks in the air.
      {"shove", "Shove", Action::shove, {on_key(SDL_SCANCODE_V), on_pad(SDL_CONTROLLER_BUTTON_Y)}},
      {"save", "Save", Shortcut::save, {on_key(SDL_SCANCODE_F5)}},
      {"menu", "Menu", Shortcut::menu, {on_mouse(SDL_BUTTON_MIDDLE)}, ""},
      {"controls",
       "Show the controls",
       Toggle::controls,
       {on_key(SDL_SCANCODE_H)},
       "These controls"},
      {"volumes", "Collision volumes", Toggle::volumes, {on_key(SDL_SCANCODE_F3)}, ""},
      {"cel_shading", "Cel shading", Toggle::cel_shading, {on_key(SDL_SCANCODE_F4)}, ""},
  };
}

}  // namespace

Bindings default_bindings(Mode mode) {
  const bool is_arena = traits_of(mode).controls == ControlScheme::arena;
  Bindings all = bindings_for_moving();
  for (const Bindings& more :
       {is_arena ? bindings_for_arena() : bindings_for_story(), bindings_for_all()}) {
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

std::vector<InputCommand> commands_of(Control control, std::span<const Binding> bindings) {
  std::vector<InputCommand> commands;
  for (const Binding& binding : bindings) {
    if (std::ranges::count(binding.controls, control) > 0) commands.push_back(binding.command);
  }
  return commands;
}

void rebind(Bindings& bindings, std::size_t index, Control control) {
  const auto is_alike = [&](Control other) {
    return other.is_on_gamepad() == control.is_on_gamepad();
  };
  std::vector<Control>& own = bindings.at(index).controls;
  const auto first = std::ranges::find_if(own, is_alike);
  const Control given_up = first != own.end() ? *first : control;
  std::erase_if(own, is_alike);
  for (Binding& other : bindings) {
    const bool is_bereft =
        std::erase(other.controls, control) > 0 && std::ranges::none_of(other.controls, is_alike);
    if (is_bereft && given_up != control) other.controls.push_back(given_up);
  }
  own.insert(control.is_on_gamepad() ? own.end() : own.begin(), control);
}

void find_room_for_shove(Bindings& bindings) {
  const auto binding_of = [&](Action action) -> Binding& {
    return *std::ranges::find(bindings, InputCommand(action), &Binding::command);
  };
  std::vector<Control> keys = std::exchange(binding_of(Action::shove).controls, {});
  std::erase_if(keys, [](Control control) { return control.is_on_gamepad(); });
  for (const int spare : {SDL_SCANCODE_C, SDL_SCANCODE_B, SDL_SCANCODE_N})
    keys.push_back(on_key(spare));
  std::vector<Control> found;
  const auto key =
      std::ranges::find_if(keys, [&](Control each) { return commands_of(each, bindings).empty(); });
  if (key != keys.end()) found.push_back(*key);
  for (const Control control : binding_of(Action::hook_forward).controls) {
    if (control.is_on_gamepad() && commands_of(control, bindings).size() == 1)
      found.push_back(control);
  }
  binding_of(Action::shove).controls = std::move(found);
}

}  // namespace zombs::render::settings
