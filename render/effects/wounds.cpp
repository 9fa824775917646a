#include "render/effects/wounds.hpp"

#include <algorithm>
#include <cmath>

namespace zombs::render::effects {
namespace {

constexpr std::size_t most_losses_in_a_frame = 32;
constexpr std::size_t most_spurts = 10;
constexpr std::size_t most_trails = 6;
constexpr float spurting_seconds = 1.6F;

constexpr scene::Sprite blood_drop{
    .tint = {0.03F, 0.0004F, 0.0004F, 1}, .hardness = 1, .litness = 0.8F};
constexpr glm::vec4 arterial_red{0.1F, 0.002F, 0.001F, 1};

constexpr Emitter torn_flesh{.count = 60,
                             .source_radius = 0.05F,
                             .speed = {1, 4},
                             .scatter = 1.6F,
                             .life_seconds = {0.5F, 0.9F},
                             .radius = {0.004F, 0.015F},
                             .gravity = {8, 12},
                             .streak_seconds = 0.01F,
                             .look = blood_drop,
                             .other_tint = arterial_red};
constexpr Emitter artery{.count = 240,
                         .source_radius = 0.015F,
                         .speed = {1.6F, 3.2F},
                         .scatter = 0.2F,
                         .life_seconds = {0.5F, 0.8F},
                         .radius = {0.003F, 0.009F},
                         .gravity = {9, 11},
                         .streak_seconds = 0.014F,
                         .look = blood_drop,
                         .other_tint = arterial_red};

/// Keeps the `most` that are nearest, in order.
template <class Item, class Place>
void keep_nearest(std::vector<Item>& items, std::size_t most, Vec3 viewer, Place place_of) {
  const auto end = items.begin() + static_cast<std::ptrdiff_t>(std::min(most, items.size()));
  std::ranges::partial_sort(items, end, {}, [&](const Item& item) {
    return levels::length_squared(place_of(item) - viewer);
  });
  items.erase(end, items.end());
}

}  // namespace

void WoundEffects::on_severed(CharacterId zombie, const Severed& event) {
  constexpr float fastest = 11;
  if (const std::optional<scene::DrawnBody> body = characters_.drawn_body(zombie)) {
    losses_.push_back({zombie, scene::region_of(event.part, event.side),
                       levels::approach(Vec3(0), event.push, fastest), *body});
  }
}

void WoundEffects::advance(const WorldSnapshot& world, Vec3 viewer, float seconds,
                           EffectPools& pools) {
  const levels::Space space = pools.building.level().space(world);
  show_losses(space, viewer, pools);
  gibs_.advance(space, seconds, pools);
  spurt(seconds, pools);
  lay_trails(world, viewer, pools);
}

void WoundEffects::clear() {
  gibs_.clear();
  losses_.clear();
  spurts_.clear();
  trails_.clear();
}

void WoundEffects::show_losses(const levels::Space& space, Vec3 viewer, EffectPools& pools) {
  keep_nearest(losses_, most_losses_in_a_frame, viewer,
               [](const Loss& loss) { return loss.body.middle; });
  for (const Loss& loss : losses_) {
    gibs_.add(loss.body, loss.region, loss.push, space, pools.chance);
    if (spurts_.size() == most_spurts) continue;
    spurts_.push_back({loss.zombie, loss.region});
    pools.particles.burst(torn_flesh, launch_from(loss.body, loss.region));
  }
  losses_.clear();
}

void WoundEffects::spurt(float seconds, EffectPools& pools) {
  constexpr float beats_per_second = 3;
  for (Spurt& each : spurts_) {
    const std::optional<scene::DrawnBody> body = characters_.drawn_body(each.zombie);
    each.age_seconds = body ? each.age_seconds + seconds : spurting_seconds;
    if (each.age_seconds >= spurting_seconds) continue;
    const float beat = std::cos(2 * levels::pi * beats_per_second * each.age_seconds);
    Launch launch = launch_from(*body, each.region);
    launch.vigour = (0.7F + 0.3F * beat) * (1 - 0.7F * each.age_seconds / spurting_seconds);
    pools.particles.pour(artery, launch, seconds);
  }
  std::erase_if(spurts_, [](const Spurt& each) { return each.age_seconds >= spurting_seconds; });
}

void WoundEffects::lay_trails(const WorldSnapshot& world, Vec3 viewer, EffectPools& pools) {
  constexpr float step_metres = 0.5F;
  std::vector<const Character*> lame;
  for (const Character& character : world.characters) {
    if (is_lame(character.wounds) && character.is_alive()) lame.push_back(&character);
  }
  keep_nearest(lame, most_trails, viewer, [](const Character* each) { return each->position; });
  std::vector<Trail> trails;
  for (const Character* zombie : lame) {
    const auto known = std::ranges::find(trails_, zombie->id, &Trail::zombie);
    Trail& trail =
        trails.emplace_back(known != trails_.end() ? *known : Trail{zombie->id, zombie->position});
    const Vec3 way = levels::flattened(zombie->position - trail.end, zombie->up);
    if (glm::length(way) < step_metres) continue;
    trail.end = zombie->position;
    // The mark appears under its belly, and is uncovered as it goes.
    const Vec3 ahead = glm::normalize(way);
    const Vec3 up = levels::direction_of(zombie->up);
    pools.decals.leave({scene::Decal::trail,
                        {zombie->position - ahead * step_metres, glm::cross(ahead, up), ahead, up},
                        1.25F * step_metres,
                        0.15F});
  }
  trails_ = std::move(trails);
}

Launch WoundEffects::launch_from(const scene::DrawnBody& body, assets::BodyRegion region) const {
  const scene::RegionPose* pose = batches_.pose_of(body.model, body.keyframe, region);
  if (pose == nullptr) return {body.middle};
  return {body.placement * glm::vec4(pose->stump.position, 1),
          levels::unit_or(body.placement * glm::vec4(pose->stump.normal, 0), Vec3(0, 1, 0))};
}

}  // namespace zombs::render::effects
