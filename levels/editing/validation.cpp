#include "levels/editing/validation.hpp"

#include "levels/format/level_file.hpp"
#include "levels/format/unknown_sounds.hpp"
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

LevelProblem problem_from(const InputFault& fault, const Value& file) {
  LevelProblem problem{fault.text, Severity::fault, ref_to(fault.owner.list, fault.owner.index)};
  if (!problem.entity) return problem;
  const auto is_at_fault = [&](const Value& value) {
    return fault.text.starts_with(located(nameless, value.place, ""));
  };
  const Value& entity = file.at(fault.owner.list).items.at(fault.owner.index);
  problem.field = path_where(entity, is_at_fault).value_or(FieldPath());
  return problem;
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
  for (const auto& [owner, cause] : levels::unknown_sounds(report.level->plan(), rules.sounds)) {
    const SourceLocation place = file.at(owner.list).items.at(owner.index).place;
    report.problems.push_back(
        {located(nameless, place, cause), Severity::warning, ref_to(owner.list, owner.index)});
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

std::string LevelProblem::cause() const {
  std::string rest = text;
  // The place and the key each end with a colon, and have no space.
  for (std::size_t end = 0;
       (end = rest.find(' ')) != std::string::npos && end > 0 && rest[end - 1] == ':';)
    rest.erase(0, end + 1);
  return rest;
}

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
    for (const InputFault& fault : checked.faults)
      report.problems.push_back(problem_from(fault, file));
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
