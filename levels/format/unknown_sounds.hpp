#pragma once

#include <string>
#include <vector>

#include "levels/geometry/plan.hpp"
#include "messages/codec/faults.hpp"
#include "messages/rules/sounds.hpp"

namespace zombs::levels {

struct UnknownSound {
  EntryRef owner;  ///< The objective or the trigger that names it.
  std::string cause;
};

/// The sounds that a level names and the table lacks. The level can be played all the same.
std::vector<UnknownSound> unknown_sounds(const levels::LevelPlan& plan, const SoundTable& sounds);

}  // namespace zombs::levels
