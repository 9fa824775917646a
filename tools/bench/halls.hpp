#pragma once

#include "actors/game/game.hpp"

namespace zombs {

/// The game that hordes are timed in: sixteen halls of 30 m, with an open door in each wall between
/// two, and a player in each of the middle four whom no zombie can hurt.
Setting halls_setting(const Rules& rules);
Script halls_script(std::uint32_t zombies);

/// Runs a tick in which the players run in circles, so that the routes to them keep changing.
void step_in_circles(Game& game);

/// Throws std::logic_error unless so many are hunting, and logs how many moved.
void check_that_all_hunt(const WorldSnapshot& world, std::uint32_t zombies);

}  // namespace zombs
