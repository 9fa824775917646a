#pragma once

#include "render/ui/menu/menu.hpp"

namespace zombs::render::ui {

/// Its top page, with the heading, the note and the keys or buttons that work it.
void draw_menu(canvas::Canvas& canvas, const Menu& menu, const MenuArea& area, bool is_for_gamepad);

}  // namespace zombs::render::ui
