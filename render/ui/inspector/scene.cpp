#include "render/ui/inspector/scene.hpp"

#include <algorithm>

#include "levels/navigation/route.hpp"
#include "levels/physics/queries.hpp"
#include "messages/codec/read.hpp"

namespace zombs::render::ui {

Address actor_at(const InspectedScene& scene, float x, float y) {
  constexpr float pickup_metres = 0.3F;
  constexpr float leeway_metres = 0.05F;
  const scene::CameraView& view = scene.view;
  const Vec3 way =
      view.ahead + (view.right() * (x * view.aspect) + view.above * y) * view.half_height;
  const levels::Line line{view.position, view.position + way * view.far_metres};
  const bool is_in_a_wall = scene.level.grid().is_solid(scene.level.grid().cell_at(view.position));
  float nearest =
      is_in_a_wall
          ? 1
          : scene.level.space(scene.world).trace(line).value_or(levels::Contact{1}).fraction;
  Address found;
  const auto consider = [&](Address actor, const levels::Box& box) {
    const float fraction = levels::first_contact(line, box.grown(Vec3(leeway_metres)))
                               .value_or(levels::Contact{1})
                               .fraction;
    // The camera may be in the player's head.
    if (fraction == 0 || fraction >= nearest) return;
    nearest = fraction;
    found = actor;
  };
  for (const Character& character : scene.world.characters)
    consider(character.id, levels::bounds_of(character, scene.rules.body));
  for (const PickupStatus& pickup : scene.world.pickups) {
    consider(pickup.id, levels::Box::around(pickup.position, Vec3(pickup_metres)));
  }
  for (std::size_t i = 0; i < std::min(scene.world.doors.size(), scene.level.doorways().size());
       ++i) {
    if (!scene.world.doors[i].open)
      consider(scene.world.doors[i].id, scene.level.doorways()[i].box);
  }
  return found;
}

std::vector<Vec3> intended_way(const InspectedScene& scene, const Character& character,
                               const Value& state) {
  constexpr std::size_t most_points = 200;
  const Value& mind = state.find("brain") != nullptr ? state.at("brain") : state;
  std::vector<Vec3> points{character.position};
  const Value* prey = mind.find("prey");
  const Character* quarry =
      prey != nullptr ? levels::find_character(scene.world, decode<Address>(*prey)) : nullptr;
  if (quarry == nullptr) {
    const levels::Route route =
        mind.find("route") != nullptr ? decode<levels::Route>(mind.at("route")) : levels::Route();
    std::transform(route.points_reversed.rbegin(), route.points_reversed.rend(),
                   std::back_inserter(points), [](const auto& point) { return point.position; });
    return points;
  }
  const auto hunted = PlayerId::from(quarry->id);
  const RouteField* field =
      levels::find_field(scene.world, scene.rules.of(character.zombie_kind).gait == Gait::climb
                                          ? Chase{hunted, Gait::climb}
                                          : Chase{hunted, Gait::walk, character.up});
  std::optional<Waypoint> next = Waypoint{character.position, character.up};
  while (field != nullptr && !mind.at("charging").as_boolean() && points.size() < most_points) {
    next = levels::follow_field(scene.level, *field, next->position, next->up, scene.world.scenery)
               .next;
    if (!next || next->position == points.back()) break;
    points.push_back(next->position);
  }
  points.push_back(quarry->position);
  return points;
}

}  // namespace zombs::render::ui
