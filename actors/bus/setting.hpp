#pragma once

#include <string>
#include <vector>

#include "levels/geometry/level.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {
class Writer;
struct Value;
}  // namespace zombs

namespace zombs::bus {

/// What stays the same for a whole game. Recordings, saves, clients and workers all get it as the
/// same table, from which they build the floors anew.
struct Setting {
  static constexpr std::size_t stored_entries = 5;
  static constexpr std::size_t most_mods = 32;

  levels::Floors floors;
  Shared<Rules> rules;
  std::uint64_t seed = 0;
  /// The names of those that it was begun with. The floors and the rules hold all that they did to
  /// the game, so the names serve only to find their art.
  std::vector<std::string> mods;

  void write_to(Writer& out) const;
  /// Into a table that the caller has begun.
  void write_entries(Writer& out) const;
  /// The table may hold more. Throws BadInput.
  void read_from(const Value& table);
};

}  // namespace zombs::bus
