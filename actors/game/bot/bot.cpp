#include "actors/game/bot/bot.hpp"

#include <algorithm>

#include "levels/physics/objectives.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::bot {
namespace {

Errand errand_for(const levels::ObjectivePlan& objective, const bus::Context& context) {
  const levels::Level& level = context.level();
  for (const PickupStatus& pickup : context.world().pickups) {
    if (asks_for(objective, pickup.item, pickup.position, level))
      return {pickup.position, pickup.up, true};
  }
  if (objective.deed == levels::ObjectiveKind::open)
    return {level.doorways()[levels::targets_of(objective, level).at(0)].position, levels::level_up,
            true};
  return {objective.position, objective.up, objective.deed == levels::ObjectiveKind::use};
}

bool must_stay(const OwnPlayer& self, const bus::Context& context) {
  const std::optional<std::uint32_t> index = context.world().objective;
  if (!index) return true;
  const levels::ObjectivePlan& objective = context.level().plan().objectives.at(*index);
  return objective.deed == levels::ObjectiveKind::wait ||
         (objective.deed == levels::ObjectiveKind::escort &&
          objective.covers(self.character.position));
}

/// A bot sits through a scene, but never makes a person do so.
bool keeps_others_waiting(PlayerId player, const Staging& staging) {
  return staging.is_in_scene() && !staging.is_skipping() && !staging.scene->skippers.empty() &&
         std::ranges::count(staging.scene->skippers, player) == 0;
}

}  // namespace

void Bot::handle(const StartBot& start, const bus::Context& context) {
  skill = start.skill;
  hands.player = start.player;
  context.subscribe(Topic::ticks);
  context.subscribe(Topic::story);
}

void Bot::handle(const Tick& /*tick*/, const bus::Context& context) {
  const Character* character = levels::find_character(context.world(), hands.player);
  const PlayerStatus* status = levels::find_player(context.world(), hands.player);
  const PersonStatus* person = levels::find_person(context.world(), hands.player);
  if ((person != nullptr && !person->is_away) || (has_played && character == nullptr))
    return context.despawn();
  if (character == nullptr || status == nullptr) return;
  has_played = true;
  const OwnPlayer self{*character, *status, context.rules().bot.at(skill), skill == Skill::meek,
                       Arsenal::of(status->kit, context.rules())};
  const Staging& staging = context.world().staging;
  if (keeps_others_waiting(hands.player, staging)) hands.tap(Action::jump, context);
  if (!character->is_alive() || context.world().outcome != Outcome::running ||
      staging.is_in_scene()) {
    navigator.forget_route();
    return hands.perform({}, self, context);
  }

  Threats threats = Threats::to(self, context);
  const bool is_hunted = std::ranges::any_of(
      threats.zombies, [](const Character* zombie) { return zombie->activity != Activity::idle; });
  const bool runs = should_run(threats, self, context);
  if (runs) threats.keep_those_in_the_way(onwards, self, context);
  std::optional<Intent> intent =
      self.is_meek ? std::nullopt : fighter.fight(threats, self, hands, context);
  const bool fights_on_the_run =
      intent && runs && character->up == levels::level_up && glm::dot(intent->gaze, onwards) < 0;
  if (intent && !fights_on_the_run) {
    navigator.forget_route();  // A fight ends somewhere else than it began.
  } else if (const std::optional<Errand> errand = choose_errand(self, is_hunted, context)) {
    const Intent way = navigator.travel(*errand, self, hands, context);
    if (way.stride != Vec3(0)) onwards = way.stride;
    if (!intent) intent = way;
    intent->stride = way.stride;
    intent->sprint = is_hunted && levels::motion_of(*character).on_ground;
    // It backs away from nearby zombies even while the objective is to wait.
    const float safe_distance = context.rules().bot.close_range;
    if (is_hunted && !self.is_meek && must_stay(self, context) &&
        threats.count_within(safe_distance, character->position) > 0) {
      intent->stride = threats.way_out(self, context);
    }
  }
  if (is_hunted && !self.is_meek) use_supplies(threats, self, hands, context);
  hands.perform(intent.value_or(Intent{}), self, context);
}

void Bot::handle(const RouteFound& found, const bus::Context& /*context*/) {
  navigator.take_route(found.points);
  if (!found.points.empty()) return;
  roaming_to.reset();
  scavenger.give_up();
}

void Bot::handle(const FloorEntered& /*event*/, const bus::Context& /*context*/) {
  *this = {.skill = skill, .hands = hands, .has_played = has_played};
}

void Bot::handle(const PlayerJoined& event, const bus::Context& context) {
  if (event.player != hands.player) return;
  hands.let_go(context);
  context.despawn();
}

void Bot::handle(const RouteEnded& /*ended*/, const bus::Context& /*context*/) {
  navigator.forget_route();
}

/// It runs when it is outnumbered or on a wall, unless the objective keeps it where it is.
bool Bot::should_run(const Threats& threats, const OwnPlayer& self, const bus::Context& context) {
  constexpr std::size_t too_many = 4;
  if (traits_of(context.world().contest.mode).bot_tactics != BotTactics::flee) return false;
  const bool is_outnumbered =
      threats.zombies.size() >= too_many || context.world().chapter.awareness == Awareness::frenzy;
  if (is_outnumbered) runs_until = context.tick() + 3 * ticks_per_second;
  return !must_stay(self, context) &&
         (context.tick() < runs_until || self.character.up != levels::level_up);
}

std::optional<Errand> Bot::choose_errand(const OwnPlayer& self, bool is_hunted,
                                         const bus::Context& context) {
  if (const auto pickup = scavenger.choose(self, is_hunted, context)) return pickup;
  const std::optional<std::uint32_t> objective = context.world().objective;
  if (!objective) return roam(self, context);
  return errand_for(context.level().plan().objectives.at(*objective), context);
}

std::optional<Errand> Bot::roam(const OwnPlayer& self, const bus::Context& context) {
  constexpr int tries_in_a_tick = 8;
  const levels::Grid& grid = context.level().grid();
  if (roaming_to &&
      glm::distance(roaming_to->position, self.character.position) < context.rules().player.reach) {
    roaming_to.reset();
  }
  for (int i = 0; i < tries_in_a_tick && !roaming_to; ++i) {
    const Cell cell = grid.cell_of(static_cast<int>(context.random().below(grid.cell_count())));
    const Axis up = self.has_hook()
                        ? levels::all_axes[context.random().below(levels::all_axes.size())]
                        : self.character.up;
    if (context.level().graph().can_stand(cell, up)) roaming_to = {grid.floor_of(cell, up), up};
  }
  return roaming_to;
}

}  // namespace zombs::game::bot
