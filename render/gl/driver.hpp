#pragma once

#include <string_view>

namespace zombs::render::gl {

/// What the current context's driver calls the hardware.
std::string_view renderer_name();

/// Waits until all that has been asked for is drawn.
void finish_drawing();

}  // namespace zombs::render::gl
