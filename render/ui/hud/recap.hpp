#pragma once

#include <string>
#include <vector>

#include "actors/bus/history.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {

/// One link in the chain of causes that led to a death.
struct RecapStep {
  Ticks ticks_before = 0;
  std::string text;
};

/// How a player's `Died` came about, oldest first, in words for that player.
std::vector<RecapStep> recap_of(const Explanation& death, const WorldSnapshot& world,
                                const Rules& rules);

}  // namespace zombs
