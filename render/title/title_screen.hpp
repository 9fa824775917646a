#pragma once

#include "render/display.hpp"
#include "render/title/title_menu.hpp"

namespace zombs {

/// The game's name and its menu, among the stars. It needs no level.
class TitleScreen {
public:
  TitleScreen(Display& display, TitleMenu menu) : display_(display), menu_(std::move(menu)) {}

  void open(bool can_resume);
  /// Handles input, draws and presents. Returns the choice once one is made.
  std::optional<TitleChoice> frame();

private:
  Point menu_corner() const;
  void draw_name();
  void draw_keys();

  Display& display_;
  TitleMenu menu_;
  float seconds_ = 0;
};

}  // namespace zombs
