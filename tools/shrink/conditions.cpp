#include "tools/shrink/conditions.hpp"

#include <spdlog/spdlog.h>

#include "tools/scenario/trial.hpp"

namespace zombs {
namespace {

/// What goes wrong in a try is the point of it, and not news.
class QuietLog {
public:
  QuietLog() { spdlog::set_level(std::max(level_, spdlog::level::err)); }
  QuietLog(const QuietLog&) = delete;
  QuietLog& operator=(const QuietLog&) = delete;
  ~QuietLog() { spdlog::set_level(level_); }

private:
  spdlog::level::level_enum level_ = spdlog::get_level();
};

Condition first_tick_that(std::function<bool(const Trial&)> holds, Runtime& runtime,
                          const DataFolder& data) {
  return [holds = std::move(holds), &runtime, &data](const Value& table) -> std::optional<Ticks> {
    const QuietLog quiet;
    try {
      const Scenario scenario = read_scenario(table, data);
      for (Trial trial(scenario, scenario.seeds.front(), runtime); trial.step();) {
        if (holds(trial)) return trial.tick();
      }
    } catch (const BadInput&) {
      // Too much was taken from it.
    }
    return std::nullopt;
  };
}

}  // namespace

Condition meets_its_expectations(Runtime& runtime, const DataFolder& data) {
  return first_tick_that([](const Trial& trial) { return trial.meets_expectations(); }, runtime,
                         data);
}

Condition breaks(Invariant invariant, Runtime& runtime, const DataFolder& data) {
  const auto has_broken = [invariant](const Trial& trial) {
    return trial.violation() && trial.violation()->invariant == invariant;
  };
  return first_tick_that(has_broken, runtime, data);
}

}  // namespace zombs
