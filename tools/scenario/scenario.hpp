#pragma once

// Scenario files. docs/scenarios.md is the reference.

#include <filesystem>
#include <string>
#include <vector>

#include "actors/game.hpp"
#include "tools/data_folder.hpp"
#include "tools/scenario/expectation.hpp"

namespace zombs {

inline constexpr std::uint64_t default_seed = 1;

/// Whether `player/1` is to be the script's. A level with objectives always brings its own.
bool spawns_player(const Script& sends, Mode mode);

struct Scenario {
  std::filesystem::path path;
  std::string name;
  Ticks ticks = 0;
  Mode mode = Mode::sandbox;
  Setting setting;
  Script sends;
  std::vector<Expectation> expectations;

  /// Whether the level puts `player/1` at its start. If not, the script spawns every player.
  bool has_own_hero() const { return mode != Mode::sandbox && !spawns_player(sends, mode); }
};

/// Throws BadInput.
Scenario load_scenario(const std::filesystem::path& path, const DataFolder& data);

/// Only a scenario file's sends, for a game in `setting`. Throws BadInput.
Script load_sends(const std::filesystem::path& path, const Setting& setting);

}  // namespace zombs
