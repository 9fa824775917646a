#include "actors/bot/navigator.hpp"

#include "levels/queries.hpp"

namespace zombs {

Intent Navigator::travel(const Errand& wanted, const Figure& self, const PlayerStatus& status,
                         Hands& hands, const Context& context) {
  const Rules& rules = context.rules();
  const WorldSnapshot& world = context.world();
  if (context.tick() >= checks_at) {
    const bool stuck = glm::distance(self.position, checked_position) < rules.body.radius;
    if (stuck && !waiting) forget_route();
    checked_position = self.position;
    checks_at = context.tick() + ticks_per_second;
  }
  if (errand != wanted) {
    errand = wanted;
    waiting = true;
    context.send(
        the_pathfinder,
        FindRoute{
            .from = self.position, .to = wanted.position, .up = self.up, .keys = status.keys});
  }

  const Motion motion{.position = self.position, .forward = self.forward, .up = self.up};
  const std::optional<Vec3> next = route.advance(motion, context.space(), rules.body);
  if (!next && waiting) return {};
  const Vec3 heading = heading_towards(motion, next.value_or(wanted.position));

  if (const std::optional<Usable> usable = find_usable(context.level(), world, self, rules)) {
    const auto door =
        door_ahead(context.level(), world, self.position, heading, rules.player.reach);
    const auto usable_door = DoorId::from(usable->id);
    const bool would_shut = usable_door && world.doors[usable_door.number() - 1].open;
    const bool is_wanted = wanted.use && usable->position == wanted.position && !would_shut;
    if (is_wanted || (door && door_id(*door) == usable->id)) hands.tap(Action::interact, context);
  }
  return {.gaze = heading, .stride = heading};
}

}  // namespace zombs
