#include "render/effects/sprays.hpp"

#include <algorithm>
#include <cmath>

#include "levels/physics/queries.hpp"
#include "render/effects/effect_pools.hpp"

namespace zombs::render::effects {
namespace {

/// How far the emitters below carry, before a launch's vigour fits them to the rules.
constexpr float plain_reach_metres = 5.5F;

constexpr Emitter jet_root{.count = 110,
                           .speed = {5, 7},
                           .scatter = 0.04F,
                           .life_seconds = {0.05F, 0.09F},
                           .radius = {0.02F, 0.03F},
                           .growth = 0.7F,
                           .streak_seconds = 0.012F,
                           .look = {.tint = {0.25F, 0.55F, 2.4F, 0}}};
constexpr Emitter jet_core{.count = 150,
                           .speed = {8, 11},
                           .scatter = 0.06F,
                           .life_seconds = {0.2F, 0.34F},
                           .radius = {0.03F, 0.05F},
                           .growth = 1.1F,
                           .drag = 1.5F,
                           .landing = Landing::spreads,
                           .streak_seconds = 0.012F,
                           .fade_in = 0.12F,
                           .look = flame_look(1.3F, 0.6F)};
constexpr Emitter jet_flames{.count = 150,
                             .speed = {8, 12.5F},
                             .scatter = 0.14F,
                             .life_seconds = {0.55F, 0.85F},
                             .radius = {0.03F, 0.07F},
                             .growth = 1.25F,
                             .gravity = {-3, 3.5F},
                             .drag = 2,
                             .landing = Landing::spreads,
                             .streak_seconds = 0.012F,
                             .fade_in = 0.2F,
                             .look = flame_look(1.25F, 0.66F)};
constexpr Emitter jet_smoke{.count = 9,
                            .speed = {8, 11},
                            .scatter = 0.12F,
                            .life_seconds = {1.5F, 2.4F},
                            .radius = {0.2F, 0.3F},
                            .growth = 0.5F,
                            .gravity = {-2.2F, -1.2F},
                            .drag = 2,
                            .landing = Landing::spreads,
                            .fade_in = 0.45F,
                            .look = smoke_look(0.5F)};
constexpr Emitter jet_embers{.count = 45,
                             .speed = {5, 12},
                             .scatter = 0.2F,
                             .life_seconds = {0.5F, 1.3F},
                             .radius = {0.008F, 0.018F},
                             .gravity = {-1, 7},
                             .drag = 1.6F,
                             .landing = Landing::bounces,
                             .streak_seconds = 0.012F,
                             .look = ember_look};

constexpr scene::Sprite foam_look{.tint = {0.3F, 0.36F, 0.43F, 0.5F},
                                  .hardness = 0.3F,
                                  .litness = 0.7F,
                                  .cloud = {.raggedness = 0.7F}};
constexpr Emitter foam_core{.count = 110,
                            .speed = {9, 13},
                            .scatter = 0.07F,
                            .life_seconds = {0.14F, 0.3F},
                            .radius = {0.025F, 0.04F},
                            .growth = 1,
                            .drag = 2,
                            .streak_seconds = 0.016F,
                            .look = foam_look};
constexpr Emitter foam_billows{.count = 62,
                               .speed = {9, 14},
                               .scatter = 0.1F,
                               .life_seconds = {0.7F, 1.3F},
                               .radius = {0.05F, 0.1F},
                               .growth = 0.85F,
                               .gravity = {1.5F, 4.5F},
                               .drag = 2.8F,
                               .landing = Landing::spreads,
                               .streak_seconds = 0.012F,
                               .fade_in = 0.1F,
                               .look = foam_look,
                               .other_tint = glm::vec4(0.13F, 0.18F, 0.24F, 0.3F)};
constexpr Emitter foam_flecks{
    .count = 130,
    .speed = {5, 12},
    .scatter = 0.2F,
    .life_seconds = {0.6F, 1.4F},
    .radius = {0.005F, 0.016F},
    .gravity = {4, 9},
    .drag = 1.8F,
    .landing = Landing::bounces,
    .streak_seconds = 0.004F,
    .look = {.tint = {0.8F, 0.9F, 1, 1}, .hardness = 0.8F, .litness = 0.7F}};

/// How far along `line` the air is open.
Vec3 open_end(const levels::Line& line, const levels::Space& fabric) {
  const std::optional<levels::Contact> wall = fabric.trace(line);
  return wall ? line.at(0.85F * wall->fraction) : line.to;
}

/// Where the weapon's mouth is, or would be but for a wall.
Vec3 nozzle_of(const scene::Gaze& gaze, const BodyRules& body, const levels::Space& fabric) {
  const Vec3 chest = gaze.feet + levels::direction_of(gaze.up) * (0.75F * body.height);
  return open_end({chest, chest + gaze.direction() * 0.75F + gaze.right() * 0.14F}, fabric);
}

}  // namespace

void Sprays::on_puff(PlayerId owner, const SprayRules& rules, const WeaponLook& look) {
  constexpr Ticks overlap_ticks = 2;
  std::erase_if(jets_, [&](const Jet& jet) { return jet.owner == owner; });
  jets_.push_back({owner, &rules, &look, (rules.interval_ticks + overlap_ticks) * tick_seconds});
}

void Sprays::advance(const scene::Timeline& timeline, const scene::Gaze& viewer_gaze, float seconds,
                     EffectPools& pools) {
  const levels::Space fabric = pools.building.fabric(timeline.world().doors);
  for (Jet& jet : jets_) {
    jet.seconds_left -= seconds;
    const Character* owner = levels::find_character(timeline.world(), jet.owner);
    if (owner == nullptr) continue;
    const scene::Gaze gaze =
        jet.owner == timeline.viewer() ? viewer_gaze : timeline.gaze_of(*owner);
    const SprayRules& rules = *jet.rules;
    const bool is_foam = jet.look->jet == JetLook::foam;
    Launch narrow{nozzle_of(gaze, pools.rules.body, fabric), gaze.direction(),
                  rules.reach / plain_reach_metres, owner->velocity};
    if (is_foam) narrow.tint = jet.look->effect_colour;
    Launch wide = narrow;
    // The particles' own girth and scatter fill the rest of the angle.
    wide.fan = gaze.right() *
               (0.65F * std::tan(levels::radians(std::min(rules.half_angle_degrees, 80.0F))));

    Particles& particles = pools.particles;
    if (is_foam) {
      particles.pour(foam_core, narrow, seconds);
      for (const Emitter* emitter : {&foam_billows, &foam_flecks})
        particles.pour(*emitter, wide, seconds);
      continue;
    }
    for (const Emitter* emitter : {&jet_root, &jet_core}) particles.pour(*emitter, narrow, seconds);
    for (const Emitter* emitter : {&jet_flames, &jet_smoke, &jet_embers})
      particles.pour(*emitter, wide, seconds);
    const levels::Line axis{narrow.position,
                            narrow.position + narrow.direction * (0.4F * rules.reach)};
    pools.lights.shine(
        {open_end(axis, fabric), firelight * (3.0F * wavering_at(timeline.seconds())), 9});
  }
  std::erase_if(jets_, [](const Jet& jet) { return jet.seconds_left <= 0; });
}

}  // namespace zombs::render::effects
