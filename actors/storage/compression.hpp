#pragma once

#include <string>
#include <string_view>

namespace zombs {

/// One Zstandard frame.
std::string compressed(std::string_view bytes);

/// Memory grows with what comes out, to 256 MiB at most. Throws BadInput.
std::string decompressed(std::string_view frame, const std::string& source);

}  // namespace zombs
