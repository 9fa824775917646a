#include "levels/format/level_faults.hpp"

#include <algorithm>

namespace zombs::levels {
namespace {

std::string one_to_a_line(const std::vector<LevelFault>& faults) {
  std::string lines;
  for (const LevelFault& fault : faults) lines.append(lines.empty() ? "" : "\n").append(fault.text);
  if (faults.size() == FaultList::most_kept) lines += "\nand perhaps more";
  return lines;
}

}  // namespace

void FaultList::add(const Value& within, SourceLocation place, std::string_view cause) {
  if (faults_.size() == most_kept) return;
  faults_.push_back({located(within.source ? *within.source : "level", place, cause), place.line});
}

bool FaultList::passes(const Value& subject, EntryRef owner, const std::function<void()>& check) {
  try {
    check();
    return true;
  } catch (const BadInput& error) {
    if (faults_.size() < most_kept) faults_.push_back({error.what(), subject.place.line, owner});
    return false;
  }
}

std::vector<LevelFault> FaultList::sorted() const {
  std::vector<LevelFault> faults = faults_;
  std::ranges::stable_sort(faults, {}, &LevelFault::line);
  return faults;
}

FaultyLevel::FaultyLevel(const std::vector<LevelFault>& faults)
    : BadInput("level", "has faults"), lines_(one_to_a_line(faults)) {}

}  // namespace zombs::levels
