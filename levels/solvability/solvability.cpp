#include "levels/solvability/solvability.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "levels/solvability/playthrough.hpp"
#include "levels/solvability/trigger_findings.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::levels {
namespace {

std::string lack_of(const Exploration& exploration, const LevelPlan& plan, const Rules& rules) {
  std::string lack;
  for (const Item item : access_items_in(rules)) {
    const bool matters = brings_hook(item, rules)
                             ? !exploration.can_climb()
                             : std::ranges::count(plan.doors, item, &DoorPlan::lock) > 0;
    if (matters && !exploration.has(item))
      lack.append(lack.empty() ? "; by then he has no " : " or ").append(rules.names.of(item));
  }
  return lack;
}

/// An outlook for each way in which the seed can decide the `one_of`s that may open the way. There
/// is none if they are too many to try.
std::vector<Outlook> every_choice_in(const TriggerSet& set, const Rules& rules) {
  constexpr std::size_t most_outlooks = 64;
  std::vector<Outlook> outlooks(1);
  for (std::size_t index = 0; index < set.triggers.size(); ++index) {
    const Trigger& trigger = set.triggers[index];
    const auto matters = [&](const Send& send) {
      return can_open_the_way(send, trigger.when, rules) ||
             send.type->is_accepted_by(Kind::triggers);
    };
    const auto chosen_sends = std::span(trigger.sends).subspan(trigger.always.end);
    if (trigger.one_of.size() < 2 || std::ranges::none_of(chosen_sends, matters)) continue;
    if (outlooks.size() * trigger.one_of.size() > most_outlooks) return {};
    for (Outlook outlook : std::exchange(outlooks, {})) {
      for (std::size_t choice = 0; choice < trigger.one_of.size(); ++choice) {
        outlook.choices[index] = choice;
        outlooks.push_back(outlook);
      }
    }
  }
  return outlooks;
}

/// Chance counts for nothing, unless the level can be finished however it falls.
std::unique_ptr<Playthrough> play_without_luck(const FloorVisit& visit) {
  auto sure = std::make_unique<Playthrough>(visit, Outlook{});
  if (sure->is_finished()) return sure;
  for (const Outlook& outlook : every_choice_in(triggers_of(visit.level), visit.rules)) {
    if (outlook.choices.empty()) break;
    sure = std::make_unique<Playthrough>(visit, outlook);
    if (!sure->is_finished()) break;
  }
  return sure;
}

void add_unreached_things(const FloorVisit& visit, const Playthrough& play,
                          std::vector<Finding>& findings) {
  const LevelPlan& plan = visit.level.plan();
  const std::vector<Item> access_items = access_items_in(visit.rules);
  for (std::size_t i = 0; i < plan.pickups.size(); ++i) {
    const SpawnPickup& pickup = plan.pickups[i];
    const bool is_access_item = std::ranges::count(access_items, pickup.item) > 0;
    // If an objective cannot be met, most of the level is unreachable, and reporting each pickup
    // would be noise.
    if ((!play.is_finished() && !is_access_item) ||
        play.reach().can_get_at(pickup.position, pickup.up))
      continue;
    findings.push_back(
        {"pickups", i,
         fmt::format("a player cannot reach this {}", visit.rules.names.of(pickup.item)),
         is_access_item});
  }
  for (std::size_t i = 0; i < plan.survivors.size() && play.is_finished(); ++i) {
    if (!play.reach().can_find(plan.survivors[i]))
      findings.push_back({"survivors", i, "a player cannot find this survivor", false});
  }
}

}  // namespace

std::vector<Item> access_items_of(const SpawnPlayer& start, const Rules& rules) {
  std::vector<Item> carried;
  for (const Item item : access_items_in(rules)) {
    const std::optional<WeaponKind> weapon = rules.of(item).weapon;
    const bool is_worn = weapon && std::ranges::count(start.weapons, *weapon) > 0;
    if (is_worn || std::ranges::count(start.items, item) > 0) carried.push_back(item);
  }
  return carried;
}

Solvability check_solvability(const Level& level, const SpawnPlayer& start,
                              const std::vector<Item>& carried, const Rules& rules,
                              const EarlierFlags& flags) {
  const LevelPlan& plan = level.plan();
  const FloorVisit visit{level, start, carried, flags.values, rules};
  const Outlook lucky{.is_lucky = true};
  const std::unique_ptr<Playthrough> play = play_without_luck(visit);
  Solvability solvability{.carried_on = carried, .flags = {play->triggers().flags(), flags.set}};
  solvability.flags.values.settle();
  solvability.flags.set.merge(flags_set_in(triggers_of(level), rules.names));

  std::string lack = lack_of(play->reach(), plan, rules);
  if (!play->is_finished() && !plan.triggers.empty() && Playthrough(visit, lucky).is_finished())
    lack = " in every game: the way depends on a trigger's chance or one_of";
  for (const std::size_t index : play->unmet_objectives()) {
    solvability.findings.push_back(
        {"objectives", index,
         fmt::format("a player cannot meet '{}'{}", plan.objectives[index].text, lack)});
  }
  add_unreached_things(visit, *play, solvability.findings);
  add_trigger_findings(visit, *play, solvability.flags.set, solvability.findings);
  if (!play->is_finished()) return solvability;

  for (const Item item : access_items_in(rules)) {
    if (std::ranges::count(carried, item) > 0 || !play->reach().has(item)) continue;
    if (!Playthrough(visit, lucky, item).is_finished()) solvability.carried_on.push_back(item);
  }
  return solvability;
}

}  // namespace zombs::levels
