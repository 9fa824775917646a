#pragma once

#include <string>
#include <vector>

#include "actors/bus/history.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::render::ui {

/// One link in the chain of causes that led to a death.
struct RecapStep {
  Ticks ticks_before = 0;
  std::string text;
};

/// How a player's `Died` came about, oldest first, in words for that player.
std::vector<RecapStep> recap_of(const bus::Explanation& death, const WorldSnapshot& world,
                                const Rules& rules);

}  // namespace zombs::render::ui
