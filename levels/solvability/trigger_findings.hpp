#pragma once

#include <set>
#include <string>
#include <vector>

#include "levels/solvability/playthrough.hpp"
#include "levels/solvability/solvability.hpp"

namespace zombs::levels {

std::set<std::string> flags_set_in(const TriggerSet& set, const KindNames& kinds);

/// Warns of the triggers that can never fire, of the flags that are not among `set_flags`, and of
/// loops. If the playthrough without luck is not finished, it also names those that did not open
/// its way.
void add_trigger_findings(const FloorVisit& visit, const Playthrough& sure,
                          const std::set<std::string>& set_flags, std::vector<Finding>& findings);

}  // namespace zombs::levels
