#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "actors/app/data_folder.hpp"
#include "actors/app/local_game.hpp"
#include "actors/bus/workers/worker_pool.hpp"
#include "actors/io/remote/script_socket.hpp"
#include "messages/snapshot/seen_floor.hpp"

namespace zombs::app {

/// The options of every command that starts a game.
struct GameOptions {
  std::string level;
  Difficulty difficulty = Difficulty::normal;
  std::uint64_t seed = game::default_seed;
  std::optional<Ticks> ticks;
  std::optional<std::uint32_t> bots;
  std::uint32_t zombies = 0;
  Skill skill = Skill::normal;
  bool teams = false;
  std::int32_t score_limit = 0;
  std::filesystem::path record;
  bool records_itself = true;
  std::filesystem::path script;
  std::filesystem::path save;  ///< For the game as it stops, unless it is empty.
  remote::ListenOptions listen;
  bus::WorkerPoolOptions workers;

  recorder::RecordOptions recordings(storage::GameGroup group) const {
    return {record, records_itself ? std::optional(storage::RecordingFolder::of_games(group))
                                   : std::nullopt};
  }
};

/// Waits for the workers, or for Ctrl-C, and returns them for `Game::employ`. They are sent home
/// when the last pointer goes. If none is wanted it is null, and nothing listens. Throws BadInput.
std::shared_ptr<bus::WorkerPool> gather_workers(const bus::WorkerPoolOptions& options);

/// Without `--ticks`, a game with no window stops here at the latest: half an hour of game time.
inline constexpr Ticks default_tick_limit = 30 * 60 * ticks_per_second;

/// For a game with no person in it, which goes on from `first_tick` until it has no more to do.
LocalGame::EndRule unwatched_end(const GameOptions& options, Ticks first_tick);

/// What `--save` asks for.
struct FinalSave {
  std::filesystem::path file;  ///< Nothing is saved if it is empty.
  /// It may be the save that the game began from, which a game that is over must not replace.
  bool is_protected = false;
};

/// Saves the game as it stands, if that is asked for, and closes the recordings even if that fails.
/// Throws BadInput.
Summary save_and_finish(LocalGame& game, const SeenFloor& seen, const FinalSave& save);

void print_summary(const Summary& summary, bool json);

}  // namespace zombs::app
