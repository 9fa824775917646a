#pragma once

#include "render/hud/menu.hpp"
#include "render/wish.hpp"

namespace zombs {

/// The keys that step out of a game, and the menu that shows while it is paused.
class GameMenu {
public:
  /// The autopilot's game cannot be started again, and goes on without the keyboard's focus.
  explicit GameMenu(bool spectate, bool needs_focus = true)
      : spectate_(spectate), needs_focus_(needs_focus) {}

  /// Returns a wish to leave the game or to report a bug, if the event is one.
  std::optional<Wish> handle(const SDL_Event& event, Point corner, bool has_ended);

  /// Null unless the game is paused.
  const Menu* shown() const { return menu_ ? &*menu_ : nullptr; }

private:
  void open();

  bool spectate_;
  bool needs_focus_;
  std::optional<Menu> menu_;
  std::vector<Wish> wishes_;  ///< One for each row.
};

}  // namespace zombs
