#include "levels/physics/objectives.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs::levels {
namespace {

Vec3 just_above(Vec3 position, Axis up) {
  return position + direction_of(up) * Space::tolerance;
}

/// It stops just short, because a place may be on the very face of a wall.
Line line_to_place(Vec3 from, const ObjectivePlan& objective) {
  return {from, approach(just_above(objective.position, objective.up), from, Space::tolerance)};
}

template <class Entity>
std::vector<std::uint32_t> targets_among(const std::vector<Entity>& entities,
                                         const ObjectivePlan& objective, const Level& level) {
  std::vector<std::uint32_t> in_view;
  std::vector<std::pair<float, std::uint32_t>> hidden;
  for (std::uint32_t i = 0; i < entities.size(); ++i) {
    const Entity& entity = entities[i];
    Axis up = level_up;
    if constexpr (requires { entity.up; }) up = entity.up;
    if (lies_at(entity.position, up, objective, level)) {
      in_view.push_back(i);
    } else if (objective.covers(entity.position)) {
      hidden.emplace_back(length_squared(entity.position - objective.position), i);
    }
  }
  if (in_view.empty() && !hidden.empty()) return {std::ranges::min(hidden).second};
  return in_view;
}

}  // namespace

bool sees_place(const Character& character, const ObjectivePlan& objective, const Level& level,
                const WorldSnapshot& world, const BodyRules& body) {
  const Line line = line_to_place(centre_of(character, body), objective);
  for (std::size_t i = 0; i < world.doors.size(); ++i) {
    const Box& door = level.doorways()[i].box;
    const bool is_the_place = overlap(door, Sphere{line.to});
    if (!world.doors[i].open && !is_the_place && first_contact(line, door)) return false;
  }
  for (std::uint32_t i = 0; i < level.openings().size(); ++i) {
    if (is_whole(world.scenery.breakables, i) && first_contact(line, level.openings()[i].box))
      return false;
  }
  return !level.walls().trace(line);
}

bool has_reached(const Character& character, const ObjectivePlan& objective, const Level& level,
                 const WorldSnapshot& world, const BodyRules& body) {
  return character.up == objective.up && objective.covers(character.position) &&
         sees_place(character, objective, level, world, body);
}

bool lies_at(Vec3 position, Axis up, const ObjectivePlan& objective, const Level& level) {
  return objective.covers(position) &&
         !level.walls().trace(line_to_place(just_above(position, up), objective));
}

std::vector<std::uint32_t> targets_of(const ObjectivePlan& objective, const Level& level) {
  switch (objective.deed) {
    case ObjectiveKind::take: return targets_among(level.plan().pickups, objective, level);
    case ObjectiveKind::open: return targets_among(level.doorways(), objective, level);
    case ObjectiveKind::find: return targets_among(level.plan().survivors, objective, level);
    case ObjectiveKind::reach:
    case ObjectiveKind::use:
    case ObjectiveKind::wait:
    case ObjectiveKind::escort: break;
  }
  return {};
}

bool asks_for(const ObjectivePlan& objective, Item item, Vec3 position, const Level& level) {
  return objective.deed == ObjectiveKind::take && objective.covers(position) &&
         std::ranges::any_of(targets_of(objective, level), [&](std::uint32_t index) {
           const SpawnPickup& pickup = level.plan().pickups[index];
           return pickup.item == item && pickup.position == position;
         });
}

bool finds(const Character& player, Vec3 position, const Space& space, const Rules& rules) {
  const BodyRules& body = rules.body;
  return glm::distance(centre_of(player, body), centre_at(position, level_up, body)) <=
             rules.survivor.found_within &&
         space.is_clear(eyes_at(position, level_up, body), head_of(player, body).centre);
}

}  // namespace zombs::levels
