#pragma once

#include <optional>

#include "messages/codec/value.hpp"
#include "messages/values/values.hpp"
#include "tools/scenario/scenario_run.hpp"

namespace zombs::shrink {

/// What a scenario must keep doing while it is shrunk. It keeps references to its arguments.
class Condition {
public:
  /// The scenario must break the invariant `broken` or, if there is none, meet its expectations.
  Condition(std::optional<scenario::Invariant> broken, bus::Runtime& runtime,
            const app::DataFolder& data)
      : broken_(broken), runtime_(runtime), data_(data) {}

  /// The first tick in which the condition holds. There is none if the scenario is invalid, or if
  /// it has wasted a send or a fault by then, because `zombs test` would fail it for that.
  std::optional<Ticks> met_at(const Value& scenario) const;

  /// Removes the sends and faults that are wasted by that tick, and returns `met_at` of what is
  /// left.
  std::optional<Ticks> tidy(Value& scenario) const;

private:
  struct Occurrence {
    Ticks tick = 0;
    std::vector<scenario::WastedEntry> wasted;
  };

  std::optional<Occurrence> run(const Value& table) const;

  std::optional<scenario::Invariant> broken_;
  bus::Runtime& runtime_;
  const app::DataFolder& data_;
};

/// Makes a scenario's table as small as it can while it still meets the condition, which it does at
/// `met_at`. It removes ticks, sends, things, keys, rows and columns of the level, and the pauses
/// between sends, and gives up after `tries` attempts. The expectations stay as they are.
Value shrunk(Value scenario, Ticks met_at, const Condition& condition, int tries);

}  // namespace zombs::shrink
