#include "actors/game/bot/bot.hpp"

#include <algorithm>

#include "actors/game/bot/close_combat.hpp"
#include "actors/game/bot/crowds.hpp"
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

  if (character->activity == Activity::held) {
    navigator.forget_route();
    return hands.perform(struggle(self, hands, context), self, context);
  }
  const Threats threats = Threats::to(self, context);
  Intent intent = decide(threats, self, context);
  if (!self.is_meek) {
    if (!navigator.escape) defend(intent, threats, self, hands, context);
    if (threats.are_roused()) use_supplies(threats, self, hands, context);
  }
  hands.perform(intent, self, context);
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

Intent Bot::decide(const Threats& threats, const OwnPlayer& self, const bus::Context& context) {
  if (!self.is_meek && !navigator.escape) consider_hook(threats, self, context);
  std::optional<Intent> intent = navigator.carry_on_escape(self, hands, context);
  if (!self.is_meek) {
    if (!intent) intent = throw_gravity_bomb(threats, self, hands, context);
    if (!intent && !threats.are_hunting()) intent = stalk(onwards, self, hands, context);
    if (!intent) intent = fight(threats, self, context);
  }
  if (!intent) return travel(threats, self, context);
  navigator.forget_route();  // A fight ends somewhere else than it began.
  return *intent;
}

/// Where it has somewhere to get to, it hooks only past a crowd in its way.
void Bot::consider_hook(const Threats& threats, const OwnPlayer& self,
                        const bus::Context& context) {
  if (!self.has_hook() || !levels::motion_of(self.character).on_ground ||
      context.tick() % self.skill.reaction_ticks != 0) {
    return;
  }
  std::optional<Axis> up;
  if (must_stay(self, context)) {
    up = way_out_by_hook(threats, self, context);
  } else if (threats.block(onwards, self, context)) {
    up = way_over_by_hook(onwards, self, context);
  }
  if (up) navigator.escape = Escape::by_hook(*up, context);
}

std::optional<Intent> Bot::fight(const Threats& threats, const OwnPlayer& self,
                                 const bus::Context& context) {
  if (!should_run(threats, self, context)) return fighter.fight(threats, self, hands, context);
  Threats foes = threats;
  foes.keep_those_in_the_way(onwards, self, context);
  const std::optional<Intent> intent = fighter.fight(foes, self, hands, context);
  // It stops only for what is close ahead, since it could not get away backwards.
  const Character& character = self.character;
  const bool stops =
      intent && foes.count_within(context.rules().bot.close_range * 0.7F, character.position) > 0 &&
      (character.up != levels::level_up || glm::dot(intent->gaze, onwards) > 0);
  return stops ? intent : std::nullopt;
}

Intent Bot::travel(const Threats& threats, const OwnPlayer& self, const bus::Context& context) {
  const Rules& rules = context.rules();
  const bool is_hunted = threats.are_roused();
  const bool is_pressed =
      is_hunted && threats.count_within(rules.bot.close_range, self.character.position) > 0;
  Intent way;
  if (is_pressed && !self.is_meek && must_stay(self, context)) {
    constexpr float turning_factor = 0.8F;
    way.gaze = way.stride = threats.way_out(rules.bot.close_range, turning_factor, self, context);
  } else if (const std::optional<Errand> errand = choose_errand(self, is_hunted, context)) {
    way = navigator.travel(*errand, self, hands, context);
    if (way.stride != Vec3(0)) onwards = way.stride;
  }
  if (!levels::motion_of(self.character).on_ground) return way;
  way.sneak = threats.could_be_overheard && !threats.are_hunting() && !self.is_meek;
  // It saves its breath for a shove, and for when they are close.
  way.sprint = is_hunted && !way.sneak &&
               (is_pressed || self.status.stamina > 2 * rules.player.shove.stamina);
  return way;
}

/// It runs when it is outnumbered or on a wall, unless the objective keeps it where it is, a crowd
/// blocks the way or a friend is held.
bool Bot::should_run(const Threats& threats, const OwnPlayer& self, const bus::Context& context) {
  if (traits_of(context.world().contest.mode).bot_tactics != BotTactics::flee) return false;
  const bool is_outnumbered = threats.zombies.size() >= context.rules().bot.too_many ||
                              context.world().chapter.awareness == Awareness::frenzy;
  if (is_outnumbered) runs_until = context.tick() + 3 * ticks_per_second;
  return !must_stay(self, context) && !threats.block(onwards, self, context) &&
         !should_stand(threats, self, context) && held_friend(self, context) == nullptr &&
         (context.tick() < runs_until || self.character.up != levels::level_up);
}

std::optional<Errand> Bot::choose_errand(const OwnPlayer& self, bool is_hunted,
                                         const bus::Context& context) {
  if (const Character* held = self.is_meek ? nullptr : held_friend(self, context))
    return Errand{held->position, held->up};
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
