#pragma once

#include <optional>

#include "actors/bus/bus.hpp"
#include "tools/scenario/expectation.hpp"
#include "tools/scenario/test_result.hpp"

namespace zombs::scenario {

/// One `[[check]]` of a scenario: what an actor's state must be at the end of a tick.
class StateCheck {
public:
  /// Throws BadInput.
  StateCheck(const Value& table, const ScenarioDefaults& defaults);

  Ticks tick() const { return tick_; }
  /// Call it when `bus` has just run that tick.
  std::optional<Failure> evaluate(const bus::Bus& bus) const;

private:
  Value table_;
  Address actor_;
  Ticks tick_;
  float tolerance_;
  bool exists_ = true;
};

}  // namespace zombs::scenario
