#pragma once

#include <filesystem>

#include "levels/level.hpp"
#include "messages/codec/value.hpp"

namespace zombs {

/// Checks a parsed level file, or a level's table in another file, and builds the level. Throws
/// BadInput.
Shared<Level> read_level(const Value& file, const Rules& rules);

Shared<Level> load_level(const std::filesystem::path& path, const Rules& rules);

/// Throws BadInput at `position` unless a body with this up can stand there.
void check_standing_room(const Level& level, const Value& position, Axis up, const Rules& rules);

}  // namespace zombs
