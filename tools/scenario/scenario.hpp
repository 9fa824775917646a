#pragma once

// Scenario files. docs/scenarios.md is the reference.

#include <filesystem>
#include <string>
#include <vector>

#include "actors/game.hpp"
#include "tools/data_folder.hpp"
#include "tools/scenario/state_check.hpp"

namespace zombs {

/// Whether `player/1` is to be the script's. A level with objectives always brings its own.
bool spawns_player(const Script& sends, Mode mode);

struct Scenario {
  std::string file;
  std::string name;
  Ticks ticks = 0;
  Setting setting;                   ///< With the first of the seeds.
  std::vector<std::uint64_t> seeds;  ///< It is run once with each.
  Shared<Value> keyframe;            ///< To start from, unless it is null.
  Script script;
  std::vector<Expectation> expectations;
  std::vector<StateCheck> checks;
  bool keeps_invariants = false;
};

/// From a table as `load_scenario_file` gives it. Throws BadInput.
Scenario read_scenario(const Value& file, const DataFolder& data);

/// Only a scenario file's sends and faults, for a game in `setting`. Throws BadInput.
Script load_sends(const std::filesystem::path& path, const Setting& setting);

}  // namespace zombs
