#pragma once

#include "render/ui/menu/menu.hpp"

namespace zombs {

/// Its top page, with the heading, the note and the keys or buttons that work it.
void draw_menu(Canvas& canvas, const Menu& menu, const MenuArea& area, bool is_for_gamepad);

}  // namespace zombs
