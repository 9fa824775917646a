#pragma once

#include "render/ui/title/title_menu.hpp"
#include "render/window/display.hpp"

namespace zombs::render::ui {

/// The game's name and its menu, among the stars. It needs no level.
class TitleScreen {
public:
  TitleScreen(window::Display& display, AvailableGames games)
      : display_(display), menu_(std::move(games), display.settings_file()) {}

  void open(const TitleVisit& visit);
  /// Handles input, draws and presents. Returns the choice once one is made.
  std::optional<TitleChoice> frame();
  /// Shows one frame with this in place of the menu. Returns false if the player gives up.
  bool wait(std::string_view text);

private:
  MenuArea menu_area() const;
  void draw_backdrop();
  void draw_name();
  void draw_status(std::string_view text);

  window::Display& display_;
  TitleMenu menu_;
  float seconds_ = 0;
};

}  // namespace zombs::render::ui
