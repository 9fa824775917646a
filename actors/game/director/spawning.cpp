#include "actors/game/director/spawning.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::director {

std::optional<Vec3> free_place_near(const GroundPose& wanted, const levels::Space& space,
                                    const BodyRules& body, std::size_t most_places,
                                    const std::function<bool(const levels::Box&)>& is_taken) {
  constexpr float radii_apart = 2.5F;
  const Vec3 up = levels::direction_of(wanted.up);
  const Vec3 ahead = levels::direction_of(
      levels::nearest_axis(levels::level_direction(wanted.forward, wanted.up)));
  const Vec3 right = glm::cross(ahead, up);
  const float stride = radii_apart * body.radius;
  const auto place_of = [&](Vec3 steps) { return wanted.position + steps * stride; };
  const auto bounds_at = [&](Vec3 steps) {
    return levels::Box::standing(place_of(steps), wanted.up, body.radius, body.height);
  };
  const auto has_ground = [&](Vec3 steps) {
    return !space.is_clear(place_of(steps) + up * body.radius,
                           place_of(steps) - up * body.radius / 2.0F);
  };

  // Breadth first, in whole steps. The place ahead comes last, since it blocks the view.
  std::vector<Vec3> reached{Vec3(0)};
  for (std::size_t i = 0; i < std::min(reached.size(), most_places); ++i) {
    const Vec3 here = reached[i];
    if (!is_taken(bounds_at(here))) return place_of(here);
    for (const Vec3 step : {right, -right, -ahead, ahead}) {
      // A start may be in the air, and then so are the places beside it.
      if (std::ranges::count(reached, here + step) == 0 &&
          space.free_fraction(bounds_at(here), step * stride) == 1 &&
          (has_ground(here + step) || !has_ground(here))) {
        reached.push_back(here + step);
      }
    }
  }
  return std::nullopt;
}

std::span<const RecentSpawns::Spawn> RecentSpawns::now(const bus::Context& context) const {
  return std::span(spawns).first(tick == context.tick() ? spawns.size() : 0);
}

const RecentSpawns::Spawn* RecentSpawns::of(PlayerId player, const bus::Context& context) const {
  const Spawn* last = nullptr;
  for (const Spawn& each : now(context)) {
    if (each.player == player) last = &each;
  }
  return last;
}

void RecentSpawns::add(Spawn spawn, const bus::Context& context) {
  if (std::exchange(tick, context.tick()) != context.tick()) spawns.clear();
  spawns.push_back(std::move(spawn));
}

bool RecentSpawns::is_occupied(const GroundPose& pose, const bus::Context& context) const {
  const BodyRules& body = context.rules().body;
  return is_taken(levels::Box::standing(pose.position, pose.up, body.radius, body.height), true,
                  context);
}

SpawnPlayer RecentSpawns::made_room_at(SpawnPlayer start, const bus::Context& context) const {
  // In a horde the search is short, because it is better to spawn among zombies beside an ally than
  // alone at the horde's far edge.
  constexpr std::size_t most_places_in_a_horde = 24;
  const BodyRules& body = context.rules().body;
  const std::optional<Vec3> feet = context.level().standing_place(start.position, start.up, body);
  if (!feet) return start;
  // At the game's start the snapshot has no doors yet.
  const std::vector<DoorStatus> doors =
      context.world().tick == 0 ? context.level().initial_doors() : context.world().doors;
  const SceneryStatus& scenery =
      context.world().tick == 0 ? context.level().initial_scenery() : context.world().scenery;
  const auto look = [&](bool minds_zombies, std::size_t most_places) {
    return free_place_near(
        {*feet, start.forward, start.up}, context.level().space(doors).with(scenery), body,
        most_places,
        [&](const levels::Box& bounds) { return is_taken(bounds, minds_zombies, context); });
  };
  const std::optional<Vec3> place = look(true, most_places_in_a_horde);
  start.position = place ? *place : look(false, most_places_for_players).value_or(*feet);
  return start;
}

bool RecentSpawns::is_taken(const levels::Box& bounds, bool minds_zombies,
                            const bus::Context& context) const {
  const BodyRules& body = context.rules().body;
  const auto is_in_the_way = [&](const Character* character) {
    return minds_zombies || character->is_player();
  };
  const auto enters_there = [&](const Spawn& each) {
    return levels::overlap(
        bounds, levels::Box::standing(each.pose.position, each.pose.up, body.radius, body.height));
  };
  return std::ranges::any_of(now(context), enters_there) ||
         std::ranges::any_of(
             levels::characters_in(context.level().grid(), context.world(), bounds, body),
             is_in_the_way);
}

}  // namespace zombs::game::director
