#pragma once

#include "render/display.hpp"
#include "render/title/title_menu.hpp"

namespace zombs {

/// The game's name and its menu, among the stars. It needs no level.
class TitleScreen {
public:
  TitleScreen(Display& display, TitleMenu menu) : display_(display), menu_(std::move(menu)) {}

  /// With `news` of a game with others, it opens where those begin.
  void open(bool can_resume, std::string news = {});
  /// Handles input, draws and presents. Returns the choice once one is made.
  std::optional<TitleChoice> frame();
  /// Shows one frame with this in place of the menu. Returns false if the player gives up.
  bool wait(std::string_view text);

private:
  Point menu_corner() const;
  void draw_backdrop();
  void draw_status(std::string_view text);
  void draw_keys();

  Display& display_;
  TitleMenu menu_;
  std::string news_;
  float seconds_ = 0;
};

}  // namespace zombs
