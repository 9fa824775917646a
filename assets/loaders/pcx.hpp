#pragma once

#include <string_view>

#include "assets/loaders/image.hpp"

namespace zombs {

bool is_pcx(std::string_view file);

/// Reads 256 colours, grey, RGB or RGBA. Throws BadInput, with the file's `name`.
Image decode_pcx(std::string_view name, std::string_view file);

}  // namespace zombs
