#include "actors/app/game_plan.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "actors/app/hand_over.hpp"
#include "actors/game/director/placement.hpp"
#include "actors/io/saver/save_folder.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/codec/toml.hpp"
#include "messages/system/files.hpp"

namespace zombs::app {
namespace {

/// A pipe can be read only once, so it is read whole before it is known what it holds.
constexpr std::size_t most_piped_bytes = 32 * system::mebibyte;

/// A file that is neither a save nor a level gets the error for the kind that its name suggests.
std::vector<LevelFile> floors_named(const std::string& name, const DataFolder& data) try {
  return data.floor_files(name);
} catch (const BadInput&) {
  if (name.ends_with(saver::save_extension)) saver::SaveFile(name).label();
  throw;
}

void add_players(StartGame& start, Pilot pilot, std::optional<std::uint32_t> bots,
                 std::uint32_t usual_rivals, bool script_brings_player) {
  if (pilot == Pilot::guest) {
    start.is_open = true;
    start.bots = bots.value_or(usual_rivals > 0 ? usual_rivals + 1 : 0);
  } else if (pilot == Pilot::first_of_bots) {
    start.bots = bots.value_or(script_brings_player ? 0 : usual_rivals + 1);
    start.people = start.bots == 0 && !script_brings_player ? 1 : 0;
  } else {
    start.bots = bots.value_or(usual_rivals) + (pilot == Pilot::autopilot ? 1 : 0);
    start.people = pilot == Pilot::person && !script_brings_player ? 1 : 0;
  }
}

}  // namespace

bool spawns_player(const game::Script& sends, Mode mode) {
  for (const auto& [tick, inputs] : sends) {
    for (const Input& input : inputs) {
      if (input.body.as<SpawnPlayer>() != nullptr) return !traits_of(mode).has_objectives();
    }
  }
  return false;
}

GamePlan::GamePlan(const GameOptions& options, const DataFolder& data, Pilot pilot,
                   const GameScript& script_file)
    : playthrough(saver::SaveLabel::new_playthrough()), needs_mixer(script_file.names_mixer()) {
  const std::string& name = options.level;
  std::error_code missing;
  const DataFolder own = script_file.rules_over(data);
  if (saver::is_save_file(name)) {
    go_on_from_save(saver::SaveFile(name), script_file, options, data, pilot);
  } else if (!std::filesystem::is_fifo(name, missing)) {
    begin_level(floors_named(name, own), script_file, options, own, pilot);
  } else if (const std::string piped = system::read_file(name, most_piped_bytes);
             saver::begins_as_save(piped)) {
    go_on_from_save(saver::SaveFile(piped, name), script_file, options, data, pilot);
  } else {
    begin_level(own.floor_files(parse_toml(system::decode_text(piped, name), name), name),
                script_file, options, own, pilot);
  }
}

GamePlan::GamePlan(const bus::Bus& bus)
    : setting(bus.setting()), playthrough(saver::SaveLabel::new_playthrough()) {
  take_over(parse_msgpack(bus.keyframe().packed(), "the game"), std::nullopt);
}

void GamePlan::begin_again() {
  if (!keyframe) ++setting.seed;
  playthrough = saver::SaveLabel::new_playthrough();
}

void GamePlan::begin_level(const std::vector<LevelFile>& floors, const GameScript& script_file,
                           const GameOptions& options, const DataFolder& data, Pilot pilot) {
  setting = {floors_in(floors), std::make_shared<const Rules>(data.rules()->at(options.difficulty)),
             options.seed, data.mod_names()};
  mods = data.mods();
  if (!traits_of(mode()).is_match() && (options.teams || options.score_limit > 0)) {
    throw BadInput(options.level,
                   "mode: --teams and --score-limit are for a level whose mode is hook");
  }
  if (!game::director::first_start(*setting.floors.front(), mode(), *setting.rules)) {
    throw BadInput(options.level,
                   fmt::format("layers: there is nowhere for a body {} m tall to stand",
                               setting.rules->body.height));
  }
  game::Script sends = script_file.sends(setting);
  StartGame start{.mode = mode(),
                  .zombies = options.zombies,
                  .skill = options.skill,
                  .teams = options.teams,
                  .score_limit = options.score_limit};
  add_players(start, pilot, options.bots, setting.rules->match.bots_in(mode()),
              spawns_player(sends, mode()));
  script = game::Game::script(start, std::move(sends));
}

void GamePlan::go_on_from_save(const saver::SaveFile& save, const GameScript& script_file,
                               const GameOptions& options, const DataFolder& data, Pilot pilot) {
  if (pilot == Pilot::guest) throw BadInput(options.level, "a server cannot go on from a save");
  if (options.seed != game::default_seed || options.difficulty != Difficulty::normal ||
      options.bots.value_or(0) > 0 || options.zombies > 0 || options.teams ||
      options.score_limit > 0) {
    throw BadInput(options.level,
                   "a save keeps its own --seed, --difficulty, --bots, --zombies, --teams and "
                   "--score-limit");
  }
  setting = save.setting(data.shipped_rules());
  for (const std::string& name : data.mod_names()) {
    if (std::ranges::count(setting.mods, name) == 0)
      spdlog::warn("a save keeps its own rules and levels, so '{}' gives it only art", name);
  }
  seen = save.seen();
  playthrough = saver::SaveFolder::of_user().playthrough_after(options.level, save.label());
  const bool has_bot =
      pilot == Pilot::autopilot || (pilot == Pilot::first_of_bots && !options.bots);
  take_over(save.keyframe(), has_bot ? std::optional(options.skill) : std::nullopt);
  script_file.refuse_rules("a save keeps its own");
  // Like `--ticks`, a script counts from the save.
  const auto saved_at =
      static_cast<Ticks>(keyframe->at("tick").as_integer(0, bus::Bus::latest_start));
  for (const auto& [tick, sends] : script_file.sends(setting)) {
    std::vector<Input>& due = script[saved_at + std::min(tick, bus::Bus::latest_start)];
    due.insert(due.end(), sends.begin(), sends.end());
  }
}

void GamePlan::take_over(Value stored, std::optional<Skill> bot) {
  script = hand_over(stored, bot);
  keyframe = std::make_shared<const Value>(std::move(stored));
}

}  // namespace zombs::app
