#include "actors/game/bot/navigator.hpp"

#include "levels/physics/queries.hpp"

namespace zombs::game::bot {
namespace {

/// A wall ahead takes a jump and a hook forward. An edge takes a step off it, sideways, so that
/// the face below is within a hook's reach as it goes by.
Intent change_surface(const Waypoint& point, const levels::Motion& motion, const OwnPlayer& self,
                      Hands& hands, const bus::Context& context) {
  const BodyRules& body = context.rules().body;
  const Vec3 out = levels::direction_of(point.up);
  const float clear_of_it = glm::dot(motion.position - point.position, out);
  const bool is_over_edge = levels::lies_over_edge(motion, point) ||
                            (!motion.on_ground && clear_of_it < 4 * body.radius &&
                             glm::dot(motion.velocity, levels::direction_of(motion.up)) < -1);
  if (!is_over_edge) {
    hands.hook_for(point.up, self.character, context);
    return {.gaze = -out, .stride = levels::heading_towards(motion, point.position)};
  }
  const Vec3 along = glm::cross(out, levels::direction_of(motion.up));
  const float height = glm::dot(levels::centre_of(self.character, body) - point.position,
                                levels::direction_of(motion.up));
  if (!motion.on_ground && clear_of_it > 0 && height < context.level().grid().cell_metres() / 2) {
    hands.hook_for(point.up, self.character, context);
  }
  return {.gaze = glm::dot(along, motion.forward) < 0 ? -along : along,
          .stride = levels::heading_towards(motion, point.position + out * (3 * body.radius))};
}

void use_what_is_wanted(const Errand& wanted, Vec3 heading, const OwnPlayer& self, Hands& hands,
                        const bus::Context& context) {
  const WorldSnapshot& world = context.world();
  const std::optional<levels::Usable> usable =
      levels::find_usable(context.level(), world, self.character, self.status.kit, context.rules());
  if (!usable) return;
  const auto door = levels::door_ahead(context.level(), world,
                                       levels::centre_of(self.character, context.rules().body),
                                       heading, context.rules().player.reach);
  const DoorStatus* usable_door = levels::find_door(world, usable->id);
  const bool would_shut = usable_door != nullptr && usable_door->open;
  const bool is_wanted = wanted.use && usable->position == wanted.position && !would_shut;
  // What lies beside a door may have to be picked up before the door is the nearest thing.
  const bool is_in_the_way =
      door && (world.doors[*door].id == usable->id || usable->id.kind() == Kind::pickup);
  if (is_wanted || is_in_the_way || (wanted.use && usable->id.kind() == Kind::pickup))
    hands.tap(Action::interact, context);
}

}  // namespace

Intent Navigator::travel(const Errand& wanted, const OwnPlayer& self, Hands& hands,
                         const bus::Context& context) {
  if (is_stuck(wanted, self, context)) escape = Escape::plan(self, context);
  return follow_route(wanted, self, hands, context);
}

std::optional<Intent> Navigator::carry_on_escape(const OwnPlayer& self, Hands& hands,
                                                 const bus::Context& context) {
  if (!escape) return std::nullopt;
  const std::optional<Intent> intent = escape->carry_out(self, hands, context);
  if (!intent) escape.reset();
  forget_route();
  return intent;
}

/// Where no route leads from, there is little point in waiting for one to work.
bool Navigator::is_stuck(const Errand& wanted, const OwnPlayer& self, const bus::Context& context) {
  constexpr Ticks patience_ticks = 3 * ticks_per_second;
  constexpr Ticks patience_off_graph_ticks = ticks_per_second;
  const levels::Motion motion = levels::motion_of(self.character);
  const float reach = context.rules().player.reach;
  const bool has_arrived =
      motion.up == wanted.up && glm::distance(motion.position, wanted.position) < reach;
  if (has_arrived || glm::distance(motion.position, stalled_at) > reach) {
    stalled_at = motion.position;
    stalled_ticks = 0;
  }
  if (++stalled_ticks < patience_off_graph_ticks ||
      (stalled_ticks < patience_ticks && (!motion.on_ground || is_on_graph(motion, context)))) {
    return false;
  }
  stalled_ticks = 0;
  return true;
}

Intent Navigator::follow_route(const Errand& wanted, const OwnPlayer& self, Hands& hands,
                               const bus::Context& context) {
  const BodyRules& body = context.rules().body;
  const levels::Motion motion = levels::motion_of(self.character);
  if (context.tick() >= checks_at) {
    if (glm::distance(motion.position, checked_position) < 2 * body.radius && !waiting)
      forget_route();
    checked_position = motion.position;
    checks_at = context.tick() + ticks_per_second;
  }
  if (errand != wanted) ask_for_route(wanted, self, context);

  const std::optional<Waypoint> next = route.advance(motion, context.space(), body);
  if (!next && waiting) return {};
  const Waypoint point = next.value_or(Waypoint{wanted.position, motion.up});
  const float off_level =
      std::abs((point.position - motion.position)[levels::dimension_of(motion.up)]);
  const float cell = context.level().grid().cell_metres();
  const bool astray = point.up == levels::opposite(motion.up) ||
                      off_level > (point.up == motion.up ? cell / 2 : cell);
  if (next && astray && motion.on_ground) forget_route();
  if (point.up != motion.up) return change_surface(point, motion, self, hands, context);

  const Vec3 heading = levels::heading_towards(motion, point.position);
  use_what_is_wanted(wanted, heading, self, hands, context);
  const bool is_there =
      !next && !wanted.use && glm::distance(motion.position, wanted.position) < body.radius;
  return is_there ? Intent{} : Intent{.gaze = heading, .stride = heading};
}

void Navigator::ask_for_route(const Errand& wanted, const OwnPlayer& self,
                              const bus::Context& context) {
  errand = wanted;
  route = {};
  waiting = true;
  const Vec3 off_surface = levels::direction_of(wanted.up) * context.rules().body.radius;
  context.send(the_pathfinder,
               FindRoute{self.character.position, wanted.position + off_surface, self.character.up,
                         self.has_hook() ? Gait::climb : Gait::walk, self.status.kit.keys,
                         self.has_hook() ? wanted.up : self.character.up});
}

}  // namespace zombs::game::bot
