#pragma once

#include "render/settings/settings_file.hpp"
#include "render/ui/menu/menu.hpp"
#include "render/ui/ui_command.hpp"

namespace zombs::render::ui {

/// The controls that step out of a game, and the menu that shows while it is paused.
class GameMenu {
public:
  struct Options {
    Mode mode = Mode::story;
    bool can_restart = true;
    bool can_save = true;
    bool needs_focus = true;  ///< It opens when the window loses the keyboard.
    bool is_online = false;
  };

  GameMenu(settings::SettingsFile& settings, Options options)
      : settings_(settings), options_(options) {}

  /// Returns what the event asks of the game, beyond pausing and going on.
  std::optional<UiCommand> handle(const SDL_Event& event, const MenuArea& area, bool has_ended);
  void tell(Menu::Status status) { menu_.tell(std::move(status)); }

  bool can_restart() const { return options_.can_restart; }
  /// It is open while the game is paused.
  const Menu& menu() const { return menu_; }

  MenuArea area_on(const canvas::Canvas& canvas) const;
  /// With the card of controls beside its first page.
  void draw(canvas::Canvas& canvas, const settings::ControlLabels& control_labels) const;

private:
  std::optional<UiCommand> shortcut_in(const SDL_Event& event) const;
  bool is_switched_by(const SDL_Event& event) const;
  void open(bool has_ended);

  settings::SettingsFile& settings_;
  Options options_;
  Menu menu_;
  std::optional<UiCommand> chosen_;
};

}  // namespace zombs::render::ui
