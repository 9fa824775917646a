#include "actors/io/network/world_rows.hpp"

#include "levels/physics/queries.hpp"

namespace zombs::network {
namespace {

/// Where a heading of 0 points.
Vec3 north_for(Axis up) {
  return levels::level_direction(Vec3(0), up);
}

/// Without what changes all the time and shows only on his own screen.
PlayerStatus as_others_see(PlayerStatus player) {
  player.stamina = 1;
  player.kit.stacks.clear();
  return player;
}

}  // namespace

Vec3 CharacterRow::forward() const {
  return levels::turned(north_for(up), up, std::clamp(heading, -4.0F, 4.0F));
}

std::vector<KeyedRow> character_rows(const WorldSnapshot& world) {
  std::vector<KeyedRow> rows;
  rows.reserve(world.characters.size());
  for (const Character& character : world.characters) {
    const PlayerStatus* status =
        character.is_player() ? levels::find_player(world, PlayerId::from(character.id)) : nullptr;
    const CharacterRow row{
        character.position.x,
        character.position.z,
        levels::angle_between(north_for(character.up), character.forward, character.up),
        character.position.y,
        status != nullptr ? status->pitch : 0,
        character.velocity != Vec3(0),
        character.activity,
        character.activity_since,
        std::ceil(character.health),
        character.mind,
        character.up,
        character.zombie_kind,
        character.posture,
        character.wounds,
        character.hit_from};
    const RowKind kind = character.is_player()   ? RowKind::player
                         : character.is_zombie() ? RowKind::zombie
                                                 : RowKind::survivor;
    rows.push_back({key_of(kind, character.id.number()),
                    std::make_shared<WireRow>(row_of(row, Precision::coarse)), character.position});
  }
  return rows;
}

std::vector<KeyedRow> own_rows(const WorldSnapshot& world, std::span<const PersonStatus> people,
                               PlayerId viewer, const Rules& rules) {
  std::vector<KeyedRow> rows;
  const auto add = [&](RowKind kind, std::uint32_t number, const auto& thing) {
    rows.push_back({key_of(kind, number), std::make_shared<WireRow>(row_of(thing))});
  };
  add(RowKind::game_state, 0,
      GameState{world.objective, world.objective_since, world.outcome, world.contest, world.chapter,
                world.scenery.is_power_cut, world.staging});
  for (const PersonStatus& person : people) add(RowKind::person, person.id.number(), person);
  for (PlayerStatus player : world.players) {
    player.pitch = 0;  // It is in his character's row.
    player.look_sequence = 0;
    add(RowKind::player_status, player.id.number(),
        player.id == viewer ? player : as_others_see(player));
  }
  for (const SurvivorStatus& survivor : world.survivors)
    add(RowKind::survivor_status, survivor.id.number(), survivor);
  for (WeaponStatus weapon : world.weapons) {
    // A client flies bolts itself, from the events of their firing.
    if (rules.of(weapon.kind).is<BoltRules>()) weapon.bolts.clear();
    if (weapon.owner != viewer) weapon.heat = 0;
    add(RowKind::weapon, weapon.id.number(), weapon);
  }
  for (std::uint32_t i = 0; i < world.doors.size(); ++i) add(RowKind::door, i, world.doors[i]);
  for (const PickupStatus& pickup : world.pickups) add(RowKind::pickup, pickup.id.number(), pickup);
  const SceneryStatus& scenery = world.scenery;
  for (const LampStatus& lamp : scenery.lamps) add(RowKind::lamp, lamp.index, lamp);
  for (PropStatus prop : scenery.props) {
    prop.low = prop.high = Vec3(0);  // A client works them out from the move.
    add(RowKind::prop, prop.index, prop);
  }
  for (std::uint32_t i = 0; i < scenery.breakables.size(); ++i)
    add(RowKind::breakable, i, scenery.breakables[i]);
  return rows;
}

}  // namespace zombs::network
