#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::director {

/// The actors that end when their floor is left.
struct FloorContents {
  std::vector<DoorStatus> doors;
  std::vector<SpawnPickup> pickups;
  std::vector<SpawnZombie> zombies;
  std::vector<StartSurvivor> survivors;
  SceneryStatus scenery;  ///< The ticks of its props' moves count from when they are spawned.
  ZOMBS_FIELDS(doors, pickups, zombies, survivors, scenery)
  ZOMBS_OPTIONAL(scenery)

  /// As the level's file has them.
  static FloorContents of(const levels::Level& level, const Rules& rules);

  void spawn(const bus::Context& context) const;

  /// What is left of these contents now. Living zombies return to their starts, and are left out if
  /// that is near a player. `first_zombie` is the address that the first of `zombies` was given.
  FloorContents remainder(ZombieId first_zombie, const bus::Context& context) const;
};

void spawn_zombie(const SpawnZombie& zombie, const bus::Context& context);
void spawn_pickup(const SpawnPickup& pickup, const bus::Context& context);

/// Whether a match or a horde lays an item out again. A key is never used up, so it would be
/// doubled.
inline bool comes_back(Item item, const Rules& rules) {
  return !rules.is_key(item);
}

/// Dismisses all of the floor's actors that the snapshot knows.
void clear_floor(const bus::Context& context);

}  // namespace zombs::game::director
