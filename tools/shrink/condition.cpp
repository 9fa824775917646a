#include "tools/shrink/condition.hpp"

#include <algorithm>
#include <functional>

#include <spdlog/spdlog.h>

namespace zombs {
namespace {

/// Silences warnings while it lives, because an attempt is expected to go wrong.
class QuietLog {
public:
  QuietLog() { spdlog::set_level(std::max(level_, spdlog::level::err)); }
  QuietLog(const QuietLog&) = delete;
  QuietLog& operator=(const QuietLog&) = delete;
  ~QuietLog() { spdlog::set_level(level_); }

private:
  spdlog::level::level_enum level_ = spdlog::get_level();
};

}  // namespace

std::optional<Ticks> Condition::met_at(const Value& scenario) const {
  const std::optional<Occurrence> found = run(scenario);
  return found && found->wasted.empty() ? std::optional(found->tick) : std::nullopt;
}

std::optional<Ticks> Condition::tidy(Value& scenario) const {
  std::optional<Occurrence> found = run(scenario);
  if (!found) return std::nullopt;
  if (found->wasted.empty()) return found->tick;
  std::ranges::sort(found->wasted, std::greater(),
                    [](const WastedEntry& each) { return each.entry.index; });
  for (const auto& [entry, cause] : found->wasted) {
    std::vector<Value>& list = scenario.find(entry.list)->items;
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(entry.index));
  }
  return met_at(scenario);
}

std::optional<Condition::Occurrence> Condition::run(const Value& table) const try {
  const QuietLog quiet;
  const Scenario scenario = read_scenario(table, data_);
  for (Trial trial(scenario, scenario.seeds.front(), runtime_); trial.step();) {
    const std::optional<Violation>& violation = trial.violation();
    if (broken_ ? violation && violation->invariant == broken_
                : trial.unmet_expectations().empty()) {
      return Occurrence{trial.tick(), trial.wasted_entries()};
    }
  }
  return std::nullopt;
} catch (const BadInput&) {
  return std::nullopt;  // The scenario has been shrunk until it is invalid.
}

}  // namespace zombs
