#pragma once

#include <functional>

#include "actors/game/zombie/brain.hpp"

namespace zombs::game::zombie {

/// Which of the living players that it `knows_of` a zombie should hunt, or null.
///
/// It prefers those whom it can get at, and of those the nearest, with a leaning to the one that it
/// hunts already. A horde that is big enough for a pile spares a share for each player who is
/// perched.
const Character* choose_prey(const Brain& brain, const levels::Motion& motion,
                             const std::function<bool(const Character&)>& knows_of,
                             const bus::Context& context);

}  // namespace zombs::game::zombie
