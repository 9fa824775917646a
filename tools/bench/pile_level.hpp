#pragma once

#include "actors/game/game.hpp"

namespace zombs::bench {

inline constexpr Ticks pile_bomb_at = 25 * ticks_per_second;
inline constexpr Ticks pile_ticks = 35 * ticks_per_second;

/// The game in which piles are timed. It has one hall of 69 m with a player on its ceiling of 9 m.
bus::Setting pile_setting(const Rules& rules);

/// At `pile_bomb_at` the player sticks a gravity bomb to the ceiling.
game::Script pile_script(std::uint32_t zombies);

}  // namespace zombs::bench
