#include "levels/physics/crowd.hpp"

#include <algorithm>
#include <cmath>

#include "levels/physics/crowd_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::levels {
namespace {

// These are parts of a pile's layer.
constexpr float shoulder_spread = 0.2F;  ///< Shoulders differ, so that a pile has no flat layers.
constexpr float step_height = 0.4F;      ///< A body is on shoulders that are this near its feet.
constexpr float sag = 0.3F;  ///< How much lower it stands at a carrier's edge than on its middle.
constexpr float vertical_reach = 1.24F;  ///< A little more than the highest shoulders.

/// How far above its feet a body carries another, as a part of a layer.
float shoulders_of(CharacterId id) {
  constexpr std::uint32_t golden_ratio = 0x9E37'79B9;
  const auto scattered = static_cast<std::int32_t>(id.bits() * golden_ratio);
  return 1 + static_cast<float>(scattered) * (shoulder_spread * 0x1p-31F);
}

/// A way for two bodies in the very same place to part, each opposite to the other's.
Vec3 parting_direction(CharacterId self, CharacterId other, Axis up) {
  constexpr std::uint32_t degrees_in_turn = 360;
  const auto degrees = static_cast<float>((self.bits() + other.bits()) * 137 % degrees_in_turn);
  return turned(level_direction(Vec3(0), up), up, radians(degrees)) * (self < other ? 1.0F : -1.0F);
}

enum class Layer { under, beside, over };

/// A neighbour that is less than a body's width away, as seen from above.
struct Touch {
  const Neighbour& other;
  Vec3 way;         ///< To it, level with the floor.
  float shoulders;  ///< How far above the body's own feet its shoulders are.
  Layer layer;
};

/// A prone body and an upright one never touch, so a crawler slips between a crowd's legs.
template <class Visitor>
void for_each_touch(CharacterId self, const Motion& motion, const WorldSnapshot& world,
                    const BodyRules& body, Posture posture, Visitor&& visitor) {
  const Vec3 centre = centre_at(motion.position, motion.up, body.of(posture));
  const Vec3 up = direction_of(motion.up);
  const Vec3 level = flattened(Vec3(1), motion.up);
  const float width = 2 * body.crowd_radius;
  const float reach = vertical_reach * body.pile_layer;
  const float step = step_height * body.pile_layer;
  const float own_shoulders = shoulders_of(self) * body.pile_layer;
  const Box near = Box::around(centre, level * width + glm::abs(up) * reach);
  CrowdBins(world.index, body).for_each_run(near, [&](std::span<const Neighbour> run) {
    for (const Neighbour& other : run) {
      const Vec3 way = (other.centre - centre) * level;
      if (length_squared(way) >= width * width || other.id == self) continue;
      const float rise = glm::dot(other.centre - centre, up);
      if (std::abs(rise) > reach || other.posture != posture) continue;
      const float shoulders = rise + shoulders_of(other.id) * body.pile_layer;
      visitor(Touch{other, way, shoulders,
                    shoulders <= step              ? Layer::under
                    : own_shoulders - rise <= step ? Layer::over
                                                   : Layer::beside});
    }
  });
}

bool can_pile(const Neighbour& other, Axis up) {
  return other.up == up && other.id.kind() == Kind::zombie && other.posture == Posture::upright &&
         other.activity != Activity::downed;
}

bool can_carry(const Neighbour& other, Axis up) {
  return can_pile(other, up) && other.activity != Activity::climbing;
}

/// Of two that are in each other's way, the one that is farther along their common course goes
/// first. So no two wait for each other, as they would in an arch across a door. Those who meet
/// head on, and those with nowhere to go, are shouldered aside.
bool has_right_of_way(const Neighbour& other, Vec3 towards, float in_front) {
  constexpr float least_lead = 0.2F;
  if (other.id.kind() == Kind::player) return true;
  return other.activity != Activity::idle && other.activity != Activity::downed &&
         in_front + glm::dot(towards, other.forward) > least_lead;
}

bool presses_from_behind(const Touch& touch, Vec3 towards, const Motion& motion,
                         const BodyRules& body) {
  constexpr float most_cosine = -0.3F;
  const bool is_level = touch.shoulders > (1 - step_height) * body.pile_layer;
  return glm::dot(towards, motion.forward) < most_cosine &&
         glm::dot(towards, touch.other.forward) < 0 && is_level &&
         can_carry(touch.other, motion.up);
}

}  // namespace

[[gnu::flatten]] CrowdContact crowd_contact(CharacterId self, const Motion& motion,
                                            const WorldSnapshot& world, const BodyRules& body,
                                            Posture posture) {
  const Vec3 left = glm::cross(direction_of(motion.up), motion.forward);
  constexpr float load_overlap = 0.25F;  // One that stands more to the side is no burden.
  const float per_width = 1 / (2 * body.crowd_radius);
  CrowdContact contact;
  for_each_touch(self, motion, world, body, posture, [&](const Touch& touch) {
    const Neighbour& other = touch.other;
    const float distance = glm::length(touch.way);
    const float overlap = 1 - distance * per_width;
    if (touch.layer == Layer::under) {
      if (!can_carry(other, motion.up)) return;
      const float floor = touch.shoulders - sag * body.pile_layer * (1 - overlap) * (1 - overlap);
      contact.floor = ++contact.carriers == 1 ? floor : std::max(contact.floor, floor);
      contact.to_carriers += touch.way;
      return;
    }
    if (touch.layer == Layer::over) {
      contact.is_laden |= overlap > load_overlap && can_pile(other, motion.up);
      return;
    }
    const Vec3 towards =
        distance > 0 ? touch.way / distance : -parting_direction(self, other.id, motion.up);
    const float in_front = glm::dot(towards, motion.forward);
    contact.overlap += overlap;
    contact.push -= towards * overlap;
    contact.is_beside_climber |= other.activity == Activity::climbing;
    contact.is_backed |= presses_from_behind(touch, towards, motion, body);
    if (in_front <= 0) return;
    contact.aside += (glm::dot(towards, left) < 0 ? overlap : -overlap) * in_front;
    if (has_right_of_way(other, towards, in_front)) contact.ahead += overlap * in_front;
    if (can_carry(other, motion.up)) contact.step_up = std::max(contact.step_up, touch.shoulders);
  });
  contact.push = approach(Vec3(0), contact.push, 1) * body.crowd_push;
  return contact;
}

std::vector<ZombieId> supported_by(CharacterId self, const Motion& motion, bool is_on_pile,
                                   const WorldSnapshot& world, const BodyRules& body) {
  std::vector<ZombieId> supported;
  for_each_touch(self, motion, world, body, Posture::upright, [&](const Touch& touch) {
    const bool leans = is_on_pile && touch.layer == Layer::beside;
    if ((leans || touch.layer == Layer::over) && can_pile(touch.other, motion.up))
      supported.push_back(ZombieId::from(touch.other.id));
  });
  return supported;
}

}  // namespace zombs::levels
