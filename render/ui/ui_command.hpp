#pragma once

namespace zombs::render::ui {

/// What the person at the window has chosen in a menu, or by its shortcut.
enum class UiCommand { resume, title, load, restart, quit, save, report, take_control };

/// Whether it is done on the side, while the game stays running or paused.
constexpr bool runs_in_background(UiCommand command) {
  return command == UiCommand::save || command == UiCommand::report;
}

}  // namespace zombs::render::ui
