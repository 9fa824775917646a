#include "actors/game/roles.hpp"

#include "actors/game/bot/bot.hpp"
#include "actors/game/breakable/breakable.hpp"
#include "actors/game/director/director.hpp"
#include "actors/game/door/door.hpp"
#include "actors/game/lamp/lamp.hpp"
#include "actors/game/path_worker/path_worker.hpp"
#include "actors/game/pathfinder/pathfinder.hpp"
#include "actors/game/pickup/pickup.hpp"
#include "actors/game/player/player.hpp"
#include "actors/game/prop/prop.hpp"
#include "actors/game/spatial_index/spatial_index.hpp"
#include "actors/game/survivor/survivor.hpp"
#include "actors/game/triggers/triggers.hpp"
#include "actors/game/weapon/weapon.hpp"
#include "actors/game/world_state/world_state.hpp"
#include "actors/game/zombie/zombie.hpp"

namespace zombs::game {
namespace {

/// Takes the roles as `Roles` does, and keeps the schema of one.
struct SchemaFinder {
  Kind wanted{};
  Schema found;

  template <Kind K, class State>
  SchemaFinder& with() {
    if (K == wanted) found = schema_of<State>();
    return *this;
  }
};

template <class Table>
Table with_every_role(Table table) {
  return table.template with<Kind::director, director::Director>()
      .template with<Kind::spatial_index, spatial_index::SpatialIndex>()
      .template with<Kind::world_state, world_state::WorldState>()
      .template with<Kind::pathfinder, pathfinder::Pathfinder>()
      .template with<Kind::path_worker, path_worker::PathWorker>()
      .template with<Kind::bot, bot::Bot>()
      .template with<Kind::player, player::Player>()
      .template with<Kind::survivor, survivor::Survivor>()
      .template with<Kind::weapon, weapon::Weapon>()
      .template with<Kind::door, door::Door>()
      .template with<Kind::pickup, pickup::Pickup>()
      .template with<Kind::triggers, triggers::Triggers>()
      .template with<Kind::lamp, lamp::Lamp>()
      .template with<Kind::prop, prop::Prop>()
      .template with<Kind::breakable, breakable::Breakable>()
      .template with<Kind::zombie, zombie::Zombie>();
}

}  // namespace

bus::Roles all_roles() {
  return with_every_role(bus::Roles());
}

Schema state_schema(Kind kind) {
  return with_every_role(SchemaFinder{kind}).found;
}

std::vector<Input> setup_inputs(const StartGame& start) {
  const Address setup(Kind::setup);
  return {{setup, the_spatial_index, StartSpatialIndex{}},
          {setup, the_pathfinder, StartPathfinder{}},
          {setup, the_director, start}};
}

}  // namespace zombs::game
