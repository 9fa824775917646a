#include "tools/cli/commands/level_check.hpp"

#include <fmt/core.h>

#include "actors/game/director/placement.hpp"
#include "levels/navigation/proof.hpp"
#include "messages/codec/json.hpp"

namespace zombs {
namespace {

struct LevelProblem {
  std::string file;
  std::int32_t line = 0;
  std::int32_t column = 0;
  std::string cause;
  bool fatal = true;
  ZOMBS_FIELDS(file, line, column, cause, fatal)
};

struct LevelReport {
  bool ok = true;
  std::uint32_t floors = 0;
  std::uint32_t objectives = 0;
  std::vector<LevelProblem> problems;
  ZOMBS_FIELDS(ok, floors, objectives, problems)
};

}  // namespace

ExitStatus run(const LevelCheckOptions& options, const Invocation& invocation) {
  LevelReport report;
  std::optional<std::vector<Item>> carried;
  for (const auto& [source, level] : invocation.data.floor_files(options.level)) {
    const std::optional<SpawnPlayer> start = first_start(*level, level->plan().mode);
    if (!start) source.at("layers").reject("there is nowhere for a body to stand");
    const Proof proof =
        prove(*level, *start, carried.value_or(means_of(*start)), *invocation.data.rules());
    carried = proof.carried_on;
    ++report.floors;
    report.objectives += level->plan().objectives.size();
    for (const Finding& finding : proof.findings) {
      const Place place = source.at(finding.list).items.at(finding.index).place;
      report.problems.push_back(
          {*source.source, place.line, place.column, finding.cause, finding.is_fatal});
      report.ok &= !finding.is_fatal;
      fmt::print(
          stderr, "{}\n",
          located(*source.source, place, (finding.is_fatal ? "" : "warning: ") + finding.cause));
    }
    if (!report.ok) break;  // What a player brings to the later floors is not known.
  }
  if (invocation.json) {
    fmt::print("{}\n", to_json(report));
  } else if (report.ok) {
    fmt::print("{}: every key and objective can be reached in order (floors: {}, objectives: {})\n",
               printable(options.level), report.floors, report.objectives);
  }
  return report.ok ? ExitStatus::success : ExitStatus::check_failed;
}

}  // namespace zombs
