#pragma once

#include <string_view>

#include "messages/codec/faults.hpp"
#include "messages/rules/rule_layers.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {

bool is_sound_name(std::string_view name);

/// Checks the names and the values in the table `sounds`, and in that of each kind.
void check_sounds(const MergedRules& merged, FaultList& faults);

/// Gives each sound that a kind names, and that has no row, one with the default values. So
/// `rules.sounds.entries()` lists every sound that the rules use.
void add_default_sounds(Rules& rules);

}  // namespace zombs
