#include "render/effects/impacts.hpp"

#include "levels/physics/queries.hpp"
#include "render/scene/style/palette.hpp"

namespace zombs::render::effects {
namespace {

constexpr Emitter sparks{.count = 14,
                         .speed = {1.5F, 5},
                         .scatter = 1,
                         .life_seconds = {0.15F, 0.55F},
                         .radius = {0.008F, 0.016F},
                         .gravity = {9, 9},
                         .streak_seconds = 0.014F,
                         .look = {.tint = {7, 2.2F, 0.5F, 0}}};
constexpr Emitter burn{.count = 1,
                       .life_seconds = {0.12F, 0.12F},
                       .radius = {0.16F, 0.2F},
                       .look = {.tint = {1, 1, 1, 0}}};
constexpr Emitter smoke{
    .count = 3,
    .speed = {0.1F, 0.4F},
    .scatter = 0.7F,
    .life_seconds = {0.6F, 1.1F},
    .radius = {0.08F, 0.14F},
    .growth = 0.3F,
    .gravity = {-0.4F, -0.4F},
    .look = {.tint = {0.05F, 0.05F, 0.05F, 0.3F}, .litness = 1, .cloud = {.raggedness = 0.6F}}};
constexpr Emitter droplets{
    .count = 60,
    .burst_seconds = 0.08F,
    .source_radius = 0.04F,
    .speed = {0.8F, 4.2F},
    .scatter = 1.3F,
    .life_seconds = {0.5F, 0.9F},
    .radius = {0.005F, 0.02F},
    .gravity = {7, 11},
    .streak_seconds = 0.012F,
    .look = {.tint = {0.05F, 0.0005F, 0.0005F, 1}, .hardness = 1, .litness = 0.8F},
    .other_tint = glm::vec4(0.12F, 0.002F, 0.001F, 1)};
constexpr Emitter mist{.count = 8,
                       .speed = {0.8F, 2.6F},
                       .scatter = 1.5F,
                       .life_seconds = {0.3F, 0.6F},
                       .radius = {0.06F, 0.13F},
                       .growth = 0.6F,
                       .gravity = {1, 4},
                       .drag = 4,
                       .look = {.tint = {0.016F, 0.0003F, 0.0003F, 0.7F},
                                .hardness = 0.55F,
                                .litness = 0.8F,
                                .cloud = {.raggedness = 1}}};
/// Without gore, this shows that a hit has landed.
constexpr Emitter hit_dust{
    .count = 7,
    .speed = {0.6F, 2},
    .scatter = 1.5F,
    .life_seconds = {0.25F, 0.5F},
    .radius = {0.05F, 0.11F},
    .growth = 0.5F,
    .drag = 4,
    .look = {.tint = {0.12F, 0.115F, 0.1F, 0.5F}, .litness = 0.8F, .cloud = {.raggedness = 0.8F}}};

// Light that is only added does not show in a bright room, so these also cover what is behind them.
constexpr Emitter bright_sparks{.count = 12,
                                .speed = {2.5F, 7},
                                .scatter = 1.1F,
                                .life_seconds = {0.12F, 0.32F},
                                .radius = {0.012F, 0.02F},
                                .streak_seconds = 0.02F,
                                .look = {.tint = {2, 0.06F, 0.005F, 1}, .hardness = 1}};
constexpr Emitter bright_burn{.count = 1,
                              .life_seconds = {0.14F, 0.14F},
                              .radius = {0.1F, 0.13F},
                              .growth = 1.5F,
                              .look = {.tint = {1, 1, 1, 1}, .hardness = 0.8F}};
constexpr Emitter armour_sparks{.count = 28,
                                .speed = {3, 8},
                                .scatter = 2,
                                .life_seconds = {0.15F, 0.4F},
                                .radius = {0.008F, 0.02F},
                                .streak_seconds = 0.02F,
                                .look = {.tint = {4, 0.55F, 0.01F, 1}, .hardness = 1}};
constexpr Emitter armour_shards{.count = 30,
                                .speed = {1.5F, 5},
                                .scatter = 9,
                                .life_seconds = {0.4F, 0.9F},
                                .radius = {0.02F, 0.05F},
                                .streak_seconds = 0.01F,
                                .look = {.tint = {0.01F, 0.01F, 0.015F, 1}, .hardness = 1}};
constexpr Emitter arrival_flash{.count = 1,
                                .life_seconds = {0.4F, 0.4F},
                                .radius = {1.1F, 1.1F},
                                .growth = 2,
                                .look = {.tint = {0.15F, 1.6F, 6, 1}, .hardness = 0.1F}};
constexpr Emitter arrival_streaks{.count = 40,
                                  .speed = {1.5F, 6},
                                  .scatter = 0.45F,
                                  .life_seconds = {0.35F, 0.75F},
                                  .radius = {0.02F, 0.035F},
                                  .streak_seconds = 0.06F,
                                  .look = {.tint = {0.02F, 0.5F, 4, 1}, .hardness = 0.7F}};

bool is_trooper(Address id, const EffectPools& pools) {
  return id.kind() == Kind::player &&
         traits_of(pools.building.level().plan().mode).theme == Theme::arena;
}

void show_trooper_event(const Envelope& event, const Character& trooper, PlayerId viewer,
                        Particles& particles) {
  const Vec3 up = levels::direction_of(trooper.up);
  const Launch middle{trooper.position + up, up};
  const bool has_died = event.body.as<Died>() != nullptr;
  if (has_died) particles.burst(armour_shards, middle);
  if (trooper.id == viewer) return;  // The other effects would cover the viewer's screen.
  if (has_died) particles.burst(armour_sparks, middle);
  if (event.body.as<Respawned>() != nullptr) {
    particles.burst(arrival_flash, middle);
    particles.burst(arrival_streaks, {trooper.position + up * 0.1F, up});
  }
}

/// Blood flies out of a wound, and lands behind and under it.
void bleed(Vec3 wound, Vec3 normal, EffectPools& pools) {
  scene::Chance& chance = pools.chance;
  const Launch spurt{wound + normal * 0.12F,
                     levels::unit_or(normal + levels::direction_of(levels::level_up), normal)};
  if (!pools.has_gore) return pools.particles.burst(hit_dust, spurt);
  pools.particles.burst(droplets, spurt);
  pools.particles.burst(mist, spurt);
  pools.decals.throw_along({wound, wound - normal * 2.0F + chance.in_cube(0.4F)},
                           scene::variant_of(scene::Decal::splash, chance.below(3)),
                           chance.between(0.5F, 0.9F), 0.12F);
  pools.decals.throw_along(
      {wound, wound - levels::direction_of(levels::level_up) * 3.0F + chance.in_cube(0.9F)},
      scene::variant_of(scene::Decal::pool, chance.below(2)), chance.between(0.25F, 0.5F), 0.6F,
      chance.around(levels::pi));
}

void sear(Vec3 place, Vec3 normal, Vec3 colour, EffectPools& pools) {
  const bool is_bright = pools.building.atmosphere().is_bright;
  const Vec3 red = is_bright ? Vec3(1.1F, 0.004F, 0.002F) : Vec3(1.6F, 0.16F, 0.07F);
  pools.particles.burst(is_bright ? bright_burn : burn,
                        {.position = place + normal * (is_bright ? 0.21F : 0.06F),
                         .direction = normal,
                         .tint = scene::recoloured(red, colour)});
  pools.lights.flash({place + normal * 0.4F, scene::recoloured({3, 0.24F, 0.12F}, colour), 2.6F},
                     18);
}

}  // namespace

void show_impact(const Hit& hit, PlayerId viewer, EffectPools& pools) {
  const Vec3 normal = levels::unit_or(hit.normal, levels::direction_of(levels::level_up));
  const Launch clear{hit.position + normal * 0.06F, normal};
  if (is_trooper(hit.victim, pools) && hit.victim == viewer) return;
  Particles& particles = pools.particles;
  const bool is_bright = pools.building.atmosphere().is_bright;
  const WeaponLook& look = pools.rules.of(hit.kind).look;
  if (look.impact == ImpactLook::sear) sear(hit.position, normal, look.effect_colour, pools);
  if (!hit.victim) {
    particles.burst(is_bright ? bright_sparks : sparks, clear);
    if (!is_bright) particles.burst(smoke, clear);
    pools.decals.leave({scene::Decal::scorch,
                        scene::Mount::facing(hit.position, normal, pools.chance.around(levels::pi)),
                        0.28F, 0.01F});
  } else if (is_trooper(hit.victim, pools)) {
    particles.burst(armour_sparks, {hit.position, normal});
    if (hit.head) particles.burst(armour_sparks, {hit.position, -normal});
  } else {
    bleed(hit.position, normal, pools);
    if (hit.head && pools.has_gore) particles.burst(droplets, {hit.position, -normal});
  }
}

void show_character_event(const Envelope& event, const Character& character, PlayerId viewer,
                          EffectPools& pools) {
  if (is_trooper(character.id, pools))
    return show_trooper_event(event, character, viewer, pools.particles);
  const Vec3 up = levels::direction_of(character.up);
  if (event.body.as<Hurt>() != nullptr && character.is_player()) {
    bleed(levels::head_of(character, pools.rules.body).centre - up * 0.3F, up, pools);
  } else if (event.body.as<Died>() != nullptr) {
    const Vec3 floor =
        pools.building.surface_from(character.position + up * 0.1F, levels::opposite(character.up));
    pools.decals.leave({scene::variant_of(scene::Decal::pool, pools.chance.below(2)),
                        scene::Mount::facing(floor, up, pools.chance.around(levels::pi)), 1.6F, 5});
  }
}

}  // namespace zombs::render::effects
