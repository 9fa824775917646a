#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// All the actors that belong to a floor, and not to the game.
struct Contents {
  std::vector<DoorStatus> doors;
  std::vector<SpawnPickup> pickups;
  std::vector<SpawnZombie> zombies;
  std::vector<StartSurvivor> survivors;
  ZOMBS_FIELDS(doors, pickups, zombies, survivors)

  /// As the level's file has them.
  static Contents of(const Level& level, const Rules& rules);

  void spawn(const Context& context) const;

  /// What is left of these now. Zombies that live are back where they began, unless that is near a
  /// player. They were numbered from `first_zombie`.
  Contents remainder(ZombieId first_zombie, const Context& context) const;
};

void spawn_zombie(const SpawnZombie& zombie, const Context& context);
void spawn_pickup(const SpawnPickup& pickup, const Context& context);

/// Whether a match or a horde lays an item out again. A key is never used up, so it would be
/// doubled.
constexpr bool comes_back(Item item) {
  return !is_key(item);
}

/// Dismisses all of the floor's actors that the snapshot knows.
void clear_floor(const Context& context);

}  // namespace zombs
