#include "render/input/bindings.hpp"

#include <SDL_keyboard.h>
#include <SDL_mouse.h>

namespace zombs {
namespace {

constexpr Control key(SDL_Scancode code) {
  return {false, code};
}

constexpr Control button(int number) {
  return {true, number};
}

constexpr auto story_bindings = std::to_array<Binding>({
    {key(SDL_SCANCODE_W), Action::forward, "Move"},
    {key(SDL_SCANCODE_A), Action::left, "Move"},
    {key(SDL_SCANCODE_S), Action::back, "Move"},
    {key(SDL_SCANCODE_D), Action::right, "Move"},
    {key(SDL_SCANCODE_LSHIFT), Action::sprint, "Sprint"},
    {key(SDL_SCANCODE_LCTRL), Action::walk, "Walk quietly"},
    {button(SDL_BUTTON_RIGHT), Action::jump, "Jump"},
    {button(SDL_BUTTON_LEFT), Action::melee, "Swing the pipe"},
    {key(SDL_SCANCODE_SPACE), Action::fire, "Use the weapon in hand"},
    {key(SDL_SCANCODE_R), Action::interact, "Open, close, take, use"},
    {key(SDL_SCANCODE_1), WeaponKind::melee, "Choose a weapon"},
    {key(SDL_SCANCODE_2), WeaponKind::flamethrower, "Choose a weapon"},
    {key(SDL_SCANCODE_3), WeaponKind::extinguisher, "Choose a weapon"},
    {key(SDL_SCANCODE_4), WeaponKind::bomb, "Choose a weapon"},
    {key(SDL_SCANCODE_5), WeaponKind::laser, "Choose a weapon"},
    {key(SDL_SCANCODE_6), WeaponKind::lure, "Choose a weapon"},
    {key(SDL_SCANCODE_7), WeaponKind::xray, "Choose a weapon"},
    {key(SDL_SCANCODE_G), Action::lure, "Throw a lure"},
    {key(SDL_SCANCODE_Z), Action::adrenaline, "Inject adrenaline"},
    {key(SDL_SCANCODE_X), Action::xray, "See through walls"},
    {key(SDL_SCANCODE_Q), Action::hook_left, "In the air: hook left, right, ahead"},
    {key(SDL_SCANCODE_E), Action::hook_right, "In the air: hook left, right, ahead"},
    {key(SDL_SCANCODE_F), Action::hook_forward, "In the air: hook left, right, ahead"},
    {key(SDL_SCANCODE_M), Toggle::map, "Map"},
    {key(SDL_SCANCODE_H), Toggle::controls, "These controls"},
    {key(SDL_SCANCODE_F3), Toggle::volumes, "Collision volumes, cel shading"},
    {key(SDL_SCANCODE_F4), Toggle::cel_shading, "Collision volumes, cel shading"},
});

constexpr auto arena_bindings = std::to_array<Binding>({
    {key(SDL_SCANCODE_W), Action::forward, "Move"},
    {key(SDL_SCANCODE_A), Action::left, "Move"},
    {key(SDL_SCANCODE_S), Action::back, "Move"},
    {key(SDL_SCANCODE_D), Action::right, "Move"},
    {key(SDL_SCANCODE_LSHIFT), Action::walk, "Walk"},
    {button(SDL_BUTTON_LEFT), Action::fire, "Fire"},
    {key(SDL_SCANCODE_SPACE), Action::jump, "Jump"},
    {button(SDL_BUTTON_RIGHT), Action::jump, "Jump"},
    {key(SDL_SCANCODE_Q), Action::hook_left, "In the air: hook left"},
    {key(SDL_SCANCODE_E), Action::hook_right, "In the air: hook right"},
    {key(SDL_SCANCODE_F), Action::hook_forward, "In the air: hook ahead"},
    {key(SDL_SCANCODE_R), Action::interact, "Open, close"},
    {key(SDL_SCANCODE_TAB), ShowScores{}, "Scoreboard"},
    {key(SDL_SCANCODE_1), Crosshair::cross, "Crosshair"},
    {key(SDL_SCANCODE_2), Crosshair::dot, "Crosshair"},
    {key(SDL_SCANCODE_3), Crosshair::ring, "Crosshair"},
    {key(SDL_SCANCODE_4), Crosshair::chevron, "Crosshair"},
    {key(SDL_SCANCODE_5), Crosshair::brackets, "Crosshair"},
    {key(SDL_SCANCODE_6), Crosshair::posts, "Crosshair"},
    {key(SDL_SCANCODE_7), Crosshair::diamond, "Crosshair"},
    {key(SDL_SCANCODE_H), Toggle::controls, "These controls"},
    {key(SDL_SCANCODE_F3), Toggle::volumes, "Collision volumes, cel shading"},
    {key(SDL_SCANCODE_F4), Toggle::cel_shading, "Collision volumes, cel shading"},
});

}  // namespace

std::span<const Binding> bindings_in(Mode mode) {
  if (is_arena(mode)) return arena_bindings;
  return story_bindings;
}

std::string label_of(Control control) {
  if (!control.on_mouse) {
    const auto position = static_cast<SDL_Scancode>(control.code);
    const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(position));
    return printed.empty() ? SDL_GetScancodeName(position) : printed;
  }
  if (control.code == SDL_BUTTON_LEFT) return "Left button";
  if (control.code == SDL_BUTTON_RIGHT) return "Right button";
  return "Button " + std::to_string(control.code);
}

}  // namespace zombs
