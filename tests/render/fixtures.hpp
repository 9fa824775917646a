#pragma once

#include <string>

#include "levels/format/level_file.hpp"
#include "messages/codec/toml.hpp"
#include "messages/rules/rules_reader.hpp"
#include "tests/support/kinds.hpp"
#include "tests/support/scripted_game.hpp"

namespace zombs::testing {

inline Rules shipped_rules() {
  return load_rules(ZOMBS_DATA_DIR "/rules");
}

/// Two rooms of 6 by 6 m, 3 m high. The wall between them runs from x = 6 to 7.5, and has a door at
/// z = 0.75.
inline Shared<levels::Level> two_rooms(const std::string& more = "") {
  const std::string layer = "'''\n.........\n....#....\n....#....\n....#....\n'''";
  const std::string file = "cell = 1.5\nlayers = [" + layer + ", " + layer +
                           "]\ndoors = [{ position = [6.75, 0, 0.75] }]\n" + more;
  return levels::read_level(parse_toml(file, "two rooms"), shipped_rules());
}

}  // namespace zombs::testing
