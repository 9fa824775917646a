#include "actors/bot/bot.hpp"

#include "levels/queries.hpp"

namespace zombs {
namespace {

std::optional<Errand> fetch_medkit(const Figure& self, const std::optional<Errand>& under_way,
                                   const Context& context) {
  const BotRules& rules = context.rules().bot;
  if (self.health >= rules.heal_below) return std::nullopt;
  std::optional<Errand> nearest;
  float least = rules.medkit_range;
  for (const PickupStatus& pickup : context.world().pickups) {
    if (pickup.item != Item::medkit) continue;
    const Errand errand{pickup.position, true};
    // The way there may well lead out of range first.
    if (errand == under_way) return errand;
    const float distance = glm::distance(pickup.position, self.position);
    if (distance >= least) continue;
    nearest = errand;
    least = distance;
  }
  return nearest;
}

Errand errand_for(const ObjectivePlan& objective, const Context& context) {
  for (const PickupStatus& pickup : context.world().pickups) {
    if (objective.deed == Deed::take && objective.covers(pickup.position)) {
      return {pickup.position, true};
    }
  }
  for (const Doorway& doorway : context.level().doorways()) {
    if (objective.deed == Deed::open && objective.covers(doorway.position)) {
      return {doorway.position, true};
    }
  }
  return {objective.position};
}

}  // namespace

void Bot::handle(const StartBot& start, const Context& context) {
  mode = start.mode;
  hands.player = start.player;
  context.subscribe(Topic::ticks);
}

void Bot::handle(const Tick& /*tick*/, const Context& context) {
  const Figure* self = find_figure(context.world(), hands.player);
  const PlayerStatus* status = find_player(context.world(), hands.player);
  if (self == nullptr || status == nullptr || !self->is_alive()) return;

  std::optional<Intent> intent = fighter.fight(*self, *status, hands, context);
  if (intent) {
    navigator.forget_route();  // A fight ends somewhere else than it began.
  } else if (const std::optional<Errand> errand = choose_errand(*self, context)) {
    intent = navigator.travel(*errand, *self, *status, hands, context);
  }
  hands.perform(intent.value_or(Intent{}), *self, status->pitch, context);
}

void Bot::handle(const RouteFound& found, const Context& /*context*/) {
  navigator.take_route(found.points);
  if (found.points.empty()) roaming_to.reset();
}

void Bot::handle(const RouteEnded& /*ended*/, const Context& /*context*/) {
  navigator.forget_route();
}

std::optional<Errand> Bot::choose_errand(const Figure& self, const Context& context) {
  const WorldSnapshot& world = context.world();
  if (const auto medkit = fetch_medkit(self, navigator.errand, context)) return medkit;
  if (mode != Mode::story || !world.objective) return roam(self, context);
  if (world.outcome != Outcome::running) return std::nullopt;
  return errand_for(context.level().plan().objectives.at(*world.objective), context);
}

std::optional<Errand> Bot::roam(const Figure& self, const Context& context) {
  const Grid& grid = context.level().grid();
  if (!roaming_to || glm::distance(*roaming_to, self.position) < context.rules().player.reach) {
    // One try in a tick soon finds a place.
    const Cell cell = grid.cell_of(static_cast<int>(context.random().below(grid.cell_count())));
    roaming_to.reset();
    if (context.level().graph().can_stand(cell, self.up)) roaming_to = grid.floor_of(cell, self.up);
  }
  return roaming_to ? std::optional(Errand{*roaming_to}) : std::nullopt;
}

}  // namespace zombs
