#pragma once

#include <optional>

#include "tools/scenario/trial.hpp"

namespace zombs {

/// What a scenario has to go on doing while it is shrunk. It keeps references to its arguments.
class Condition {
public:
  /// To break that invariant or, with none, to meet its expectations.
  Condition(std::optional<Invariant> broken, Runtime& runtime, const DataFolder& data)
      : broken_(broken), runtime_(runtime), data_(data) {}

  /// The first tick in which it holds, if the scenario can be run at all and by then has wasted no
  /// send or fault, for which `zombs test` would fail it.
  std::optional<Ticks> met_at(const Value& scenario) const;

  /// Takes out the sends and faults that are wasted by then, and returns `met_at` of what is left.
  std::optional<Ticks> tidy(Value& scenario) const;

private:
  struct Occurrence {
    Ticks tick = 0;
    std::vector<WastedEntry> wasted;
  };

  std::optional<Occurrence> run(const Value& table) const;

  std::optional<Invariant> broken_;
  Runtime& runtime_;
  const DataFolder& data_;
};

}  // namespace zombs
