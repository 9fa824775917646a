#pragma once

#include "messages/rules/rules.hpp"
#include "render/effects/wires.hpp"
#include "render/scene/view/sight.hpp"

namespace zombs {

/// Outlines the volumes that the rules collide with, as the newest snapshot has them.
void outline_volumes(const Level& level, const WorldSnapshot& world, const Rules& rules,
                     const Sight& sight, Wires& wires);

}  // namespace zombs
