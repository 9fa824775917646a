#include "tools/scenario/scenario.hpp"

#include <array>
#include <limits>
#include <numeric>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "actors/app/replayer.hpp"
#include "actors/io/remote/send.hpp"
#include "levels/format/level_file.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/patterns/value_pattern.hpp"
#include "messages/rules/rules_reader.hpp"
#include "tools/scenario/scenario_file.hpp"
#include "tools/scenario/scenario_keys.hpp"
#include "tools/scenario/scenario_services.hpp"

namespace zombs::scenario {
namespace {

constexpr Ticks most_ticks = 24 * 60 * 60 * ticks_per_second;

std::span<const Value> tables_in(const Value& file, std::string_view key) {
  const Value* list = file.find(key);
  return list != nullptr ? std::span(list->as_list()) : std::span<const Value>();
}

template <class T>
void read_if_there(const Value& table, std::string_view key, T& into) {
  if (const Value* value = table.find(key)) read(*value, into);
}

/// Returns the fault and the tick in which it begins.
std::pair<Ticks, Input> read_fault(const Value& fault, const ScenarioDefaults& defaults) {
  fault.as_table(fault_keys, 1);
  remote::check_fault(fault);
  Tamper tamper{fault.at("type").text};
  read_if_there(fault, "from", tamper.from);
  read_if_there(fault, "to", tamper.to);
  if (const Value* count = fault.find("count")) {
    tamper.count = count->as_integer(1, std::numeric_limits<std::uint32_t>::max());
  }
  if (const Value* delay = fault.find("delay")) tamper.delay = delay->as_integer(1, most_ticks);
  Ticks first = defaults.first_tick;
  if (const Value* ticks = fault.find("ticks")) {
    first = ticks->as_list(2)[0].as_integer(first, defaults.last_tick);
    tamper.until = ticks->items[1].as_integer(first, std::numeric_limits<Ticks>::max());
  }
  return {first, {Address(Kind::script), the_bus, tamper}};
}

std::pair<Ticks, Input> read_timed_send(const Value& send, const bus::Setting& setting,
                                        const ScenarioDefaults& defaults) {
  send.as_table(send_keys, 3);
  const Ticks tick = send.at("tick").as_integer(defaults.first_tick, defaults.last_tick);
  // The floor of a later tick is not known yet, so the director checks those spawns when they
  // arrive.
  const bool knows_floor = setting.floors.size() == 1 || tick == 1;
  return {tick,
          remote::read_send(send, Address(Kind::script),
                            knows_floor ? setting.floors.front().get() : nullptr, *setting.rules)};
}

/// Returns the faults and sends, and their places in the file in the order in which they are sent.
std::pair<game::Script, std::vector<ScriptEntry>> read_sends(const Value& file,
                                                             const bus::Setting& setting,
                                                             const ScenarioDefaults& defaults) {
  game::Script sends;
  // What is sent to a service is in the second lane, after all the rest of its tick.
  std::multimap<std::pair<Ticks, bool>, ScriptEntry> by_tick;
  for (const std::string_view list : {"fault", "send"}) {
    const std::span<const Value> tables = tables_in(file, list);
    for (std::size_t i = 0; i < tables.size(); ++i) {
      auto [tick, input] = list == "fault" ? read_fault(tables[i], defaults)
                                           : read_timed_send(tables[i], setting, defaults);
      by_tick.emplace(std::pair(tick, is_service(input.to.kind())),
                      ScriptEntry{list, i, tables[i].source, tables[i].place});
      sends[tick].push_back(std::move(input));
    }
  }
  std::vector<ScriptEntry> entries;
  entries.reserve(by_tick.size());
  for (const auto& [tick, entry] : by_tick) entries.push_back(entry);
  return {std::move(sends), std::move(entries)};
}

app::Mod mod_named(const Value& name, const app::DataFolder& data) {
  const std::string& path_or_name = name.as_text();
  try {
    return data.mod_library().find(path_or_name, folder_of(name));
  } catch (const BadInput& error) {
    name.reject(error.what());
  }
}

/// With its mods, and then its own rules.
app::DataFolder with_rules_of(const Value& file, const app::DataFolder& data) {
  std::vector<app::Mod> mods;
  for (const Value& name : tables_in(file, "mods")) mods.push_back(mod_named(name, data));
  const app::DataFolder modded = data.with_mods(mods);
  const Value* layer = file.find("rules");
  return layer != nullptr ? modded.with_rule_layer(*layer) : modded;
}

/// The keyframe spells its kinds by name, so the layer may add some.
Shared<Rules> over_recorded_rules(const Value& file, const Shared<Rules>& recorded) {
  const Value* layer = file.find("rules");
  if (layer == nullptr) return recorded;
  const std::array layers{to_value(*recorded, "the recording's rules"), *layer};
  return std::make_shared<const Rules>(read_rules(layers));
}

levels::Floors floors_of(const Value& file, const app::DataFolder& data) {
  const Value& level = file.at("level");
  if (const Value* later = file.find("later_floors")) {
    levels::Floors floors{levels::read_level(level, *data.rules())};
    for (const Value& floor : later->as_list())
      floors.push_back(levels::read_level(floor, *data.rules()));
    return floors;
  }
  if (level.shape != Value::Shape::text)
    return app::floors_in(data.floor_files(level, *level.source));
  try {
    return app::floors_in(data.floor_files(level.text, folder_of(level)));
  } catch (const BadInput& error) {
    level.reject(error.what());
  }
}

std::vector<std::uint64_t> seeds_of(const Value& file) {
  constexpr std::int64_t most_seeds = 10'000;
  const Value* seeds = file.find("seeds");
  const Value* seed = file.find("seed");
  if (seeds == nullptr)
    return {seed != nullptr ? decode<std::uint64_t>(*seed) : game::default_seed};
  if (seed != nullptr) seeds->reject("give either this or 'seed'");
  if (seeds->shape != Value::Shape::table) {
    if (seeds->as_list().empty()) seeds->reject("there must be at least one");
    return decode<std::vector<std::uint64_t>>(*seeds);
  }
  seeds->as_table(seed_range_keys, 2);
  const auto first =
      seeds->at("min").as_integer(0, std::numeric_limits<std::int64_t>::max() - most_seeds);
  std::vector<std::uint64_t> range(seeds->at("max").as_integer(first, first + most_seeds - 1) -
                                   first + 1);
  std::iota(range.begin(), range.end(), first);
  return range;
}

/// Outside a sandbox `player/1` is put at the level's start, unless the script spawns it. In a
/// sandbox the script spawns every player.
StartGame start_of(const Value& file, const game::Script& sends) {
  StartGame start;
  read_if_there(file, "mode", start.mode);
  const Value none{Value::Shape::table};
  const Value& game = file.find("game") != nullptr ? file.at("game") : none;
  game.as_table(game_keys, 0);
  const auto count_of = [&](std::string_view key, std::int64_t most, std::int64_t otherwise) {
    return game.find(key) != nullptr ? game.at(key).as_integer(0, most) : otherwise;
  };
  start.bots = count_of("bots", StartGame::max_bots + 1, 0);
  const bool needs_player =
      traits_of(start.mode).goal != ModeGoal::none && !app::spawns_player(sends, start.mode);
  start.people = count_of("people", StartGame::max_bots, needs_player && start.bots == 0 ? 1 : 0);
  start.zombies = count_of("zombies", StartGame::max_zombies, 0);
  start.score_limit = count_of("score_limit", 1'000'000, 0);
  read_if_there(game, "skill", start.skill);
  read_if_there(game, "teams", start.teams);
  read_if_there(game, "is_open", start.is_open);
  return start;
}

/// Takes the setting and the state from a recording, and returns the tick of that state.
Ticks start_from_recording(const Value& file, const Rules& shipped, Scenario& scenario) {
  for (const char* key : {"level", "later_floors", "seed", "seeds", "mode", "game", "mods"}) {
    if (const Value* own = file.find(key)) own->reject("comes from the recording in 'start'");
  }
  const Value& start = file.at("start");
  start.as_table(start_keys, 1);
  const std::filesystem::path path = folder_of(start) / start.at("recording").as_text();
  std::optional<Ticks> tick;
  if (const Value* given = start.find("tick")) tick = given->as_integer(1, most_ticks);
  try {
    storage::Recording recording(path);
    bus::Runtime runtime(1);
    app::Replayer replayer(runtime, recording, recording.setting(shipped));
    replayer.go_to(recording.seek_index().before_tick(tick.value_or(most_ticks) + 1));
    replayer.seek_state(tick.value_or(most_ticks));
    const bus::Bus& bus = replayer.bus();
    if (bus.tick() != tick.value_or(std::max(bus.tick(), 1))) {
      throw BadInput(path.string(), fmt::format("has no such tick; the nearest is {}", bus.tick()));
    }
    scenario.setting = bus.setting();
    scenario.keyframe =
        std::make_shared<Value>(parse_msgpack(bus.keyframe().packed(), path.string()));
    return bus.tick();
  } catch (const BadInput& error) {
    start.reject(error.what());
  }
}

}  // namespace

Scenario read_scenario(const Value& file, const app::DataFolder& data) {
  file.as_table(scenario_keys, 1);
  Scenario scenario{.file = *file.source, .name = std::filesystem::path(*file.source).stem()};
  read_if_there(file, "name", scenario.name);
  read_if_there(file, "invariants", scenario.keeps_invariants);
  ScenarioDefaults defaults{.tolerance = read_tolerance(file, MessagePattern::default_tolerance)};
  read_if_there(file, "ordered", defaults.is_ordered);
  if (file.find("start") != nullptr) {
    defaults.first_tick = start_from_recording(file, data.shipped_rules(), scenario) + 1;
    scenario.setting.rules = over_recorded_rules(file, scenario.setting.rules);
    scenario.seeds = {scenario.setting.seed};
  } else {
    const app::DataFolder own = with_rules_of(file, data);
    scenario.seeds = seeds_of(file);
    scenario.setting = {floors_of(file, own), own.rules(), scenario.seeds.front(), own.mod_names()};
    scenario.mods = own.mods();
  }
  defaults.names = scenario.setting.rules->names;
  defaults.last_tick = scenario.ticks =
      file.at("ticks").as_integer(defaults.first_tick, most_ticks);

  std::tie(scenario.script, scenario.entries) = read_sends(file, scenario.setting, defaults);
  if (!scenario.keyframe)
    scenario.script = game::Game::script(start_of(file, scenario.script), scenario.script);
  scenario.services = services_named_in(file);
  scenario.expectations = read_expectations(tables_in(file, "expect"), defaults);
  for (const Value& table : tables_in(file, "check")) {
    const StateCheck check(table, defaults);
    scenario.checks.emplace(check.tick(), check);
  }
  if (scenario.expectations.empty() && scenario.checks.empty() && !scenario.keeps_invariants) {
    file.reject("it expects nothing; add an [[expect]] table");
  }
  return scenario;
}

ScriptFile::ScriptFile(const std::filesystem::path& path) {
  if (path.empty()) return;
  table_ = load_scenario_file(path);
  table_.as_table(scenario_keys, 0);
  if (const Value* start = table_.find("start")) {
    start->reject("--script cannot begin from a recording; run this file with zombs test");
  }
  names_mixer_ = services_named_in(table_)[static_cast<std::size_t>(Kind::audio_mixer)];
  leave_out(table_,
            split_names<10>(
                "ticks, level, later_floors, seed, seeds, mode, game, invariants, expect, check"),
            "--script");
}

app::DataFolder ScriptFile::rules_over(const app::DataFolder& usual) const {
  return with_rules_of(table_, usual);
}

void ScriptFile::refuse_rules(std::string_view reason) const {
  for (const char* key : {"mods", "rules"}) {
    if (const Value* own = table_.find(key)) own->reject(reason);
  }
}

game::Script ScriptFile::sends(const bus::Setting& setting) const {
  return read_sends(table_, setting, {.last_tick = most_ticks}).first;
}

}  // namespace zombs::scenario
