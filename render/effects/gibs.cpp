#include "render/effects/gibs.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace zombs::render::effects {
namespace {

constexpr float gib_gravity = 12;
constexpr float least_bouncing_speed = 1.3F;

constexpr Emitter gib_drips{
    .count = 50,
    .source_radius = 0.05F,
    .speed = {0.1F, 0.7F},
    .scatter = 3,
    .life_seconds = {0.3F, 0.6F},
    .radius = {0.004F, 0.01F},
    .gravity = {7, 11},
    .streak_seconds = 0.012F,
    .look = {.tint = {0.05F, 0.0005F, 0.0005F, 1}, .hardness = 1, .litness = 0.8F},
    .other_tint = glm::vec4(0.12F, 0.002F, 0.001F, 1)};

glm::quat turned_by(glm::quat attitude, Vec3 turn) {
  const float angle = glm::length(turn);
  return angle > 0 ? glm::normalize(glm::angleAxis(angle, turn / angle) * attitude) : attitude;
}

}  // namespace

void Gibs::add(const scene::DrawnBody& body, assets::BodyRegion region, Vec3 velocity,
               const levels::Space& space, scene::Chance& chance) {
  const scene::RegionPose* pose = batches_.pose_of(body.model, body.keyframe, region);
  if (pose == nullptr) return;
  const Vec3 centre = body.placement * glm::vec4(pose->centre, 1);
  Gib gib{
      .body = body,
      .region = region,
      .from_model = glm::translate(glm::mat4(1), -centre) * body.placement,
      .flat_side = levels::unit_or(body.placement * glm::vec4(pose->flat_side, 0), Vec3(0, 1, 0)),
      .radius = std::clamp(0.8F * pose->half_thickness * glm::length(Vec3(body.placement[1])),
                           0.03F, 0.2F),
      .position = centre,
      .velocity =
          velocity * chance.between(0.8F, 1.3F) + chance.in_cube(0.35F * glm::length(velocity)),
      .spin = chance.in_cube(11)};
  // An arm may be drawn through a wall, and a shin into the floor.
  if (!space.is_clear(body.middle, centre) ||
      !space.fits(levels::Box::around(centre, Vec3(gib.radius))))
    gib.position = body.middle;
  if (gibs_.size() == pool_size) gibs_.pop_front();
  gibs_.push_back(gib);
}

void Gibs::advance(const levels::Space& space, float seconds, EffectPools& pools) {
  if (seconds == 0) return;
  for (Gib& gib : gibs_) {
    if (fly(gib, space, seconds, pools)) {
      come_to_rest(gib, seconds, pools);
    } else if (gib.bounces == 0) {
      pools.particles.pour(gib_drips, {.position = gib.position, .carried = gib.velocity * 0.4F},
                           seconds);
    }
    gib.attitude = turned_by(gib.attitude, gib.spin * seconds);
  }
}

bool Gibs::fly(Gib& gib, const levels::Space& space, float seconds, EffectPools& pools) {
  const Vec3 up = levels::direction_of(levels::level_up);
  const float falling = -glm::dot(gib.velocity, up);
  gib.velocity -= up * (gib_gravity * seconds);
  bool is_down = false;
  for (int dimension = 0; dimension < 3; ++dimension) {
    const float wanted = gib.velocity[dimension] * seconds;
    if (wanted == 0) continue;
    const float free =
        space.free_distance(levels::Box::around(gib.position, Vec3(gib.radius)), dimension, wanted);
    gib.position[dimension] += free;
    if (free == wanted) continue;
    const Vec3 normal = levels::direction_of(levels::axis_along(dimension, wanted < 0));
    // What gravity added in this frame must not count, or long frames would keep it hopping.
    if (normal == up && falling < least_bouncing_speed) {
      gib.velocity[dimension] = 0;
      is_down = true;
    } else {
      bounce(gib, normal, pools);
    }
  }
  return is_down;
}

void Gibs::bounce(Gib& gib, Vec3 normal, EffectPools& pools) {
  const Vec3 inward = normal * glm::dot(gib.velocity, normal);
  gib.velocity = (gib.velocity - inward) * 0.6F - inward * 0.33F;
  gib.spin = gib.spin * 0.4F + glm::cross(normal, gib.velocity) * 4.0F;
  if (++gib.bounces > 1) return;
  pools.decals.throw_along({gib.position, gib.position - normal * (gib.radius + 0.05F)},
                           scene::variant_of(scene::Decal::splash, pools.chance.below(3)),
                           pools.chance.between(0.3F, 0.5F), 0.1F,
                           normal.y == 0 ? 0 : pools.chance.around(levels::pi));
}

// A head rolls to a stop. A limb slides, and turns onto its flat side.
void Gibs::come_to_rest(Gib& gib, float seconds, EffectPools& pools) {
  const Vec3 up = levels::direction_of(levels::level_up);
  const bool rolls = gib.region == assets::BodyRegion::head;
  gib.velocity = levels::approach(gib.velocity, Vec3(0), (rolls ? 1.2F : 6) * seconds);
  gib.spin = rolls ? glm::cross(up, gib.velocity) / gib.radius : Vec3(0);
  if (rolls && levels::length_squared(gib.velocity) > 0.1F) return;
  const Vec3 side = gib.attitude * gib.flat_side;
  const Vec3 lean = glm::cross(side, glm::dot(side, up) < 0 ? -up : up);
  gib.attitude = turned_by(gib.attitude, lean * (1 - std::exp((rolls ? -5 : -14) * seconds)));
  if (gib.has_bled || gib.velocity != Vec3(0)) return;
  gib.has_bled = true;
  pools.decals.throw_along({gib.position, gib.position - up * (gib.radius + 0.05F)},
                           scene::variant_of(scene::Decal::pool, pools.chance.below(2)),
                           pools.chance.between(0.4F, 0.6F), 2.5F, pools.chance.around(levels::pi));
}

// Each costs the vertices of a whole body, so few get the finest.
void Gibs::show(const scene::Visibility& visibility) const {
  constexpr float finest_metres = 5;
  constexpr float farthest_metres = 40;
  int finest_left = 6;
  for (const auto& gib : std::views::reverse(gibs_)) {
    const float distance = visibility.distance_to(gib.position);
    if (distance > farthest_metres || !visibility.is_visible(levels::Sphere{gib.position, 0.6F}))
      continue;
    const bool is_finest = distance < finest_metres && finest_left > 0;
    finest_left -= is_finest ? 1 : 0;
    const scene::DrawnBody& body = gib.body;
    const scene::PosedLayer layer{
        glm::translate(glm::mat4(1), gib.position) * glm::mat4_cast(gib.attitude) * gib.from_model,
        {.playing = {body.keyframe, body.keyframe}}};
    batches_.add(
        body.model, {&layer, 1},
        {.distance = distance,
         .tint = body.tint,
         .glow = body.glow,
         .least_level = is_finest ? 0 : 1,
         .hidden = static_cast<scene::Regions>(scene::all_regions & ~scene::bit_of(gib.region))});
  }
}

}  // namespace zombs::render::effects
