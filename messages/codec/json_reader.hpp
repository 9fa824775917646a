#pragma once

#include <string>
#include <string_view>

#include "messages/codec/value.hpp"

namespace zombs {

/// Parses the one JSON value in `text`, which may be nested 32 deep. Throws BadInput.
Value parse_json(std::string_view text, const std::string& source);

}  // namespace zombs
