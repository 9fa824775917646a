#pragma once

#include <string>

#include "messages/values/address.hpp"
#include "messages/values/values.hpp"

namespace zombs {

/// How a game stands. Commands print it, and a recording ends with it.
struct Summary {
  Ticks ticks = 0;
  std::string hash;  ///< Of the keyframe, and so of every actor's state.
  std::uint64_t messages = 0;
  std::uint64_t actors = 0;  ///< How many are alive in the rounds.
  Outcome outcome = Outcome::running;
  PlayerId winner;  ///< Of a match.
  ZOMBS_FIELDS(ticks, hash, messages, actors, outcome, winner)
  ZOMBS_OPTIONAL(winner)

  bool operator==(const Summary&) const = default;
};

}  // namespace zombs
