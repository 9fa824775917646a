#include "tools/commands/test.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "messages/codec/files.hpp"
#include "messages/codec/json.hpp"
#include "tools/interrupt.hpp"
#include "tools/recorded_game.hpp"
#include "tools/scenario/scenario.hpp"
#include "tools/scenario/verdict.hpp"

namespace zombs {
namespace {

std::vector<std::filesystem::path> scenario_files(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) return {path};
  std::vector<std::filesystem::path> files;
  for (std::filesystem::recursive_directory_iterator entry(path, error), end;
       !error && entry != end; entry.increment(error)) {
    // Editors leave hidden copies of what is being edited.
    const bool hidden = entry->path().filename().string().starts_with('.');
    if (entry->path().extension() == ".toml" && !hidden) files.push_back(entry->path());
  }
  if (error) throw BadInput(path.string(), "cannot be read: " + error.message());
  if (files.empty()) throw BadInput(path.string(), "has no .toml file in it");
  std::sort(files.begin(), files.end());
  return files;
}

Verdict judge(Scenario& scenario, Runtime& runtime, const std::filesystem::path& recording) {
  const StartGame start{.mode = scenario.mode, .people = scenario.has_own_hero() ? 1U : 0U};
  RecordedGame game(runtime, scenario.setting, Game::script(start, scenario.sends), recording);
  while (game->bus().tick() < scenario.ticks && !was_interrupted()) {
    game->step();
    for (Expectation& expectation : scenario.expectations) {
      for (const Envelope& message : game->bus().log()) expectation.observe(message);
    }
  }
  game.finish();
  Verdict verdict{scenario.name, scenario.path.string()};
  for (const Expectation& expectation : scenario.expectations) {
    if (const auto failure = expectation.failure()) verdict.failures.push_back(*failure);
  }
  verdict.passed = verdict.failures.empty();
  return verdict;
}

void print_verdict(const Verdict& verdict, bool json) {
  if (json) return fmt::print("{}\n", to_json(verdict));
  fmt::print("{} {}\n", verdict.passed ? "pass" : "FAIL", printable(verdict.name));
  for (const std::string& failure : verdict.failures) fmt::print("  {}\n", failure);
}

}  // namespace

ExitStatus run(const TestOptions& options, const Invocation& invocation) {
  // All are read before any runs, so that a typing error does not wait for its turn.
  std::vector<Scenario> scenarios;
  for (const std::filesystem::path& path : options.paths) {
    for (const auto& file : scenario_files(path))
      scenarios.push_back(load_scenario(file, invocation.data));
  }
  if (!options.record.empty() && scenarios.size() != 1) {
    throw BadInput("--record", fmt::format("takes a single scenario, not {}", scenarios.size()));
  }
  catch_interrupts();
  Runtime runtime(invocation.threads);
  std::vector<Verdict> verdicts;
  std::size_t passed = 0;
  for (Scenario& scenario : scenarios) {
    verdicts.push_back(judge(scenario, runtime, options.record));
    if (was_interrupted()) return ExitStatus::interrupted;
    print_verdict(verdicts.back(), invocation.json);
    passed += verdicts.back().passed ? 1 : 0;
  }
  if (!options.junit.empty()) write_file(options.junit, junit_report(verdicts));
  if (!invocation.json) fmt::print("{} passed, {} failed\n", passed, verdicts.size() - passed);
  return passed == verdicts.size() ? ExitStatus::success : ExitStatus::check_failed;
}

}  // namespace zombs
