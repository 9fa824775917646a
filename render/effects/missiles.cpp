#include "render/effects/missiles.hpp"

#include <cmath>

#include "levels/physics/queries.hpp"
#include "render/effects/effect_pools.hpp"
#include "render/scene/models/kind_models.hpp"
#include "render/scene/view/tumble.hpp"

namespace zombs::render::effects {
namespace {

constexpr float missile_scale = 1.5F;  // Larger than life, to be followed across a dark room.
constexpr float rag_metres = 0.14F * missile_scale;  // From the middle of the bottle.

constexpr Emitter rag_flames{.count = 150,
                             .source_radius = 0.03F,
                             .speed = {0.2F, 0.7F},
                             .scatter = 0.8F,
                             .life_seconds = {0.14F, 0.3F},
                             .radius = {0.08F, 0.14F},
                             .gravity = {-3, -1},
                             .streak_seconds = 0.012F,
                             .look = flame_look(1.35F, 0.7F)};
constexpr Emitter rag_smoke{.count = 45,
                            .source_radius = 0.05F,
                            .life_seconds = {0.5F, 0.9F},
                            .radius = {0.08F, 0.13F},
                            .growth = 0.3F,
                            .gravity = {-0.8F, -0.3F},
                            .drag = 5,
                            .fade_in = 0.3F,
                            .look = smoke_look(0.35F)};

/// Where a missile is at the moment that is drawn, and how it has tumbled.
scene::Stance flight_of(const Bolt& missile, const scene::Timeline& timeline, const Rules& rules) {
  const Vec3 axle = glm::cross(levels::level_direction(missile.direction, levels::level_up),
                               levels::direction_of(levels::level_up));
  const float angle = 11 * timeline.seconds();
  const Vec3 top =
      missile.direction * std::sin(angle) + glm::cross(axle, missile.direction) * std::cos(angle);
  return {missile.position - missile.direction * (timeline.lag_seconds() * rules.throwing.speed),
          glm::cross(top, axle), top};
}

/// From 0 at a lure's beep to 1 at its next, if it is beeping.
std::optional<float> beep_phase(const Bolt& lure, const scene::Timeline& timeline,
                                const LureRules& rules) {
  std::optional<float> phase;
  for (const Noise& noise : timeline.world().noises) {
    if (!noise.lure || noise.position != lure.position) continue;
    const float beeps = timeline.seconds_since(noise.made_at) * ticks_per_second / rules.beep_ticks;
    phase = beeps - std::floor(beeps);
  }
  return phase;
}

float blink_at(float phase) {
  return 1 - 0.85F * glm::smoothstep(0.1F, 0.6F, phase);
}

/// The up of the surface that a lure has come to rest on.
Axis ground_under(const Bolt& lure, const levels::Space& space, const Rules& rules) {
  for (const Axis up : {Axis::plus_y, Axis::minus_y, Axis::plus_x, Axis::minus_x, Axis::plus_z}) {
    const Vec3 below = lure.position - levels::direction_of(up) * (1.1F * rules.throwing.radius);
    if (!space.is_clear(lure.position, below)) return up;
  }
  return Axis::minus_z;
}

void show_circle(Vec3 centre, Axis up, float radius, scene::Sprites& sprites) {
  constexpr glm::vec4 red{1.1F, 0.012F, 0.006F, 1};
  sprites.add_lying(
      {.centre = centre, .tint = red * glm::vec4(0.09F, 0.09F, 0.09F, 0.3F), .hardness = 12},
      radius, up);
  sprites.add_lying({.centre = centre, .tint = red * 0.85F, .hardness = 24, .hollowness = 0.93F},
                    radius, up);
  sprites.add_lying({.centre = centre, .tint = red * 0.85F, .hardness = 3, .hollowness = 0.55F},
                    0.12F * radius, up);
  // From afar the circle is a sliver, and in a corridor the walls cut its rim.
  const Vec3 half_height = levels::direction_of(up) * 0.55F;
  sprites.add_facing({.centre = centre + half_height, .tint = {2, 0.03F, 0.015F, 0.4F}}, 0.05F,
                     half_height);
}

}  // namespace

Missiles::Missiles(scene::ModelBatches& batches, const Rules& rules) : batches_(batches) {
  const levels::Box stand_in = scene::standing_box(Vec3(rag_metres));
  for (const WeaponRules& weapon : rules.weapon_kinds) {
    if (weapon.is_thrown_on_release() || weapon.is<LureRules>())
      models_.emplace(weapon.kind, scene::load_model_of(weapon.kind, rules, stand_in, batches));
  }
}

void Missiles::advance(const scene::Timeline& timeline, float seconds, EffectPools& pools) {
  const Rules& rules = pools.rules;
  for (const WeaponStatus& weapon : timeline.world().weapons) {
    const WeaponRules& row = rules.of(weapon.kind);
    const auto* lure = row.as<LureRules>();
    const bool burns = row.is<BombRules>() && row.look.blast == BlastLook::fire;
    for (const Bolt& missile : weapon.bolts) {
      if (burns) {
        const scene::Stance flight = flight_of(missile, timeline, rules);
        const Launch launch{flight.feet + flight.up * rag_metres,
                            levels::direction_of(levels::level_up), 1,
                            missile.direction * (0.4F * rules.throwing.speed)};
        pools.particles.pour(rag_flames, launch, seconds);
        pools.particles.pour(rag_smoke, launch, seconds);
        pools.lights.shine({flight.feet, firelight * 2.0F, 5});
      } else if (const std::optional<float> phase =
                     lure != nullptr ? beep_phase(missile, timeline, *lure) : std::nullopt) {
        const Axis up =
            ground_under(missile, pools.building.level().space(timeline.world()), rules);
        pools.lights.shine({missile.position + levels::direction_of(up) * 0.3F,
                            row.look.effect_colour * (1.3F * blink_at(*phase)), 4});
      }
    }
  }
}

void Missiles::show(const scene::Timeline& timeline, const scene::Visibility& visibility,
                    const EffectPools& pools, scene::Sprites& sprites) const {
  for (const WeaponStatus& weapon : timeline.world().weapons) {
    const WeaponRules& row = pools.rules.of(weapon.kind);
    const auto* bomb = row.as<BombRules>();
    for (const Bolt& missile : weapon.bolts) {
      if (bomb != nullptr) show_bomb(missile, row, timeline, visibility, pools.rules);
      if (row.is<LureRules>()) show_lure(missile, row, timeline, visibility, pools, sprites);
    }
    if (row.is<GravityRules>()) show_gravity_bombs(weapon, row, timeline, visibility, sprites);
    const Character* thrower = levels::find_character(timeline.world(), weapon.owner);
    if (weapon.mark && bomb != nullptr && thrower != nullptr)
      show_circle(*weapon.mark, thrower->up, bomb->blast_radius, sprites);
  }
}

void Missiles::show_bomb(const Bolt& bomb, const WeaponRules& weapon,
                         const scene::Timeline& timeline, const scene::Visibility& visibility,
                         const Rules& rules) const {
  const scene::Stance flight = flight_of(bomb, timeline, rules);
  const scene::PosedLayer layer{scene::placement_at(
      flight.feet - flight.up * rag_metres, flight.forward, flight.up, Vec3(missile_scale))};
  batches_.add(
      models_.at(weapon.kind), {&layer, 1},
      {.distance = visibility.distance_to(flight.feet), .tint = weapon.look.tint, .glow = 0.3F});
}

/// gravity_wells.hpp shows the fields of those that have stuck.
void Missiles::show_gravity_bombs(const WeaponStatus& status, const WeaponRules& weapon,
                                  const scene::Timeline& timeline,
                                  const scene::Visibility& visibility,
                                  scene::Sprites& sprites) const {
  const auto show_at = [&](Vec3 feet, Axis up) {
    const Vec3 forward =
        levels::turned(levels::level_direction({1, 0, 0}, up), up, 7 * timeline.seconds());
    const scene::PosedLayer layer{
        scene::placement_at(feet, forward, levels::direction_of(up), Vec3(missile_scale))};
    batches_.add(
        models_.at(weapon.kind), {&layer, 1},
        {.distance = visibility.distance_to(feet), .tint = weapon.look.tint, .glow = 0.3F});
  };
  const float speed = weapon.as<GravityRules>()->speed;
  for (const Bolt& bomb : status.bolts) {
    const Vec3 place = bomb.position - bomb.direction * (timeline.lag_seconds() * speed);
    const Vec3 half_trail = bomb.direction * 0.7F;
    show_at(place, levels::nearest_axis(-bomb.direction));
    sprites.add_facing(
        {.centre = place - half_trail, .tint = {weapon.look.effect_colour * 4.0F, 0}}, 0.2F,
        half_trail);
  }
  for (const GravityWell& well : status.wells) show_at(well.position, well.up);
}

void Missiles::show_lure(const Bolt& lure, const WeaponRules& weapon,
                         const scene::Timeline& timeline, const scene::Visibility& visibility,
                         const EffectPools& pools, scene::Sprites& sprites) const {
  constexpr int rings = 3;
  constexpr float widest_ring_metres = 2.4F;
  const Rules& rules = pools.rules;
  const Vec3 beacon_colour = weapon.look.effect_colour;
  scene::Stance stance;
  if (lure.direction != Vec3(0)) {
    stance = flight_of(lure, timeline, rules);
    sprites.add_glow(stance.feet, 0.2F, beacon_colour);
  } else {
    const Axis up = ground_under(lure, pools.building.level().space(timeline.world()), rules);
    stance = {lure.position - levels::direction_of(up) * rules.throwing.radius,
              levels::level_direction({1, 0.5F, 0.7F}, up), levels::direction_of(up)};
    const float phase = beep_phase(lure, timeline, *weapon.as<LureRules>()).value_or(0);
    sprites.add_glow(lure.position, 0.2F, beacon_colour * (4 * blink_at(phase)));
    // Rings on the floor are slivers from afar.
    sprites.add_facing({.centre = lure.position,
                        .tint = {beacon_colour * (0.5F * (1 - phase) * (1 - phase)), 0},
                        .hardness = 2,
                        .hollowness = 0.8F},
                       0.15F + 0.9F * phase);
    for (int ring = 0; ring < rings; ++ring) {
      const float spread = (ring + phase) / rings;
      const Vec3 light = beacon_colour * (0.9F * (1 - spread) * (1 - spread));
      sprites.add_lying({.centre = stance.feet,
                         .tint = {light, 0},
                         .hardness = 5,
                         .hollowness = 0.65F + 0.22F * spread},
                        spread * widest_ring_metres, up);
    }
  }
  const scene::PosedLayer layer{
      scene::placement_at(stance.feet, stance.forward, stance.up, Vec3(missile_scale))};
  batches_.add(
      models_.at(weapon.kind), {&layer, 1},
      {.distance = visibility.distance_to(stance.feet), .tint = weapon.look.tint, .glow = 0.3F});
}

}  // namespace zombs::render::effects
