#include "actors/roles.hpp"

#include "actors/bot/bot.hpp"
#include "actors/director/director.hpp"
#include "actors/door/door.hpp"
#include "actors/path_worker/path_worker.hpp"
#include "actors/pathfinder/pathfinder.hpp"
#include "actors/pickup/pickup.hpp"
#include "actors/player/player.hpp"
#include "actors/spatial_index/spatial_index.hpp"
#include "actors/survivor/survivor.hpp"
#include "actors/weapon/weapon.hpp"
#include "actors/zombie/zombie.hpp"

namespace zombs {

Roles all_roles() {
  return Roles()
      .with<Kind::director, Director>()
      .with<Kind::spatial_index, SpatialIndex>()
      .with<Kind::pathfinder, Pathfinder>()
      .with<Kind::path_worker, PathWorker>()
      .with<Kind::bot, Bot>()
      .with<Kind::player, Player>()
      .with<Kind::survivor, Survivor>()
      .with<Kind::weapon, Weapon>()
      .with<Kind::door, Door>()
      .with<Kind::pickup, Pickup>()
      .with<Kind::zombie, Zombie>();
}

std::vector<Input> setup_inputs(const StartGame& start) {
  const Address setup(Kind::setup);
  return {{setup, the_spatial_index, StartSpatialIndex{}},
          {setup, the_pathfinder, StartPathfinder{}},
          {setup, the_director, start}};
}

}  // namespace zombs
