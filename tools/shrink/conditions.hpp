#pragma once

#include "tools/scenario/invariants.hpp"
#include "tools/scenario/scenario.hpp"
#include "tools/shrink/shrinker.hpp"

namespace zombs {

// Each runs the scenario that it is given, and keeps a reference to its arguments.

Condition meets_its_expectations(Runtime& runtime, const DataFolder& data);
Condition breaks(Invariant invariant, Runtime& runtime, const DataFolder& data);

}  // namespace zombs
