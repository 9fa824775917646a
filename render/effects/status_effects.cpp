#include "render/effects/status_effects.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"
#include "render/effects/effect_pools.hpp"

namespace zombs::render::effects {
namespace {

constexpr Emitter body_flames{.count = 70,
                              .source_radius = 0.17F,
                              .speed = {0.4F, 1},
                              .scatter = 0.3F,
                              .life_seconds = {0.3F, 0.55F},
                              .radius = {0.13F, 0.24F},
                              .growth = -0.12F,
                              .gravity = {-4, -2},
                              .landing = Landing::spreads,
                              .streak_seconds = 0.09F,
                              .fade_in = 0.2F,
                              .look = flame_look(1.25F, 0.65F)};
constexpr Emitter body_smoke{.count = 5,
                             .source_radius = 0.15F,
                             .speed = {0.7F, 1.2F},
                             .scatter = 0.25F,
                             .life_seconds = {1.2F, 2},
                             .radius = {0.2F, 0.3F},
                             .growth = 0.3F,
                             .landing = Landing::spreads,
                             .fade_in = 0.35F,
                             .look = smoke_look(0.45F)};
constexpr Emitter body_embers{.count = 12,
                              .source_radius = 0.2F,
                              .speed = {0.6F, 1.8F},
                              .scatter = 0.6F,
                              .life_seconds = {0.5F, 1.2F},
                              .radius = {0.007F, 0.014F},
                              .streak_seconds = 0.015F,
                              .look = ember_look};
constexpr Emitter frost_vapour{
    .count = 9,
    .source_radius = 0.15F,
    .speed = {0.05F, 0.25F},
    .scatter = 3,
    .life_seconds = {0.9F, 1.6F},
    .radius = {0.15F, 0.25F},
    .growth = 0.16F,
    .gravity = {0.3F, 0.7F},
    .landing = Landing::spreads,
    .fade_in = 0.3F,
    .look = {.tint = {0.08F, 0.12F, 0.17F, 0.2F}, .litness = 0.7F, .cloud = {.raggedness = 0.6F}}};
constexpr Emitter frost_glints{.count = 26,
                               .source_radius = 0.22F,
                               .life_seconds = {0.3F, 0.8F},
                               .radius = {0.008F, 0.02F},
                               .gravity = {0.2F, 1.5F},
                               .fade_in = 0.3F,
                               .look = {.tint = {1.2F, 2, 3, 0}}};

/// Somewhere on a character, which lies down when it dies.
Vec3 spot_on(const Character& character, const scene::Timeline& timeline, EffectPools& pools) {
  const float fallen =
      character.is_alive()
          ? 0
          : glm::smoothstep(0.2F, 0.9F, timeline.seconds_since(character.activity_since));
  const float height =
      glm::mix(0.85F * pools.rules.body.of(character.posture).height, 0.25F, fallen);
  const Vec3 above = levels::direction_of(character.up) * pools.chance.between(0.2F, height);
  return character.position + above + character.forward * pools.chance.around(0.1F + 0.6F * fallen);
}

}  // namespace

void StatusEffects::ignite(Address character) {
  Status& status = statuses_[character];
  status.burning_seconds = 2.5F;
  status.frozen_seconds = 0;
}

void StatusEffects::freeze(Address character, float seconds) {
  Status& status = statuses_[character];
  status.frozen_seconds = seconds;
  status.burning_seconds = 0;
}

void StatusEffects::advance(const scene::Timeline& timeline, float seconds, EffectPools& pools) {
  constexpr float most_at_full_rate = 10;  // A burning horde must not use up the particles.
  const auto suffering = std::ranges::count_if(statuses_, [](const auto& entry) {
    return entry.second.burning_seconds + entry.second.frozen_seconds > 0;
  });
  const float share = most_at_full_rate / std::max<float>(suffering, most_at_full_rate);
  std::erase_if(statuses_, [&](const auto& entry) {
    return levels::find_character(timeline.world(), entry.first) == nullptr;
  });
  for (auto& [id, status] : statuses_) {
    auto& [burning_seconds, frozen_seconds, charring] = status;
    const float left = burning_seconds + frozen_seconds;
    if (left == 0) continue;
    const Character& character = *levels::find_character(timeline.world(), id);
    const float strength = std::min(left, 1.0F);
    const auto pour = [&](const Emitter& emitter) {
      const Launch launch{spot_on(character, timeline, pools),
                          levels::direction_of(levels::level_up), 1, 0.6F * character.velocity};
      pools.particles.pour(emitter, launch, seconds * strength * share);
    };
    if (burning_seconds > 0) {
      for (const Emitter* emitter : {&body_flames, &body_smoke, &body_embers}) pour(*emitter);
      const float power = 1.2F * strength * wavering_at(timeline.seconds() + id.number());
      pools.lights.shine({character.position + levels::direction_of(character.up) * 0.9F +
                              character.forward * 0.3F,
                          firelight * power, 5});
      charring = std::min(charring + 0.45F * seconds, 1.0F);
    } else {
      for (const Emitter* emitter : {&frost_vapour, &frost_glints}) pour(*emitter);
    }
    burning_seconds = std::max(burning_seconds - seconds, 0.0F);
    frozen_seconds = std::max(frozen_seconds - seconds, 0.0F);
  }
}

scene::StatusLook StatusEffects::status_look_of(Address character) const {
  const auto found = statuses_.find(character);
  if (found == statuses_.end()) return {};
  const float frost = std::min(found->second.frozen_seconds, 1.0F);
  const Vec3 burnt = glm::mix(Vec3(1), Vec3(0.26F, 0.18F, 0.13F), found->second.charring);
  return {.tint = burnt, .glow = 0.1F * frost, .frost = frost};
}

}  // namespace zombs::render::effects
