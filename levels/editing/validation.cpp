#include "levels/editing/validation.hpp"

#include "levels/format/level_file.hpp"
#include "levels/solvability/solvability.hpp"
#include "messages/codec/toml.hpp"

namespace zombs::editing {
namespace {

using Severity = LevelProblem::Severity;

/// With this as the file's name, a problem reads "line:12:3: ...".
constexpr const char* nameless = "line";

std::optional<EntityRef> ref_to(std::string_view list, std::size_t index) {
  const std::optional<EntityKind> kind = kind_of_list(list);
  return kind ? std::optional(EntityRef{*kind, index}) : std::nullopt;
}

void add_findings(ValidationReport& report, const Value& file, const Rules& rules) {
  const levels::Solvability solvability = levels::check_solvability(
      *report.level, *report.start, levels::access_items_of(*report.start, rules), rules);
  for (const levels::Finding& finding : solvability.findings) {
    const SourceLocation place = file.at(finding.list).items.at(finding.index).place;
    report.problems.push_back({located(nameless, place, finding.cause),
                               finding.is_fatal ? Severity::dead_end : Severity::warning,
                               ref_to(finding.list, finding.index)});
  }
}

void check_next(ValidationReport& report, const Value& file, const std::filesystem::path& folder,
                const ValidationContext& game) {
  const std::string& next = report.level->plan().next;
  if (next.empty()) return;
  try {
    game.find_level(next, folder);
  } catch (const BadInput&) {
    report.problems.push_back(
        {located(nameless, file.at("next").place, "next: there is no level '" + next + "'"),
         Severity::dead_end});
  }
}

}  // namespace

ValidationReport validate_revision(const LevelRevision& revision,
                                   const std::filesystem::path& folder,
                                   const ValidationContext& game) {
  ValidationReport report{revision, revision.text()};
  try {
    const Value file = parse_toml(report.text, nameless);
    const levels::CheckedLevel checked = levels::check_level_file(file, *game.rules);
    report.level = checked.level;
    report.start = game.first_start(*report.level);
    report.areas = walking_areas(*report.level);
    for (const InputFault& fault : checked.faults) {
      report.problems.push_back(
          {fault.text, Severity::fault, ref_to(fault.owner.list, fault.owner.index)});
    }
    check_next(report, file, folder, game);
    if (!report.start) {
      report.problems.push_back({"There is nowhere for a body to stand yet. Draw a room."});
      return report;
    }
    report.access = access_by_keys(*report.level, report.start->position);
    if (checked.faults.empty()) add_findings(report, file, *game.rules);
  } catch (const BadInput& error) {
    report.problems.push_back({error.what()});
  }
  return report;
}

}  // namespace zombs::editing
