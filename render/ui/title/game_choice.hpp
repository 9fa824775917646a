#pragma once

#include <optional>
#include <string>

#include "messages/values/values.hpp"

namespace zombs {

/// How a game is played with others.
struct Meeting {
  std::string name;
  std::string password;
  std::string address;      ///< To join.
  bool is_private = false;  ///< It is hosted for this machine alone.
};

/// A game that was chosen at the title.
struct GameChoice {
  std::string level;  ///< Or a save. Empty for a game that is joined.
  Difficulty difficulty = Difficulty::normal;
  std::optional<std::uint32_t> bots;
  Skill skill = Skill::normal;
  bool teams = false;
  std::optional<Meeting> meeting;
};

}  // namespace zombs
