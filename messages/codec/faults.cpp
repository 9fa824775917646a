#include "messages/codec/faults.hpp"

#include <algorithm>

namespace zombs {
namespace {

std::string one_to_a_line(const std::vector<InputFault>& faults) {
  std::string lines;
  for (const InputFault& fault : faults) lines.append(lines.empty() ? "" : "\n").append(fault.text);
  if (faults.size() == FaultList::most_kept) lines += "\nand perhaps more";
  return lines;
}

}  // namespace

void FaultList::add(const Value& within, SourceLocation place, std::string_view cause) {
  if (faults_.size() == most_kept) return;
  faults_.push_back(
      {located(within.source ? *within.source : "a value", place, cause), place.line});
}

bool FaultList::passes(const Value& subject, EntryRef owner, const std::function<void()>& check) {
  try {
    check();
    return true;
  } catch (const BadInput& error) {
    // Kinds that inherit a faulty value would each report it.
    const bool is_known = std::ranges::count(faults_, error.what(), &InputFault::text) > 0;
    if (faults_.size() < most_kept && !is_known)
      faults_.push_back({error.what(), subject.place.line, owner});
    return false;
  }
}

std::vector<InputFault> FaultList::sorted() const {
  std::vector<InputFault> faults = faults_;
  std::ranges::stable_sort(faults, {}, &InputFault::line);
  return faults;
}

FaultyInput::FaultyInput(const std::vector<InputFault>& faults)
    : BadInput("the input", "has faults"), lines_(one_to_a_line(faults)) {}

}  // namespace zombs
