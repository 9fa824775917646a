#pragma once

#include <optional>

#include "levels/geometry/level.hpp"

namespace zombs::levels {

/// The trigger that an objective's `opens`, `alarm`, `ambush` and `reinforcements` are shorthand
/// for, as a file would have it. The last objective has none, since it ends the floor.
std::optional<Value> effects_as_trigger(const Level& level, std::size_t objective,
                                        const KindNames& kinds);

}  // namespace zombs::levels
