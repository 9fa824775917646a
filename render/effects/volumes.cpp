#include "render/effects/volumes.hpp"

#include "levels/geometry/level.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::render::effects {
namespace {

namespace wire_colours {
constexpr Vec3 body{0.05F, 1, 0.1F};
constexpr Vec3 head{1, 0.04F, 0.04F};
constexpr Vec3 crowd{0.05F, 0.7F, 1};
constexpr Vec3 furniture{1, 0.9F, 0.05F};
constexpr Vec3 shut_door{1, 0.05F, 0.9F};
constexpr Vec3 open_door{0.2F, 0.04F, 0.25F};
constexpr Vec3 weapon{1, 0.3F, 0.02F};
constexpr Vec3 reach{0.8F, 0.8F, 0.8F};
}  // namespace wire_colours

/// The sphere and the wedge within which the weapon in hand strikes.
void outline_weapon(const PlayerStatus& player, const Character& character, const Rules& rules,
                    DebugLines& lines) {
  const auto wedge = [&](Vec3 point, float half_angle_degrees, float metres) {
    for (const float degrees : {-half_angle_degrees, half_angle_degrees}) {
      lines.add(levels::Line{point, point + levels::turned(character.forward, character.up,
                                                           levels::radians(degrees)) *
                                                metres},
                wire_colours::weapon);
    }
  };
  const WeaponRules& weapon = rules.of(player.kit.in_hand);
  if (const auto* swing = weapon.as<SwingRules>()) {
    const Vec3 centre = levels::centre_of(character, rules.body);
    lines.add(levels::Sphere{centre, swing->reach}, wire_colours::weapon);
    wedge(centre, swing->half_angle_degrees, swing->reach);
  } else if (const auto* spray = weapon.as<SprayRules>()) {
    const Vec3 eyes = levels::eyes_at(character.position, character.up, rules.body);
    const Vec3 direction = levels::view_direction(character.forward, character.up, player.pitch);
    lines.add(levels::Sphere{eyes + direction * (spray->reach / 2), spray->reach / 2},
              wire_colours::weapon);
    wedge(eyes, spray->half_angle_degrees, spray->reach);
  }
}

}  // namespace

void outline_volumes(const levels::Level& level, const WorldSnapshot& world, const Rules& rules,
                     const scene::Visibility& visibility, DebugLines& lines) {
  const auto outline = [&](const auto& volume, Vec3 colour) {
    if (visibility.is_visible(volume)) lines.add(volume, colour);
  };
  for (const PropStatus& prop : world.scenery.props) {
    if (prop.is_solid) outline(levels::Box{prop.low, prop.high}, wire_colours::furniture);
  }
  for (const auto& [box, door, breakable, is_glass] : levels::list_obstacles(level, rules)) {
    if (breakable && !levels::is_whole(world.scenery.breakables, *breakable)) continue;
    const bool is_open = door && (*door >= world.doors.size() || world.doors[*door].open);
    outline(box, !door     ? wire_colours::furniture
                 : is_open ? wire_colours::open_door
                           : wire_colours::shut_door);
  }
  for (const Character& character : world.characters) {
    if (!character.is_alive()) continue;
    if (const PlayerStatus* player = levels::find_player(world, PlayerId::from(character.id)))
      outline_weapon(*player, character, rules, lines);
    const levels::Box body = levels::bounds_of(character, rules.body);
    if (levels::overlap(body, levels::Sphere{visibility.view().position})) continue;
    outline(body, wire_colours::body);
    outline(levels::head_of(character, rules.body), wire_colours::head);
    outline(levels::Sphere{levels::centre_at(character.position, character.up, rules.body),
                           rules.body.crowd_radius},
            wire_colours::crowd);
  }
  for (const PickupStatus& pickup : world.pickups)
    outline(levels::Sphere{pickup.position, rules.player.reach}, wire_colours::reach);
  for (const WeaponStatus& weapon : world.weapons) {
    const auto* gun = rules.of(weapon.kind).as<BoltRules>();
    const auto* bomb = rules.of(weapon.kind).as<BombRules>();
    const float radius = gun != nullptr ? gun->bolt_radius : rules.throwing.radius;
    for (const Bolt& bolt : weapon.bolts)
      outline(levels::Sphere{bolt.position, radius}, wire_colours::weapon);
    if (weapon.mark && bomb != nullptr)
      outline(levels::Sphere{*weapon.mark, bomb->blast_radius}, wire_colours::weapon);
  }
}

}  // namespace zombs::render::effects
