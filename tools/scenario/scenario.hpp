#pragma once

// Scenario files. docs/developers/scenarios.md is the reference.

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "actors/app/data_folder.hpp"
#include "actors/game/game.hpp"
#include "tools/scenario/script_audit.hpp"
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
  std::vector<ScriptEntry> entries;  ///< For what `script` sends, in its order.
  std::vector<Expectation> expectations;
  std::multimap<Ticks, StateCheck> checks;
  bool keeps_invariants = false;
};

/// From a table as `load_scenario_file` gives it. Throws BadInput.
Scenario read_scenario(const Value& file, const DataFolder& data);

/// The file of `--script`: a scenario's rules, sends and faults, for a game that the command line
/// sets up. Everything here throws BadInput.
class ScriptFile {
public:
  /// An empty path gives one that has nothing.
  explicit ScriptFile(const std::filesystem::path& path);

  Shared<Rules> rules_over(const Shared<Rules>& usual) const;
  /// For a game whose rules are settled already.
  void refuse_rules(std::string_view reason) const;
  Script sends(const Setting& setting) const;

private:
  Value table_{Value::Shape::table};
};

}  // namespace zombs
