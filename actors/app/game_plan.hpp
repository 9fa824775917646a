#pragma once

#include "actors/app/game_options.hpp"
#include "messages/snapshot/seen_floor.hpp"

namespace zombs {

class ScriptFile;
class SaveFile;

/// Who plays `player/1`, unless a script brings its own.
enum class Pilot {
  person,
  autopilot,      ///< A bot, on top of those that `--bots` asks for.
  first_of_bots,  ///< With `--bots 0`, nobody but a script.
  guest,          ///< Whoever joins.
};

/// A game that is ready to start.
struct GamePlan {
  /// The level or the save that the options name. Throws BadInput.
  GamePlan(const GameOptions& options, const DataFolder& data, Pilot pilot);
  /// One that a person takes over from where `bus` stands.
  explicit GamePlan(const Bus& bus);

  /// For another go: a new game has other luck, and neither's saves outdate the other's.
  void begin_again();

  Mode mode() const { return setting.floors.front()->plan().mode; }

  Setting setting;
  Script script;
  Shared<Value> keyframe;  ///< To start from, unless it is null.
  SeenFloor seen;
  std::int64_t playthrough;

private:
  void begin_level(const std::vector<LevelFile>& floors, const ScriptFile& script_file,
                   const GameOptions& options, const DataFolder& data, Pilot pilot);
  void go_on_from_save(const SaveFile& save, const ScriptFile& script_file,
                       const GameOptions& options, const DataFolder& data, Pilot pilot);
  void take_over(Value stored, std::optional<Skill> bot);
};

}  // namespace zombs
