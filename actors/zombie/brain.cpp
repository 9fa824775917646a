#include "actors/zombie/brain.hpp"

#include "actors/zombie/senses.hpp"
#include "levels/queries.hpp"

namespace zombs {

void Brain::think(const Motion& motion, const Context& context) {
  const WorldSnapshot& world = context.world();
  if (const Figure* seen =
          relentless ? nearest_player(motion, world) : spot_player(motion, kind, context)) {
    hunt(PlayerId::from(seen->id), context);
  }
  const Figure* quarry = living_prey(world);
  if (context.tick() >= gives_up_at || (mind == Mind::hunting && quarry == nullptr)) {
    change_mind(Mind::idle, {}, context);
  } else if (quarry != nullptr) {
    plan_chase(*quarry, motion, context);
  }
  const Ticks since = std::exchange(heard_until, world.tick);
  if (mind == Mind::hunting) return;
  if (const Noise* noise = hear_noise(motion, kind, since, context)) {
    curiosity = noise->position;
    gives_up_at = context.tick() + context.rules().zombie(kind).patience_ticks;
    change_mind(Mind::investigating, {}, context.because(noise->cause));
    ask_for_route(motion, context.because(noise->cause));
  }
}

void Brain::hunt(PlayerId player, const Context& context) {
  gives_up_at = context.tick() + context.rules().zombie(kind).patience_ticks;
  change_mind(Mind::hunting, player, context);
}

void Brain::take_route(const std::vector<Waypoint>& points, const Context& context) {
  if (mind != Mind::investigating) return;
  route = Route::through(points);
  if (points.empty()) change_mind(Mind::idle, {}, context);
}

void Brain::ask_for_route(const Motion& motion, const Context& context) const {
  if (mind != Mind::investigating) return;
  context.send(the_pathfinder, FindRoute{motion.position, curiosity, motion.up});
}

const Figure* Brain::living_prey(const WorldSnapshot& world) const {
  const Figure* figure = prey ? find_figure(world, prey) : nullptr;
  return figure != nullptr && figure->is_alive() ? figure : nullptr;
}

std::optional<Waypoint> Brain::destination(const Motion& motion, const Context& context) {
  if (mind == Mind::investigating) {
    return route.advance(motion, context.space(), context.rules().body.of(kind));
  }
  const Figure* quarry = living_prey(context.world());
  if (quarry == nullptr) return std::nullopt;
  const Waypoint straight_on{quarry->position, motion.up};
  const RouteField* field = charging ? nullptr : find_field(context.world(), chase(motion));
  if (field == nullptr) return straight_on;
  return follow_field(context.level(), *field, motion.position, motion.up).value_or(straight_on);
}

Chase Brain::chase(const Motion& motion) const {
  return kind == ZombieKind::crawler ? Chase{prey, Gait::climb}
                                     : Chase{prey, Gait::walk, motion.up};
}

void Brain::change_mind(Mind next, PlayerId next_prey, const Context& context) {
  if (mind == next && prey == next_prey) return;
  mind = next;
  prey = next_prey;
  charging = false;
  route = {};
  context.emit(MindChanged{mind, prey});
}

void Brain::plan_chase(const Figure& quarry, const Motion& motion, const Context& context) {
  const BodyRules body = context.rules().body.of(kind);
  const Vec3 apart =
      centre_of(quarry, context.rules().body) - centre_at(motion.position, motion.up, body);
  const Vec3 way = flattened(apart, motion.up);
  const float range = context.rules().zombie(kind).charge_range;
  // A crawler that is not level with its prey has climbing to do.
  const bool is_level =
      kind != ZombieKind::crawler || glm::length(apart - way) < context.rules().body.eye_height;
  charging = is_level && length_squared(way) <= range * range &&
             context.space().free_fraction(motion.bounds(body), way) == 1 &&
             context.space().has_floor(motion.position, way, motion.up);
  if (!charging && find_field(context.world(), chase(motion)) == nullptr) {
    context.send(the_pathfinder, ShareRoutes{chase(motion)});
  }
}

}  // namespace zombs
