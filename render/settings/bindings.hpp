#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "messages/values/mode.hpp"
#include "messages/values/values.hpp"
#include "render/settings/control.hpp"

namespace zombs::render::settings {

enum class Crosshair { cross, dot, ring, chevron, brackets, posts, diamond };

/// What a control turns on and off in the renderer alone. The game is not told.
enum class Toggle { map, controls, volumes, cel_shading };

/// `next` and `previous` are of the weapons or, in an arena, of the crosshairs.
enum class Shortcut { scores, next, previous, save, menu };

/// Takes in hand a weapon that has this `number_key` in the rules.
enum class NumberKey : std::int32_t {};

using InputCommand = std::variant<Action, NumberKey, Crosshair, Toggle, Shortcut>;

/// Something that a player can do, and the controls that do it.
struct Binding {
  std::string_view name;  ///< In the settings file.
  std::string_view label;
  InputCommand command;
  std::vector<Control> controls;
  /// For the card of controls, where neighbours with the same purpose share a line. One
  /// with none is left out.
  std::string_view purpose = label;
};

using Bindings = std::vector<Binding>;

/// Arenas have one set, and all else another.
Bindings default_bindings(Mode mode);

/// What a press of `control` does.
std::vector<InputCommand> commands_of(Control control, std::span<const Binding> bindings);
/// Whether the event is a press of a control that has this effect.
bool asks_for(InputCommand command, const SDL_Event& event, std::span<const Binding> bindings);

/// The keys that leave a game cannot be bound, so that a player can always get out.
bool can_be_bound(Control control);

/// Gives `control` to one of `bindings`, in place of what that had on the gamepad or else on the
/// keyboard and mouse. Another that had it, and would be left with nothing, gets that in exchange.
void rebind(Bindings& bindings, std::size_t index, Control control);

/// Settings that were stored before there was a shove may have other uses for its controls. It then
/// takes a key that is free, and on a gamepad the button that hooks ahead.
void find_room_for_shove(Bindings& bindings);

/// Gives the labels of controls: the gamepad's while it is in use, and otherwise the keys'.
struct ControlLabels {
  std::span<const Binding> bindings;
  bool is_for_gamepad = false;

  std::vector<std::string> labels_of(const Binding& binding) const;
  /// Of the first control that has this effect. Empty if there is none.
  std::string label_of(InputCommand command) const;
};

}  // namespace zombs::render::settings
