#pragma once

#include <filesystem>

#include "levels/geometry/level.hpp"
#include "messages/codec/faults.hpp"
#include "messages/envelope.hpp"

namespace zombs::levels {

/// The most floors that one game can have.
inline constexpr std::size_t most_floors = 64;

struct CheckedLevel {
  /// If there are faults, it lacks the entities that could not be built, and must only be
  /// displayed, not played.
  Shared<Level> level;
  std::vector<InputFault> faults;
};

/// Checks a parsed level file, or a level's table in another file, and builds what it can. Throws
/// BadInput only if the grid cannot be read.
CheckedLevel check_level_file(const Value& file, const Rules& rules);

/// The same, but it throws BadInput that names every fault.
Shared<Level> read_level(const Value& file, const Rules& rules);

Shared<Level> load_level(const std::filesystem::path& path, const Rules& rules);

// Each takes the fields of a spawning message, and throws BadInput if it does not fit there.
void check_room_for_player(const Level& level, const Value& spawn, const Rules& rules);
void check_room_for_zombie(const Level& level, const Value& spawn, const Rules& rules);
void check_room_for_pickup(const Level& level, const Value& spawn, const Rules& rules);
/// The one of those that fits `body`, which was read from `fields`, if any does.
void check_room_for_spawns(const Level& level, const Body& body, const Value& fields,
                           const Rules& rules);

}  // namespace zombs::levels
