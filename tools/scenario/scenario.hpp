#pragma once

// Scenario files. docs/developers/scenarios.md is the reference.

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "actors/app/game_plan.hpp"
#include "actors/game/game.hpp"
#include "tools/scenario/script_audit.hpp"
#include "tools/scenario/state_check.hpp"

namespace zombs::scenario {

struct Scenario {
  std::string file;
  std::string name;
  Ticks ticks = 0;
  bus::Setting setting;  ///< Has the first of the seeds.
  std::vector<app::Mod> mods;
  std::vector<std::uint64_t> seeds;  ///< It is run once with each.
  Shared<Value> keyframe;            ///< The state to start from, or null.
  game::Script script;
  std::vector<ScriptEntry> entries;  ///< One for each send and fault, in the log's order.
  std::vector<Expectation> expectations;
  std::multimap<Ticks, StateCheck> checks;
  bool keeps_invariants = false;
  KindSet services;  ///< Those that it names, and so runs.
};

/// Reads the table that `load_scenario_file` returns. Throws BadInput.
Scenario read_scenario(const Value& file, const app::DataFolder& data);

/// The file of `--script`: a scenario's mods, rules, sends and faults, for a game that the command
/// line sets up. Everything here throws BadInput.
class ScriptFile final : public app::GameScript {
public:
  /// An empty path gives an empty script.
  explicit ScriptFile(const std::filesystem::path& path);

  app::DataFolder rules_over(const app::DataFolder& usual) const override;
  void refuse_rules(std::string_view reason) const override;
  game::Script sends(const bus::Setting& setting) const override;
  bool names_mixer() const override { return names_mixer_; }

private:
  Value table_{Value::Shape::table};
  bool names_mixer_ = false;
};

}  // namespace zombs::scenario
