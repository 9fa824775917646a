#include "actors/zombie/brain.hpp"

#include "actors/zombie/senses.hpp"
#include "levels/queries.hpp"

namespace zombs {

void Brain::think(const Motion& motion, const ZombieRules& rules, const Context& context) {
  const WorldSnapshot& world = context.world();
  if (const Figure* seen =
          relentless ? nearest_player(motion, world) : spot_player(motion, rules, context)) {
    hunt(PlayerId::from(seen->id), rules, context);
  }
  const Figure* quarry = living_prey(world);
  if (context.tick() >= gives_up_at || (mind == Mind::hunting && quarry == nullptr)) {
    change_mind(Mind::idle, {}, context);
  } else if (quarry != nullptr) {
    plan_chase(*quarry, motion, rules, context);
  }
  const Ticks since = std::exchange(heard_until, world.tick);
  if (mind == Mind::hunting) return;
  if (const Noise* noise = hear_noise(motion, since, context)) {
    curiosity = noise->position;
    gives_up_at = context.tick() + rules.patience_ticks;
    change_mind(Mind::investigating, {}, context.because(noise->cause));
    ask_for_route(motion, context.because(noise->cause));
  }
}

void Brain::hunt(PlayerId player, const ZombieRules& rules, const Context& context) {
  gives_up_at = context.tick() + rules.patience_ticks;
  change_mind(Mind::hunting, player, context);
}

void Brain::take_route(const std::vector<Vec3>& points, const Context& context) {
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

std::optional<Vec3> Brain::destination(const Motion& motion, const Context& context) {
  if (mind == Mind::investigating) {
    return route.advance(motion, context.space(), context.rules().body);
  }
  const Figure* quarry = living_prey(context.world());
  if (quarry == nullptr) return std::nullopt;
  const RouteField* field = charging ? nullptr : find_field(context.world(), prey);
  if (field == nullptr) return quarry->position;
  return follow_field(context.level(), *field, motion.position, motion.up)
      .value_or(quarry->position);
}

void Brain::change_mind(Mind next, PlayerId next_prey, const Context& context) {
  if (mind == next && prey == next_prey) return;
  mind = next;
  prey = next_prey;
  charging = false;
  route = {};
  context.emit(MindChanged{mind, prey});
}

void Brain::plan_chase(const Figure& quarry, const Motion& motion, const ZombieRules& rules,
                       const Context& context) {
  const Vec3 way = flattened(quarry.position - motion.position, motion.up);
  charging = length_squared(way) <= rules.charge_range * rules.charge_range &&
             context.space().free_fraction(motion.bounds(context.rules().body), way) == 1;
  if (!charging && find_field(context.world(), prey) == nullptr) {
    context.send(the_pathfinder, ShareRoutes{prey});
  }
}

}  // namespace zombs
