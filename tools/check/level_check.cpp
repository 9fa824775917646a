#include "tools/check/level_check.hpp"

#include <optional>

#include "actors/game/director/placement.hpp"
#include "levels/format/unknown_sounds.hpp"
#include "levels/solvability/solvability.hpp"

namespace zombs::check {

std::string LevelProblem::in_words() const {
  return located(file, {line, column}, (fatal ? "" : "warning: ") + cause);
}

LevelReport check_floors(std::span<const app::LevelFile> floors, const Rules& rules) {
  LevelReport report;
  std::optional<std::vector<Item>> carried;
  levels::EarlierFlags flags;
  for (const auto& [source, level] : floors) {
    const std::optional<SpawnPlayer> start =
        game::director::first_start(*level, level->plan().mode, rules);
    if (!start) source.at("layers").reject("there is nowhere for a body to stand");
    const levels::Solvability solvability = levels::check_solvability(
        *level, *start, carried.value_or(levels::access_items_of(*start, rules)), rules, flags);
    carried = solvability.carried_on;
    flags = solvability.flags;
    ++report.floors;
    report.objectives += level->plan().objectives.size();
    for (const levels::Finding& finding : solvability.findings) {
      const SourceLocation place = source.at(finding.list).items.at(finding.index).place;
      report.problems.push_back(
          {*source.source, place.line, place.column, finding.cause, finding.is_fatal});
      report.ok &= !finding.is_fatal;
    }
    for (const auto& [owner, cause] : levels::unknown_sounds(level->plan(), rules.sounds)) {
      const SourceLocation place = source.at(owner.list).items.at(owner.index).place;
      report.problems.push_back({*source.source, place.line, place.column, cause, false});
    }
    if (!report.ok) break;  // What a player brings to the later floors is not known.
  }
  return report;
}

}  // namespace zombs::check
