#pragma once

#include <filesystem>

#include "levels/level.hpp"
#include "messages/codec/value.hpp"

namespace zombs {

/// Checks a parsed level file, or a level's table in another file, and builds the level. Throws
/// BadInput.
Shared<Level> read_level(const Value& file, const Rules& rules);

Shared<Level> load_level(const std::filesystem::path& path, const Rules& rules);

// Each takes the fields of a spawning message, and throws BadInput if it does not fit there.
void check_room_for_player(const Level& level, const Value& spawn, const Rules& rules);
void check_room_for_zombie(const Level& level, const Value& spawn, const Rules& rules);
void check_room_for_pickup(const Level& level, const Value& spawn);

}  // namespace zombs
