#include "render/effects/landings.hpp"

#include <algorithm>
#include <utility>

namespace zombs::render::effects {
namespace {

constexpr scene::Sprite dust_look{
    .tint = {0.075F, 0.07F, 0.065F, 0.35F}, .litness = 1, .cloud = {.raggedness = 0.75F}};

constexpr Emitter landing_dust{.count = 2,
                               .speed = {1.5F, 4},
                               .scatter = 3,
                               .life_seconds = {0.8F, 1.6F},
                               .radius = {0.25F, 0.45F},
                               .growth = 0.55F,
                               .drag = 3,
                               .landing = Landing::spreads,
                               .fade_in = 0.1F,
                               .look = dust_look};
constexpr Emitter landing_blood{
    .count = 14,
    .source_radius = 0.12F,
    .speed = {2, 6.5F},
    .scatter = 1.1F,
    .life_seconds = {0.5F, 1},
    .radius = {0.012F, 0.04F},
    .gravity = {9, 13},
    .streak_seconds = 0.012F,
    .look = {.tint = {0.05F, 0.0005F, 0.0005F, 1}, .hardness = 1, .litness = 0.8F},
    .other_tint = glm::vec4(0.2F, 0.006F, 0.004F, 1)};
constexpr Emitter slam_dust{.count = 1,
                            .speed = {3.4F, 4},
                            .scatter = 0.1F,
                            .life_seconds = {0.5F, 0.9F},
                            .radius = {0.2F, 0.3F},
                            .growth = 0.6F,
                            .drag = 4,
                            .landing = Landing::spreads,
                            .look = dust_look};

void show_landing(const BodyLanded& landing, EffectPools& pools) {
  constexpr float hard_speed = 14;
  const Rules& rules = pools.rules;
  const Vec3 up = levels::direction_of(landing.up);
  const Launch launch{landing.position + up * 0.25F, up,
                      std::min(landing.speed / hard_speed, 1.3F)};
  pools.particles.burst(landing_dust, launch);
  if (rules.falls.damage_at(landing.speed, rules.body.gravity) < 25) return;
  pools.particles.burst(landing_blood, launch);
  pools.decals.throw_along({launch.position, landing.position - up},
                           scene::variant_of(scene::Decal::splash, pools.chance.below(3)),
                           pools.chance.between(1, 1.8F), 0.12F, pools.chance.around(levels::pi));
}

}  // namespace

void Landings::advance(float seconds, EffectPools& pools) {
  constexpr float most_at_once = 24;
  constexpr float most_in_a_second = 180;
  allowance_ = std::min(allowance_ + most_in_a_second * seconds, most_at_once);
  if (waiting_.size() > most_at_once && pools.tremor.strength < 0.7F)
    pools.tremor = {{waiting_.front().position, 40}, 0.7F};
  for (; allowance_ >= 1 && !waiting_.empty(); allowance_ -= 1) {
    std::swap(waiting_[pools.chance.below(static_cast<int>(waiting_.size()))], waiting_.back());
    show_landing(waiting_.back(), pools);
    waiting_.pop_back();
  }
  waiting_.clear();
}

void show_slam(const Slammed& slam, EffectPools& pools) {
  constexpr int puffs = 28;
  const Vec3 up = levels::direction_of(slam.up);
  const Vec3 first = levels::level_direction({1, 0, 0}, slam.up);
  for (int puff = 0; puff < puffs; ++puff) {
    const Vec3 out = levels::turned(first, slam.up, 2 * levels::pi * puff / puffs);
    pools.particles.burst(slam_dust, {slam.position + up * 0.25F, out, slam.radius});
  }
  pools.tremor = {{slam.position, 4 * slam.radius + 1}, 0.8F};
}

}  // namespace zombs::render::effects
