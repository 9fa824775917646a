#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "messages/codec/value.hpp"

namespace zombs {

/// A scenario's table, with what it includes merged in. Each value still knows its own file and
/// line. Throws BadInput.
Value load_scenario_file(const std::filesystem::path& path);
/// The same, and the files that it has read are put in `files`, which begins empty.
Value load_scenario_file(const std::filesystem::path& path,
                         std::vector<std::filesystem::path>& files);

/// Puts a scenario's keys over those of another, and its sends, faults, expectations and checks
/// after the other's.
void merge_scenarios(Value& under, const Value& over);

/// Puts a `[rules]` table over the whole rules. Weapons, items and furniture are changed one by
/// one, by what names them; any other list is replaced.
void merge_rules(Value& under, const Value& over);

/// Takes out the `keys` that a `flag` has no use for, and warns of those that were there.
void leave_out(Value& scenario, std::span<const std::string_view> keys, std::string_view flag);

/// The folder that a path in this value starts from.
std::filesystem::path folder_of(const Value& value);

}  // namespace zombs
