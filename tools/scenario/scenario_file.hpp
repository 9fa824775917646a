#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "messages/codec/value.hpp"

namespace zombs::scenario {

/// Loads a scenario's table and merges in the files that it includes. Each value keeps its own file
/// and line. Throws BadInput.
Value load_scenario_file(const std::filesystem::path& path);
/// As above, and also lists the files that were read in `files`, which must begin empty.
Value load_scenario_file(const std::filesystem::path& path,
                         std::vector<std::filesystem::path>& files);

/// Merges `over` into `under`. Its sends, faults, expectations and checks are appended, and its
/// other keys override.
void merge_scenarios(Value& under, const Value& over);

/// Removes the `keys` that `flag` does not use, and warns about those that were there.
void leave_out(Value& scenario, std::span<const std::string_view> keys, std::string_view flag);

/// The folder that a path in this value is relative to.
std::filesystem::path folder_of(const Value& value);

}  // namespace zombs::scenario
