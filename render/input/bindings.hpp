#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "messages/values.hpp"

namespace zombs {

/// A key, by its position on the keyboard, or a button of the mouse.
struct Control {
  bool on_mouse = false;
  int code = 0;  ///< SDL's scancode, or its number for the button.

  bool operator==(const Control&) const = default;
};

enum class Crosshair { cross, dot, ring, chevron, brackets, posts, diamond };

/// For as long as its control is held.
struct ShowScores {};

/// What a control turns on and off, with no word to the game.
enum class Toggle { map, controls, volumes, cel_shading };

struct Binding {
  Control control;
  std::variant<Action, WeaponKind, Crosshair, ShowScores, Toggle> effect;
  /// For the list of controls, where neighbours with the same purpose share a line.
  std::string_view purpose;
};

std::span<const Binding> bindings_in(Mode mode);

/// What is printed on the key, in the keyboard's present layout.
std::string label_of(Control control);

/// The label of the first control that is bound to `effect`.
template <class Effect>
std::string label_of(Effect effect, std::span<const Binding> bindings) {
  for (const Binding& binding : bindings) {
    const auto* bound = std::get_if<Effect>(&binding.effect);
    if (bound != nullptr && *bound == effect) return label_of(binding.control);
  }
  return "?";
}

}  // namespace zombs
