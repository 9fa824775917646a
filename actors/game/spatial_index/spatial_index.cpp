#include "actors/game/spatial_index/spatial_index.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "levels/physics/character_index.hpp"

namespace zombs::game::spatial_index {

void SpatialIndex::handle(const StartSpatialIndex& /*start*/, const bus::Context& context) {
  context.spawn<Kind::world_state>(StartWorldState{});
}

void SpatialIndex::handle(const PublishSnapshot& command, const bus::Context& context) {
  // A script may send this too, but it cannot replace the world: the last snapshot then stays.
  const SnapshotDraft draft = context.handled().from == the_bus ? command.draft : nullptr;
  if (draft)
    levels::index_characters(context.floors()[draft->chapter.floor]->grid(), *draft,
                             context.rules().body);
  context.send(the_bus, SnapshotPublished{draft});
}

void SpatialIndex::handle(const FindNearby& request, const bus::Context& context) {
  if (request.radius < 0) return context.refuse("a radius cannot be negative");
  const BodyRules& body = context.rules().body;
  const auto distance_to = [&](const Character* character) {
    return glm::distance(character->position, request.position);
  };
  // The margin keeps rounding from losing a character whose feet are exactly at the radius.
  const levels::Box bounds =
      levels::Box::around(request.position, Vec3(request.radius + body.radius));
  std::vector<const Character*> nearby =
      levels::characters_in(context.level().grid(), context.world(), bounds, body);
  std::erase_if(nearby, [&](const Character* each) { return distance_to(each) > request.radius; });
  std::ranges::stable_sort(nearby, {}, distance_to);

  NearbyFound found;
  for (const Character* character : nearby) found.actors.push_back(character->id);
  context.reply(std::move(found));
}

}  // namespace zombs::game::spatial_index
