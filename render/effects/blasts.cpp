#include "render/effects/blasts.hpp"

#include <initializer_list>

#include "levels/physics/queries.hpp"
#include "render/effects/effect_pools.hpp"

namespace zombs::render::effects {
namespace {

/// The radius that the emitters below fill, before a launch's vigour fits them to the rules.
constexpr float plain_blast_metres = 4;
constexpr float all_round = 9;

constexpr Emitter blast_flash{.count = 1,
                              .life_seconds = {0.13F, 0.13F},
                              .radius = {0.9F, 0.9F},
                              .growth = 14,
                              .look = {.tint = {9, 6, 2.5F, 0.9F}, .cloud = {.raggedness = 0.3F}}};
constexpr Emitter blast_fireball{.count = 64,
                                 .burst_seconds = 0.06F,
                                 .source_radius = 0.15F,
                                 .speed = {3, 19},
                                 .scatter = all_round,
                                 .life_seconds = {0.5F, 1.05F},
                                 .radius = {0.4F, 0.7F},
                                 .growth = 0.9F,
                                 .gravity = {-6, -1},
                                 .drag = 6,
                                 .landing = Landing::spreads,
                                 .look = flame_look(1.15F, 0.9F)};
/// Cooler folds on the fireball's skin, without which it is one flat colour.
constexpr Emitter blast_soot{.count = 34,
                             .burst_seconds = 0.1F,
                             .speed = {15, 23},
                             .scatter = all_round,
                             .life_seconds = {0.7F, 1.3F},
                             .radius = {0.3F, 0.55F},
                             .growth = 0.8F,
                             .gravity = {-6, -2},
                             .drag = 6,
                             .landing = Landing::spreads,
                             .fade_in = 0.12F,
                             .look = flame_look(0.12F, 1)};
constexpr Emitter blast_smoke{.count = 26,
                              .burst_seconds = 0.25F,
                              .speed = {3, 11},
                              .scatter = all_round,
                              .life_seconds = {2.2F, 4},
                              .radius = {0.7F, 1},
                              .growth = 0.22F,
                              .gravity = {-2.2F, -0.6F},
                              .drag = 3.5F,
                              .landing = Landing::spreads,
                              .fade_in = 0.1F,
                              .look = smoke_look(0.85F)};
constexpr Emitter blast_embers{.count = 120,
                               .speed = {4, 17},
                               .scatter = 2.5F,
                               .life_seconds = {0.5F, 1.7F},
                               .radius = {0.01F, 0.024F},
                               .gravity = {3, 9},
                               .drag = 1.2F,
                               .landing = Landing::bounces,
                               .streak_seconds = 0.018F,
                               .look = ember_look};
constexpr Emitter blast_debris{
    .count = 46,
    .speed = {3, 11},
    .scatter = 1.6F,
    .life_seconds = {1.2F, 2.2F},
    .radius = {0.012F, 0.04F},
    .gravity = {11, 14},
    .landing = Landing::bounces,
    .streak_seconds = 0.004F,
    .look = {.tint = {0.004F, 0.004F, 0.004F, 1}, .hardness = 2, .squareness = 1, .litness = 1},
    .other_tint = glm::vec4(0.06F, 0.055F, 0.045F, 1)};
constexpr Emitter spilt_flames{.count = 44,
                               .burst_seconds = 2.6F,
                               .source_radius = 0.12F,
                               .speed = {0.2F, 0.6F},
                               .scatter = 0.3F,
                               .life_seconds = {0.4F, 0.7F},
                               .radius = {0.16F, 0.3F},
                               .growth = -0.2F,
                               .gravity = {-3, -1.5F},
                               .streak_seconds = 0.13F,
                               .fade_in = 0.25F,
                               .look = flame_look(1.25F, 0.7F)};

constexpr Emitter blast_dust{
    .count = 60,
    .burst_seconds = 0.06F,
    .speed = {4, 20},
    .scatter = all_round,
    .life_seconds = {0.9F, 2.2F},
    .radius = {0.35F, 0.6F},
    .growth = 0.5F,
    .gravity = {-0.8F, 0.4F},
    .drag = 6,
    .landing = Landing::spreads,
    .look = {.tint = {0.16F, 0.155F, 0.15F, 0.6F}, .litness = 1, .cloud = {.raggedness = 0.7F}}};
constexpr Emitter gore_mist{.count = 40,
                            .speed = {3, 15},
                            .scatter = all_round,
                            .life_seconds = {0.5F, 1.2F},
                            .radius = {0.25F, 0.5F},
                            .growth = 0.6F,
                            .gravity = {1, 4},
                            .drag = 6,
                            .landing = Landing::spreads,
                            .look = {.tint = {0.05F, 0.001F, 0.001F, 0.7F},
                                     .hardness = 0.4F,
                                     .litness = 0.8F,
                                     .cloud = {.raggedness = 1}}};
constexpr Emitter gore_drops{
    .count = 220,
    .speed = {3, 13},
    .scatter = 3,
    .life_seconds = {0.6F, 1.3F},
    .radius = {0.01F, 0.045F},
    .gravity = {9, 13},
    .streak_seconds = 0.012F,
    .look = {.tint = {0.05F, 0.0005F, 0.0005F, 1}, .hardness = 1, .litness = 0.8F},
    .other_tint = glm::vec4(0.2F, 0.006F, 0.004F, 1)};

constexpr Emitter scream_waves{.count = 9,
                               .burst_seconds = 1,
                               .speed = {2.6F, 3.6F},
                               .scatter = 0.08F,
                               .life_seconds = {0.5F, 0.65F},
                               .radius = {0.08F, 0.12F},
                               .growth = 2.4F,
                               .look = {.tint = {0.06F, 0.055F, 0.05F, 0.25F},
                                        .hardness = 0.1F,
                                        .litness = 0.5F,
                                        .hollowness = 0.5F,
                                        .cloud = {.raggedness = 1}}};
constexpr Emitter scream_breath{
    .count = 22,
    .burst_seconds = 0.9F,
    .speed = {2, 4.5F},
    .scatter = 0.3F,
    .life_seconds = {0.5F, 0.9F},
    .radius = {0.04F, 0.08F},
    .growth = 0.7F,
    .drag = 2,
    .look = {
        .tint = {0.035F, 0.035F, 0.03F, 0.14F}, .litness = 0.8F, .cloud = {.raggedness = 0.7F}}};
constexpr Emitter scream_spittle{
    .count = 50,
    .burst_seconds = 0.8F,
    .speed = {2, 5.5F},
    .scatter = 0.4F,
    .life_seconds = {0.4F, 0.8F},
    .radius = {0.004F, 0.011F},
    .gravity = {5, 9},
    .streak_seconds = 0.01F,
    .look = {.tint = {0.2F, 0.004F, 0.003F, 1}, .hardness = 1, .litness = 1}};

Vec3 clear_of_surfaces(Vec3 point, const levels::Space& fabric) {
  constexpr float room_metres = 0.45F;
  Vec3 shift{};
  for (const Axis way : levels::all_axes) {
    const Vec3 probe = levels::direction_of(way) * room_metres;
    if (const auto wall = fabric.trace({point, point + probe}))
      shift -= probe * (1 - wall->fraction);
  }
  return point + shift;
}

/// Burning spirit lands in patches round the blast.
void spill(Vec3 middle, float radius, const levels::Space& fabric, EffectPools& pools) {
  const Vec3 up = levels::direction_of(levels::level_up);
  for (int patch = 0; patch < 9; ++patch) {
    const levels::Line splash{
        middle, middle + levels::flattened(pools.chance.in_cube(0.4F * radius), levels::level_up)};
    if (fabric.trace(splash)) continue;
    const levels::Line fall{splash.to, splash.to - up * radius};
    if (const auto floor = fabric.trace(fall)) {
      pools.particles.burst(spilt_flames, {fall.at(floor->fraction) + up * 0.14F, up});
    }
  }
}

void burst_all(std::initializer_list<const Emitter*> emitters, const Launch& launch,
               EffectPools& pools) {
  for (const Emitter* emitter : emitters) pools.particles.burst(*emitter, launch);
}

}  // namespace

Vec3 show_explosion(const levels::Sphere& blast, BlastLook look, const levels::Space& fabric,
                    EffectPools& pools) {
  const Vec3 middle = clear_of_surfaces(blast.centre, fabric);
  const Launch launch{
      middle, levels::unit_or(middle - blast.centre, levels::direction_of(levels::level_up)),
      blast.radius / plain_blast_metres};
  const float flash_metres = 3.5F * blast.radius;
  switch (look) {
    case BlastLook::fire:
      burst_all(
          {&blast_flash, &blast_fireball, &blast_soot, &blast_smoke, &blast_embers, &blast_debris},
          launch, pools);
      spill(middle, blast.radius, fabric, pools);
      pools.lights.flash({middle, Vec3(1, 0.5F, 0.17F) * 22.0F, flash_metres}, 5.5F);
      pools.lights.flash({middle, firelight * 4.5F, 2 * blast.radius}, 0.9F);
      break;
    case BlastLook::smoke:
      burst_all({&blast_flash, &blast_dust, &blast_debris}, launch, pools);
      pools.lights.flash({middle, Vec3(14), flash_metres}, 9);
      break;
    case BlastLook::gore: burst_all({&gore_mist, &gore_drops}, launch, pools); break;
  }
  const scene::Decal mark = look == BlastLook::gore ? scene::Decal::splash : scene::Decal::scorch;
  for (const Axis way : levels::all_axes) {
    pools.decals.throw_along({middle, middle + levels::direction_of(way) * (0.5F * blast.radius)},
                             mark, blast.radius, 0.25F, pools.chance.around(levels::pi));
  }
  pools.tremor = {{middle, 7 * blast.radius}, 1};
  return middle;
}

void show_scream(const Character& screamer, EffectPools& pools) {
  const levels::Sphere head = levels::head_of(screamer, pools.rules.body);
  const Launch launch{head.centre + screamer.forward * head.radius, screamer.forward};
  burst_all({&scream_waves, &scream_breath, &scream_spittle}, launch, pools);
  if (pools.tremor.strength < 0.5F) pools.tremor = {{head.centre, 14}, 0.7F};
}

}  // namespace zombs::render::effects
