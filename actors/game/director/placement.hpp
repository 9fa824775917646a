#pragma once

// Where the director puts players and zombies that the level gives no place.

#include <vector>

#include "actors/game/director/arrivals.hpp"

namespace zombs::game::director {

/// The start with the weapons that it has in this mode, unless it names its own.
SpawnPlayer armed_for(Mode mode, SpawnPlayer start, const Rules& rules);

/// The level's first start or, if it has none, the place on its largest floor that is nearest its
/// middle. There is none if a body fits nowhere.
std::optional<SpawnPlayer> first_start(const levels::Level& level, Mode mode, const Rules& rules);

/// The level's own starts or, if it has none, its middle and then, unless all are allies, places
/// anywhere to make up `players`.
std::vector<SpawnPlayer> starts_for(std::uint32_t players, Mode mode, const bus::Context& context);

/// A place at random in the cell whose floor has `middle` in the middle.
Vec3 place_near(Vec3 middle, const bus::Context& context);

/// `count` places at random from which one can walk to `origin` without a key. They keep `distance`
/// from it or, in a small level, to its farther half.
std::vector<Vec3> scattered_places(std::uint32_t count, Vec3 origin, float distance,
                                   const bus::Context& context);

/// Adds hunters at random over the same floor, with none inside another. Those for whom it has no
/// room wait to come in at its farther parts. Returns false if there is no such floor.
bool scatter_horde(std::uint32_t count, Vec3 origin, float distance, Arrivals& arrivals,
                   const bus::Context& context);

/// The `count` places on the floor that are the shortest walk from the first start, but not at it.
std::vector<Vec3> places_round_start(std::uint32_t count, const bus::Context& context);

/// Whether no player could see a zombie appear there, from his eyes or from the camera behind him.
bool is_hidden(const SpawnZombie& zombie, const bus::Context& context);

/// The zombie at its own place if that is hidden and free, or else at the nearest that is, if there
/// is one.
std::optional<SpawnZombie> moved_out_of_sight(SpawnZombie zombie, Arrivals& arrivals,
                                              const bus::Context& context);

/// Up to `count` hidden and free places at random, a fair walk from the first living player.
std::vector<Vec3> hidden_places(std::uint32_t count, Arrivals& arrivals,
                                const bus::Context& context);

}  // namespace zombs::game::director
