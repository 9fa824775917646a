#include "levels/physics/blocking.hpp"

#include <algorithm>

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::levels {
namespace {

/// A yes or a no that depends on a length fades over this many metres.
constexpr float fade_metres = 0.2F;

/// 0 at `none` and 1 at `full`, and level beyond them.
float ramp(float value, float none, float full) {
  return std::clamp((value - none) / (full - none), 0.0F, 1.0F);
}

/// Without the part that a wall would stop. If that part counted, a player who faced a wall could
/// slide along it through any crowd.
Vec3 along_walls(Vec3 velocity, const Box& bounds, const Space& space) {
  for (int dimension = 0; dimension < 3; ++dimension) {
    if (velocity[dimension] == 0) continue;
    const float probe = velocity[dimension] > 0 ? fade_metres : -fade_metres;
    velocity[dimension] *= space.free_distance(bounds, dimension, probe) / probe;
  }
  return velocity;
}

}  // namespace

bool blocks_players(const Character& character) {
  return character.is_zombie() && character.is_alive() &&
         character.activity != Activity::tumbling && character.activity != Activity::downed;
}

Blockers::Blockers(const Motion& motion, const Grid& grid, const WorldSnapshot& seen,
                   const Rules& rules)
    : rules_(rules) {
  constexpr float against_him = 0.7F;  // As a share of the range.
  const BlockingRules& blocking = rules.player.blocking;
  if (blocking.block_range == 0) return;
  const Box own = motion.bounds(rules.body);
  const int vertical = dimension_of(motion.up);
  const Vec3 girth = flattened(Vec3(rules.body.radius), motion.up);
  const float farthest = std::max(blocking.block_range, 1.5F * blocking.crowd_depth);
  const Box around = own.grown(flattened(Vec3(farthest), motion.up) - girth);
  for (const Character* zombie : characters_in(grid, seen, around, rules.body)) {
    if (!blocks_players(*zombie)) continue;
    const Box its = bounds_of(*zombie, rules.body);
    const float shared_height = std::min(own.max[vertical], its.max[vertical]) -
                                std::max(own.min[vertical], its.min[vertical]);
    const float presence = ramp(shared_height, 0, fade_metres);
    // One with another up lies along his floor, so he meets the nearest point of its spine.
    const Vec3 spine = glm::min(glm::max(motion.position, its.min + girth), its.max - girth);
    const Vec3 way = flattened(spine - motion.position, motion.up);
    blockers_.push_back({way, presence * rules.of(zombie->zombie_kind).weight,
                         presence * ramp(glm::length(way) / blocking.block_range, 1, against_him)});
  }
  if (std::ranges::none_of(blockers_, [](const Blocker& each) { return each.closeness > 0; }))
    blockers_.clear();
}

void Blockers::hinder(Motion& motion, MoveIntent& intent, const Space& space) const {
  if (blockers_.empty()) return;
  const Vec3 moving = flattened(motion.velocity, motion.up);
  const Vec3 wished = intent.velocity;
  const float top_speed = std::max(glm::length(wished), glm::length(moving));
  // A limit and not a factor, which would compound from tick to tick.
  const Vec3 kept = approach(Vec3(0), moving, top_speed * free_share(moving, motion, space));
  motion.velocity += kept - moving;
  intent.velocity *= free_share(wished, motion, space);

  const float lost_speed = top_speed - std::max(glm::length(kept), glm::length(intent.velocity));
  const Vec3 slip = way_round(unit_or(wished, Vec3(0)), motion.up) *
                    (lost_speed * rules_.player.blocking.slip_share);
  intent.drift += slip * free_share(slip, motion, space);
}

float Blockers::Blocker::contact(Vec3 direction) const {
  constexpr float cosine_of_head_on = 0.5F;
  const float cosine = glm::dot(way, direction) / std::max(glm::length(way), fade_metres);
  return closeness * ramp(cosine, 0, cosine_of_head_on);
}

/// From 0 to 1. One that he touches resists with the weight of all who stand ahead of him, since
/// they leave it no room to give way.
float Blockers::free_share(Vec3 velocity, const Motion& motion, const Space& space) const {
  // More would make a great crowd stop him within one step, and out of its reach.
  constexpr float most_resistance = 2;
  const BlockingRules& blocking = rules_.player.blocking;
  const Vec3 direction = unit_or(along_walls(velocity, motion.bounds(rules_.body), space), Vec3(0));
  float contact = 0;
  float weight = 0;
  for (const Blocker& blocker : blockers_) {
    contact = std::max(contact, blocker.contact(direction));
    const Vec3 from_middle = blocker.way / blocking.crowd_depth - direction / 2.0F;
    weight += blocker.weight * std::max(1 - length_squared(from_middle), 0.0F) *
              ramp(glm::dot(blocker.way, direction), -fade_metres, fade_metres);
  }
  const float resistance = 1 - blocking.shoulder_share * (1 - weight / blocking.stopping_weight);
  return std::max(1 - contact * std::min(resistance, most_resistance), 0.0F);
}

/// Sideways, away from those that he runs into. It is at most 1 long.
Vec3 Blockers::way_round(Vec3 direction, Axis up) const {
  const Vec3 right = glm::cross(direction, direction_of(up));
  float rightwards = 0;
  for (const Blocker& blocker : blockers_) {
    rightwards -= blocker.contact(direction) *
                  std::clamp(glm::dot(blocker.way, right) / fade_metres, -1.0F, 1.0F);
  }
  return right * std::clamp(rightwards, -1.0F, 1.0F);
}

Vec3 push_from_players(PlayerId self, const Motion& motion, const WorldSnapshot& seen,
                       const BodyRules& body) {
  const Vec3 centre = centre_at(motion.position, motion.up, body);
  Vec3 push(0);
  for (const Character& other : player_characters(seen)) {
    if (other.id == self || !other.is_alive()) continue;
    const Vec3 apart = centre - centre_of(other, body);
    const float depth = 1 - glm::length(apart) / (2 * body.crowd_radius);
    if (depth <= 0) continue;
    // Two in the very same place part in opposite directions.
    const Vec3 parting = level_direction(Vec3(0), motion.up) * (self < other.id ? 1.0F : -1.0F);
    push += unit_or(flattened(apart, motion.up), parting) * depth;
  }
  return approach(Vec3(0), push, 1) * body.crowd_push;
}

}  // namespace zombs::levels
