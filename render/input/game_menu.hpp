#pragma once

#include "render/hud/menu.hpp"
#include "render/wish.hpp"

namespace zombs {

/// The keys that step out of a game, and the menu that shows while it is paused.
class GameMenu {
public:
  /// With `needs_focus` it opens when the window loses the keyboard.
  GameMenu(bool can_restart, bool needs_focus)
      : can_restart_(can_restart), needs_focus_(needs_focus) {}

  /// Returns a wish to leave the game or to report a bug, if the event is one.
  std::optional<Wish> handle(const SDL_Event& event, Point corner, bool has_ended);

  bool can_restart() const { return can_restart_; }
  /// Null unless the game is paused.
  const Menu* shown() const { return menu_ ? &*menu_ : nullptr; }

private:
  void open();

  bool can_restart_;
  bool needs_focus_;
  std::optional<Menu> menu_;
  std::vector<Wish> wishes_;  ///< One for each row.
};

}  // namespace zombs
