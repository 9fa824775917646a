#include "levels/physics/body_parts.hpp"

#include <algorithm>
#include <cmath>

namespace zombs::levels {
namespace {

/// A point in a body's own terms, in metres from its feet.
struct BodyOffset {
  float ahead = 0;
  float right = 0;
  float height = 0;

  float from_spine() const { return std::sqrt(ahead * ahead + right * right); }
  Side side() const { return right > 0 ? Side::right : Side::left; }
};

BodyOffset offset_from(const Character& character, Vec3 point) {
  const Vec3 way = point - character.position;
  const Vec3 up = direction_of(character.up);
  return {glm::dot(way, character.forward), glm::dot(way, glm::cross(character.forward, up)),
          glm::dot(way, up)};
}

/// Where a ray comes nearest to the upright through a body, within `range` of its start.
Vec3 nearest_to_spine(const Character& character, Vec3 from, Vec3 direction, float range) {
  const Vec3 level = flattened(direction, character.up);
  const float closing = glm::dot(character.position - from, level);
  if (closing <= 0) return from;
  return from + direction * std::min(closing / length_squared(level), range);
}

/// `near` is on the ray before it reaches `aim`. Of two limbs in line, the nearer is hit.
BodySpot limb_at(const Character& victim, Vec3 near, Vec3 aim, const BodyRules& body) {
  const BodyOffset spot = offset_from(victim, aim);
  const Side side = offset_from(victim, (near + aim) / 2.0F).side();
  if (!victim.is_prone() && spot.height < body.leg_height) return {BodyPart::leg, side};
  if (spot.from_spine() <= body.trunk_radius) return {};
  const bool trails = victim.is_prone() && spot.ahead < -body.trunk_radius;
  return {trails ? BodyPart::leg : BodyPart::arm, side};
}

float neck_height(const Character& character, const BodyRules& body) {
  return body.of(character.posture).eye_height - body.head_radius;
}

}  // namespace

BodySpot spot_shot(const Character& victim, Vec3 entry, Vec3 direction, const BodyRules& body) {
  // The range keeps a shot from above in the shoulders that it meets.
  return limb_at(victim, entry, nearest_to_spine(victim, entry, direction, 2 * body.radius), body);
}

BodySpot spot_swung_at(const Character& victim, Vec3 eyes, Vec3 view, const BodyRules& body) {
  const Vec3 aim = nearest_to_spine(victim, eyes, view, 2 * body.height);
  const BodyOffset spot = offset_from(victim, aim);
  if (spot.height >= neck_height(victim, body) && spot.from_spine() <= body.radius)
    return {BodyPart::head, std::nullopt};
  return limb_at(victim, approach(aim, eyes, body.radius), aim, body);
}

BodySpot spot_blasted(const Character& victim, Vec3 blast, const BodyRules& body) {
  const BodyOffset spot = offset_from(victim, blast);
  if (spot.height - neck_height(victim, body) > spot.from_spine())
    return {BodyPart::head, std::nullopt};
  const bool is_by_legs = victim.is_prone() ? spot.ahead < 0 : spot.height < body.leg_height;
  return {is_by_legs ? BodyPart::leg : BodyPart::arm, spot.side()};
}

Side side_towards(Vec3 direction, Vec3 forward, Axis up) {
  const float ahead = glm::dot(direction, forward);
  const float right = glm::dot(direction, glm::cross(forward, direction_of(up)));
  if (std::abs(right) > std::abs(ahead)) return right > 0 ? Side::right : Side::left;
  return ahead < 0 ? Side::back : Side::front;
}

}  // namespace zombs::levels
