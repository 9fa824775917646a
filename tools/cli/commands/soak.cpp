#include <spdlog/spdlog.h>

#include "messages/codec/json.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/system/files.hpp"
#include "messages/system/interrupt.hpp"
#include "tools/cli/commands/log_commands.hpp"
#include "tools/cli/files/outputs.hpp"
#include "tools/scenario/scenario_file.hpp"
#include "tools/shrink/input_fuzzer.hpp"
#include "tools/shrink/scenario_writer.hpp"
#include "tools/shrink/shrinker.hpp"

namespace zombs::cli {
namespace {

struct SoakVerdict {
  std::string level;
  std::uint64_t seed = 0;
  Ticks ticks = 0;
  std::size_t sends = 0;
  bool passed = true;
  std::optional<std::string> failure;
  std::optional<std::string> scenario;  ///< The file that it was shrunk to.
  ZOMBS_FIELDS(level, seed, ticks, sends, passed, failure, scenario)
};

/// A game of that level in its own mode, with a person and a bot, and no sends yet.
Value soak_scenario(const std::string& level, const SoakOptions& options,
                    const app::DataFolder& data) {
  const levels::Floors floors = app::floors_in(data.floor_files(level));
  Value scenario = shrink::scenario_of_floors(floors, data.rules()->names);
  scenario.set("ticks", to_value(options.ticks));
  scenario.set("mode", to_value(floors.front()->plan().mode));
  scenario.set("invariants", to_value(true));
  Value& game = scenario.set("game", {Value::Shape::table});
  game.set("people", to_value(1));
  game.set("bots", to_value(1));
  scenario.set("send", {Value::Shape::list});
  if (options.with.empty()) return scenario;
  Value more = scenario::load_scenario_file(options.with);
  scenario::leave_out(more, split_names<5>("ticks, seed, seeds, expect, check"), "--with");
  more.erase("name");
  scenario::merge_scenarios(scenario, more);
  return scenario;
}

/// Runs it under an input fuzzer, whose inputs join its sends.
SoakVerdict soak(Value& table, const std::string& level, std::uint64_t seed,
                 const SoakOptions& options, bus::Runtime& runtime, const Invocation& invocation) {
  const app::DataFolder& data = invocation.data;
  table.set("seed", to_value(seed));
  const scenario::Scenario scenario = scenario::read_scenario(table, data);
  std::vector<Value>& sends = table.find("send")->items;
  game::Game game(runtime, scenario.setting, scenario.script);
  const bus::Bus& bus = game.bus();
  shrink::InputFuzzer fuzzer(seed);
  scenario::Invariants invariants;
  std::optional<scenario::Violation> violation;
  while (!violation && bus.tick() < scenario.ticks && !system::was_interrupted()) {
    const std::vector<Input> inputs = fuzzer.next_inputs(bus);
    game.step(inputs);
    for (const Input& input : inputs)
      sends.push_back(shrink::send_table(bus.tick(), input.to, input.body, bus.names()));
    violation = invariants.check(bus.setting(), bus.log(), *bus.world());
  }
  SoakVerdict verdict{level, seed, bus.tick(), sends.size(), !violation};
  if (!violation) return verdict;

  spdlog::info("{}, seed {}: {}; shrinking", printable(level), seed,
               printable(violation->in_words()));
  std::stable_sort(sends.begin(), sends.end(), [](const Value& one, const Value& other) {
    return one.at("tick").integer < other.at("tick").integer;
  });
  const shrink::Condition condition(violation->invariant, runtime, data);
  const Ticks met_at = condition.tidy(table).value_or(violation->tick);
  Value small = shrink::shrunk(table, met_at, condition, usual_shrink_tries);
  shrink::name_mods(small, scenario.mods);
  const std::filesystem::path named(level);
  const std::string name = fmt::format(
      "soak-{}-{}-{}.toml", named.parent_path().filename().string(), named.stem().string(), seed);
  const std::string text = shrink::scenario_text(small);
  const std::filesystem::path file = name_for_new_file(options.out / name, text, invocation.force);
  system::write_file(file, text);
  verdict.failure = violation->in_words();
  verdict.scenario = file.string();
  return verdict;
}

void print_soak(const SoakVerdict& verdict, bool json) {
  if (json) return fmt::print("{}\n", to_json(verdict));
  fmt::print("{} {}, seed {}: {} ticks, {} sends\n", verdict.passed ? "pass" : "FAIL",
             printable(verdict.level), verdict.seed, verdict.ticks, verdict.sends);
  if (!verdict.failure || !verdict.scenario) return;
  fmt::print("  {}\n  shrunk: zombs test {}\n", printable(*verdict.failure),
             printable(scenario::quoted_for_shell(*verdict.scenario)));
}

}  // namespace

ExitStatus run(const SoakOptions& options, const Invocation& invocation) {
  const app::DataFolder& data = invocation.data;
  const std::vector<std::string> levels =
      options.levels.empty() ? data.levels().names() : options.levels;
  std::vector<Value> scenarios;
  scenarios.reserve(levels.size());
  for (const std::string& level : levels) scenarios.push_back(soak_scenario(level, options, data));
  system::catch_interrupts();
  bus::Runtime runtime(invocation.threads);
  bool all_passed = true;
  for (std::uint64_t seed = options.seed; seed - options.seed < options.runs; ++seed) {
    for (std::size_t i = 0; i < levels.size(); ++i) {
      Value table = scenarios[i];
      const SoakVerdict verdict = soak(table, levels[i], seed, options, runtime, invocation);
      if (system::was_interrupted() && verdict.passed) return ExitStatus::interrupted;
      print_soak(verdict, invocation.json);
      std::fflush(stdout);
      all_passed = all_passed && verdict.passed;
    }
  }
  return all_passed ? ExitStatus::success : ExitStatus::check_failed;
}

}  // namespace zombs::cli
