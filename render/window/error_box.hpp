#pragma once

#include <string_view>

namespace zombs::render::window {

/// Shows `text` in a message box, which needs no OpenGL, and waits until that is closed. With no
/// screen it does nothing.
void show_error_box(std::string_view text);

}  // namespace zombs::render::window
