#pragma once

#include "actors/game/game.hpp"

namespace zombs::bench {

/// Zombies do not hurt, hold or block players. A horde whose prey has died or stands still would
/// soon have little to do.
Shared<Rules> harmless_rules(const Rules& rules);

/// The game in which hordes are timed. It has sixteen halls of 30 m with open doors between them,
/// and a player in each of the middle four.
bus::Setting horde_setting(const Rules& rules);
game::Script horde_script(std::uint32_t zombies);

/// The inputs after this tick. The players run in circles, so that the routes to them keep
/// changing.
std::vector<Input> circling_inputs(Ticks tick);

void step_in_circles(auto& game) {
  game.step(circling_inputs(game.bus().tick()));
}

/// Throws std::logic_error unless that many zombies are hunting, and logs how many moved.
void check_that_all_hunt(const WorldSnapshot& world, std::uint32_t zombies);

}  // namespace zombs::bench
