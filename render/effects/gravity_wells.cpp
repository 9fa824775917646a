#include "render/effects/gravity_wells.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace zombs::render::effects {
namespace {

constexpr float clear_of_surface_metres = 0.2F;

constexpr Emitter well_flash{.count = 1,
                             .life_seconds = {0.22F, 0.22F},
                             .radius = {0.8F, 0.8F},
                             .growth = 16,
                             .look = {.tint = {7, 7, 7, 0}}};
constexpr Emitter well_shock{
    .count = 2,
    .burst_seconds = 0.14F,
    .life_seconds = {0.32F, 0.32F},
    .radius = {0.3F, 0.3F},
    .growth = 30,
    .look = {.tint = {0.9F, 0.9F, 0.9F, 0}, .hardness = 3, .hollowness = 0.85F}};
constexpr Emitter well_sparks{.count = 130,
                              .speed = {6, 26},
                              .scatter = 2.2F,
                              .life_seconds = {0.3F, 0.9F},
                              .radius = {0.015F, 0.035F},
                              .gravity = {4, 12},
                              .drag = 2.2F,
                              .landing = Landing::bounces,
                              .streak_seconds = 0.025F,
                              .look = {.tint = {6, 6, 6, 0.3F}}};
// A negative drag makes these fall faster and faster, whichever way they set off.
constexpr Emitter lifted_dust{
    .count = 2.2F,
    .speed = {1.2F, 2.6F},
    .scatter = 0.15F,
    .life_seconds = {1.2F, 1.8F},
    .radius = {0.35F, 0.7F},
    .growth = 0.4F,
    .drag = -1.3F,
    .streak_seconds = 0.07F,
    .fade_in = 0.3F,
    .look = {.tint = {0.05F, 0.048F, 0.05F, 0.22F}, .litness = 1, .cloud = {.raggedness = 0.7F}}};
constexpr Emitter lifted_debris{
    .count = 16,
    .source_radius = 0.1F,
    .speed = {1, 3},
    .scatter = 0.2F,
    .life_seconds = {1.5F, 2},
    .radius = {0.015F, 0.05F},
    .drag = -1.5F,
    .streak_seconds = 0.004F,
    .look = {.tint = {0.01F, 0.01F, 0.01F, 1}, .hardness = 2, .squareness = 1, .litness = 1},
    .other_tint = glm::vec4(0.4F, 0.38F, 0.33F, 1)};

/// Half a ball, whose flat side lies on a surface.
struct Dome {
  Vec3 centre{};
  Axis up{};
  float radius = 0;
  Vec3 colour{};

  Vec3 axis() const { return levels::direction_of(up); }
  Vec3 core() const { return centre + axis() * clear_of_surface_metres; }
  Vec3 outwards(float angle) const {
    const Vec3 first = levels::level_direction({1, 0, 0}, up);
    return first * std::cos(angle) + glm::cross(axis(), first) * std::sin(angle);
  }
};

/// How far a stuck bomb has got.
struct WellPhase {
  float seconds = 0;
  float spent = 0;  ///< From 0 to 1.

  WellPhase(const GravityWell& well, const scene::Timeline& timeline)
      : seconds(std::max(timeline.seconds_since(well.since), 0.0F)),
        spent(std::min(seconds / (std::max(well.until - well.since, 1) * tick_seconds), 1.0F)) {}

  /// They come faster towards the end, as a warning, but never so fast that they strobe.
  float beats() const { return seconds * (1.1F + 0.9F * spent); }
  float pulse() const { return 0.5F + 0.5F * std::cos(2 * levels::pi * beats()); }
};

Dome dome_of(const GravityWell& well, const WellPhase& phase, const WeaponRules& weapon,
             const GravityRules& rules) {
  return {well.position, well.up, rules.radius * rules.spread_after(phase.seconds / tick_seconds),
          weapon.look.effect_colour};
}

/// The distance to the surface that faces a dome's, if it reaches one.
std::optional<float> depth_of(const Dome& dome, const levels::Space& fabric) {
  const auto facing = fabric.trace({dome.core(), dome.centre + dome.axis() * dome.radius});
  if (!facing) return std::nullopt;
  return glm::mix(clear_of_surface_metres, dome.radius, facing->fraction);
}

/// It also covers what is behind it, so that it shows in a bright room.
glm::vec4 light_of(Vec3 colour, float strength) {
  return {colour * strength, std::min(0.25F * strength, 0.8F)};
}

void show_ring(const Dome& dome, float width, float strength, scene::Sprites& sprites) {
  const float hole = std::max(1 - width / std::max(dome.radius, width), 0.0F);
  sprites.add_lying({.centre = dome.centre,
                     .tint = light_of(dome.colour, strength),
                     .hardness = 0.5F / (1 - hole * hole),
                     .hollowness = hole * hole},
                    dome.radius, dome.up);
}

/// A ring on its own surface, one round those whom it reaches on the facing surface, and a beam
/// that joins their middles.
void show_reach(const Dome& dome, float strength, const levels::Space& fabric,
                scene::Sprites& sprites) {
  show_ring(dome, 0.22F, strength, sprites);
  const std::optional<float> depth = depth_of(dome, fabric);
  const Vec3 half_beam = dome.axis() * (depth.value_or(0.3F * dome.radius) / 2);
  sprites.add_facing({.centre = dome.centre + half_beam,
                      .tint = light_of(dome.colour, 0.4F * strength),
                      .squareness = 1},
                     0.06F, half_beam);
  if (!depth) return;
  const float radius = std::sqrt(std::max(dome.radius * dome.radius - *depth * *depth, 0.0F));
  show_ring({dome.centre + dome.axis() * *depth, levels::opposite(dome.up), radius, dome.colour},
            0.22F, strength, sprites);
}

void show_target(const Dome& dome, float seconds, scene::Sprites& sprites) {
  const float closing = 1 - glm::fract(1.2F * seconds);
  show_ring({dome.centre, dome.up, 0.5F, dome.colour}, 0.12F, 2, sprites);
  show_ring({dome.centre, dome.up, 0.5F + 1.5F * closing, dome.colour}, 0.08F, 1.5F * (1 - closing),
            sprites);
  sprites.add_glow(dome.core(), 0.3F, dome.colour * 1.5F);
}

void show_core(const Dome& dome, const WellPhase& phase, scene::Sprites& sprites) {
  constexpr int ripples = 3;
  const float pulse = phase.pulse();
  // In front of the bodies that gather round it.
  const Vec3 middle = dome.centre + dome.axis() * 0.6F;
  sprites.add_glow(dome.core(), 0.45F + 0.2F * pulse, glm::mix(dome.colour, Vec3(1), 0.15F) * 5.0F);
  sprites.add_glow(middle, 1.3F + 0.6F * pulse, dome.colour * (0.25F + 0.5F * phase.spent));
  for (int ripple = 0; ripple < ripples; ++ripple) {
    const float out = 1 - (static_cast<float>(ripple) + glm::fract(phase.beats())) / ripples;
    show_ring({dome.centre, dome.up, dome.radius * out * out, dome.colour}, 0.06F + 0.2F * out,
              1.3F * (1 - out), sprites);
  }
}

/// Streaks of light fall towards the surface. Some slide down the dome's skin, and so outline it.
void show_streams(const Dome& dome, const WellPhase& phase, float share, scene::Sprites& sprites) {
  constexpr int meridians = 40;
  const int count = static_cast<int>(700 * std::max(share, 0.5F));
  for (int mote = 0; mote < count; ++mote) {
    scene::Chance chance(static_cast<std::uint32_t>(mote) * 7919U);
    const float age = glm::fract(chance.between(0, 1) + phase.seconds * chance.between(0.6F, 1));
    const float fallen = age * age;
    const glm::vec4 tint = light_of(glm::mix(dome.colour, Vec3(1), chance.between(0, 0.15F)),
                                    chance.between(0.6F, 2.6F) * std::min(3 * age, 1.0F));
    if (mote % 3 == 0) {
      const Vec3 out = dome.outwards(2 * levels::pi * chance.below(meridians) / meridians);
      const float slid = fallen * levels::pi / 2;
      const Vec3 place = dome.axis() * std::cos(slid) + out * std::sin(slid);
      const Vec3 heading = out * std::cos(slid) - dome.axis() * std::sin(slid);
      sprites.add_facing({.centre = dome.centre + place * dome.radius, .tint = tint}, 0.04F,
                         heading * (0.2F + 0.9F * age));
    } else {
      const float aside = std::sqrt(chance.between(0, 1));
      const Vec3 place = dome.outwards(chance.around(levels::pi)) * aside +
                         dome.axis() * (std::sqrt(1 - aside * aside) * (1 - fallen));
      sprites.add_facing({.centre = dome.centre + place * dome.radius, .tint = tint},
                         chance.between(0.015F, 0.04F), dome.axis() * (0.05F + 0.7F * age));
    }
  }
}

/// Dust and litter leave the surfaces that face the dome's, or else the air.
void lift_dust(const Dome& dome, float seconds, const levels::Space& fabric, EffectPools& pools) {
  constexpr int places = 12;
  for (int place = 0; place < places; ++place) {
    const float aside = 0.85F * std::sqrt(pools.chance.between(0, 1));
    const Vec3 foot =
        dome.core() + dome.outwards(pools.chance.around(levels::pi)) * (aside * dome.radius);
    const levels::Line line{foot,
                            foot + dome.axis() * (dome.radius * std::sqrt(1 - aside * aside))};
    const std::optional<levels::Contact> facing = fabric.trace(line);
    if (facing && facing->fraction == 0) continue;
    const Launch launch{line.at(facing ? 0.97F * facing->fraction : 1), -dome.axis()};
    pools.particles.pour(lifted_dust, launch, seconds);
    pools.particles.pour(lifted_debris, launch, seconds);
  }
}

void flash(const Dome& dome, float strength, EffectPools& pools) {
  const Launch launch{.position = dome.centre + dome.axis() * 0.5F,
                      .direction = dome.axis(),
                      .vigour = strength,
                      .tint = glm::mix(dome.colour, Vec3(1), 0.15F)};
  for (const Emitter* emitter : {&well_flash, &well_shock, &well_sparks})
    pools.particles.burst(*emitter, launch);
  pools.lights.flash(
      {dome.centre + dome.axis() * 1.5F, launch.tint * (22 * strength), 1.6F * dome.radius}, 6);
  pools.tremor = {{dome.centre, 4 * dome.radius + 1}, strength};
}

Dome dome_of(Vec3 position, Axis up, WeaponKind kind, const Rules& rules) {
  return {position, up, rules.behaviour_of<GravityRules>(kind).radius,
          rules.of(kind).look.effect_colour};
}

}  // namespace

void show_sticking(const GravityBombStuck& event, EffectPools& pools) {
  flash(dome_of(event.position, event.up, event.kind, pools.rules), 0.6F, pools);
}

void show_snap(const GravityBombEnded& event, EffectPools& pools) {
  flash(dome_of(event.position, event.up, event.kind, pools.rules), 1, pools);
  pools.decals.leave({scene::Decal::scorch,
                      scene::Mount::facing(event.position, levels::direction_of(event.up), 0), 1.6F,
                      0.1F});
}

void advance_wells(const scene::Timeline& timeline, float seconds, EffectPools& pools) {
  const levels::Space fabric = pools.building.fabric(timeline.world().doors);
  for (const WeaponStatus& weapon : timeline.world().weapons) {
    const WeaponRules& row = pools.rules.of(weapon.kind);
    const auto* rules = row.as<GravityRules>();
    if (rules == nullptr) continue;
    for (const Bolt& bomb : weapon.bolts)
      pools.lights.shine({bomb.position, row.look.effect_colour * 3.0F, 6});
    for (const GravityWell& well : weapon.wells) {
      const WellPhase phase(well, timeline);
      const Dome dome = dome_of(well, phase, row, *rules);
      // Halfway across the room, where it lights the bodies on both surfaces.
      const float depth = depth_of(dome, fabric).value_or(0.6F * dome.radius);
      pools.lights.shine({dome.centre + dome.axis() * (depth / 2),
                          glm::mix(dome.colour, Vec3(1), 0.4F) * (5.5F + 2 * phase.pulse()),
                          1.5F * rules->radius});
      lift_dust(dome, seconds, fabric, pools);
    }
  }
}

void show_wells(const scene::Timeline& timeline, const EffectPools& pools, float particle_share,
                scene::Sprites& sprites) {
  const levels::Space fabric = pools.building.fabric(timeline.world().doors);
  for (const WeaponStatus& weapon : timeline.world().weapons) {
    const WeaponRules& row = pools.rules.of(weapon.kind);
    const auto* rules = row.as<GravityRules>();
    if (rules == nullptr) continue;
    if (weapon.mark) {
      const Dome dome = dome_of(*weapon.mark, weapon.mark_up, weapon.kind, pools.rules);
      show_reach(dome, 0.8F, fabric, sprites);
      show_target(dome, timeline.seconds(), sprites);
    }
    for (const GravityWell& well : weapon.wells) {
      const WellPhase phase(well, timeline);
      const Dome dome = dome_of(well, phase, row, *rules);
      show_reach(dome, 1.2F + 0.8F * phase.pulse(), fabric, sprites);
      show_core(dome, phase, sprites);
      show_streams(dome, phase, particle_share, sprites);
    }
  }
}

}  // namespace zombs::render::effects
