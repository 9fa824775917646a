#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "tools/commands/command.hpp"
#include "tools/scenario/scenario.hpp"

namespace zombs {

/// The options of every command that starts a game.
struct GameOptions {
  std::string level;
  std::uint64_t seed = default_seed;
  std::optional<Ticks> ticks;
  std::optional<std::uint32_t> bots;
  std::uint32_t zombies = 0;
  Skill skill = Skill::normal;
  bool teams = false;
  std::int32_t score_limit = 0;
  std::filesystem::path record;
  std::filesystem::path script;
};

/// A game that the options describe, ready to start once its players are chosen.
struct GamePlan {
  Setting setting;
  Script sends;
  StartGame start;

  /// Throws BadInput.
  GamePlan(const GameOptions& options, const DataFolder& data);

  bool script_brings_player() const { return spawns_player(sends, start.mode); }
  /// How many bots the first player has for company unless `--bots` says otherwise.
  std::uint32_t usual_rivals() const;
  Script script() const { return Game::script(start, sends); }
};

/// Without `--ticks`, a game with no window stops here at the latest: half an hour of game time.
inline constexpr Ticks default_tick_limit = 30 * 60 * ticks_per_second;

/// Whether a game with no person in it has more to do.
bool goes_on(const Game& game, const GameOptions& options);

void print_summary(const Summary& summary, bool json);

}  // namespace zombs
