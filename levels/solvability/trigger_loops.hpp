#pragma once

#include <span>
#include <vector>

#include "levels/triggers/trigger.hpp"

namespace zombs::levels {

/// The rings of triggers, by index, in which each sets off the next at once, with no `times`,
/// `cooldown`, `only_if` or chance to end it. No trigger is in two of them.
std::vector<std::vector<std::size_t>> endless_loops_in(std::span<const Trigger> triggers,
                                                       const KindNames& kinds);

}  // namespace zombs::levels
