#pragma once

#include "actors/app/game_options.hpp"
#include "messages/snapshot/seen_floor.hpp"

namespace zombs::saver {
class SaveFile;
}  // namespace zombs::saver

namespace zombs::app {

/// What `--script` adds to a game. This one adds nothing. All of it may throw BadInput.
class GameScript {
public:
  virtual ~GameScript() = default;

  /// With its mods and its rules.
  virtual DataFolder rules_over(const DataFolder& usual) const { return usual; }
  /// For a game whose rules are settled already.
  virtual void refuse_rules(std::string_view /*reason*/) const {}
  virtual game::Script sends(const bus::Setting& /*setting*/) const { return {}; }
  virtual bool names_mixer() const { return false; }
};

/// Whether `player/1` is to be the script's. A level with objectives always brings its own.
bool spawns_player(const game::Script& sends, Mode mode);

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
  GamePlan(const GameOptions& options, const DataFolder& data, Pilot pilot,
           const GameScript& script_file = {});
  /// One that a person takes over from where `bus` stands.
  explicit GamePlan(const bus::Bus& bus);

  /// For another go: a new game has other luck, and neither's saves outdate the other's.
  void begin_again();

  Mode mode() const { return setting.floors.front()->plan().mode; }

  bus::Setting setting;
  std::vector<Mod> mods;  ///< Those that a new game was made from.
  game::Script script;
  Shared<Value> keyframe;  ///< To start from, unless it is null.
  SeenFloor seen;
  std::int64_t playthrough;
  bool needs_mixer = false;  ///< Even without a window, since its script names `audio_mixer`.

private:
  void begin_level(const std::vector<LevelFile>& floors, const GameScript& script_file,
                   const GameOptions& options, const DataFolder& data, Pilot pilot);
  void go_on_from_save(const saver::SaveFile& save, const GameScript& script_file,
                       const GameOptions& options, const DataFolder& data, Pilot pilot);
  void take_over(Value stored, std::optional<Skill> bot);
};

}  // namespace zombs::app
