#include "levels/solvability/trigger_findings.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "levels/solvability/trigger_loops.hpp"

namespace zombs::levels {
namespace {

std::string unmet_in_words(const FlagCondition& condition, const FlagRanges& flags) {
  return fmt::format("its only_if never holds, since '{}' {}", condition.flag(),
                     flags.in_words(condition.flag()));
}

/// For a trigger that does not fire in a forecast.
std::string why_not_fired(const Trigger& trigger, const TriggerForecast& forecast) {
  if (const FlagCondition* unmet = forecast.flags().first_unmet(trigger.only_if))
    return unmet_in_words(*unmet, forecast.flags());
  return fmt::format("nothing brings about the {} that it waits for",
                     trigger.when.pattern.type().name);
}

std::optional<std::string> why_idle(const Trigger& trigger, std::size_t index,
                                    const TriggerForecast& forecast) {
  const FlagRanges& flags = forecast.flags();
  if (!forecast.can_fire(index)) return "can never fire: " + why_not_fired(trigger, forecast);
  if (trigger.chance == 0) return "never sends anything: its chance is 0";
  for (const Send& send : trigger.sends) {
    if (const FlagCondition* own = flags.first_unmet(send.only_if))
      return fmt::format("never sends its {}: {}", send.type->name, unmet_in_words(*own, flags));
  }
  return std::nullopt;
}

std::string title_of(const Trigger& trigger, const TriggerPlan& plan) {
  return plan.id.empty() ? trigger.name : fmt::format("'{}'", trigger.name);
}

}  // namespace

std::set<std::string> flags_set_in(const TriggerSet& set, const KindNames& kinds) {
  std::set<std::string> flags;
  for (const Trigger& trigger : set.triggers) {
    for (const Send& send : trigger.sends) {
      if (const std::optional<Value> flag = known_field(send, "flag", trigger.when, kinds))
        flags.insert(flag->text);
    }
  }
  return flags;
}

void add_trigger_findings(const FloorVisit& visit, const Playthrough& sure,
                          const std::set<std::string>& set_flags, std::vector<Finding>& findings) {
  const LevelPlan& plan = visit.level.plan();
  for (std::size_t i = 0; i < plan.flags.size(); ++i) {
    if (set_flags.contains(plan.flags[i])) continue;
    findings.push_back(
        {"flags", i,
         fmt::format(
             "nothing sets the flag '{}', on this floor or on an earlier one that was checked",
             plan.flags[i]),
         false});
  }
  if (plan.triggers.empty()) return;

  // The triggers of the objectives come after the file's own, and are reported as objectives.
  const auto triggers = std::span(triggers_of(visit.level).triggers).first(plan.triggers.size());
  const Playthrough play(visit, {.is_lucky = true, .admits_anything = true});
  for (std::size_t i = 0; i < triggers.size(); ++i) {
    const auto opens_the_way = [&](const Send& send) {
      return can_open_the_way(send, triggers[i].when, visit.rules);
    };
    // Beyond a dead end nothing fires, so only those that may be its cause are worth a line.
    const bool may_be_cause =
        !sure.is_finished() && std::ranges::any_of(triggers[i].sends, opens_the_way);
    if (!play.is_finished() && !may_be_cause) continue;
    std::optional<std::string> why = why_idle(triggers[i], i, play.triggers());
    if (!why && may_be_cause && !sure.triggers().can_fire(i))
      why = "cannot be counted on: " + why_not_fired(triggers[i], sure.triggers());
    if (why)
      findings.push_back(
          {"triggers", i, title_of(triggers[i], plan.triggers[i]) + " " + *why, false});
  }
  for (const std::vector<std::size_t>& loop : endless_loops_in(triggers, visit.rules.names)) {
    std::vector<std::string> titles;
    titles.reserve(loop.size());
    for (const std::size_t i : loop) titles.push_back(title_of(triggers[i], plan.triggers[i]));
    const std::string own = titles.front();
    titles.erase(titles.begin());
    findings.push_back(
        {"triggers", loop.front(),
         fmt::format(
             "{} sets itself off without end{}{}, so the game will stop it; give it a delay", own,
             titles.empty() ? "" : " through ", fmt::join(titles, " and ")),
         false});
  }
}

}  // namespace zombs::levels
