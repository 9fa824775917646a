#include "tools/commands/test.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "messages/codec/files.hpp"
#include "messages/codec/json.hpp"
#include "render/window.hpp"
#include "tools/commands/replay.hpp"
#include "tools/interrupt.hpp"
#include "tools/scenario/scenario_file.hpp"
#include "tools/scenario/trial.hpp"

namespace zombs {
namespace {

std::vector<std::filesystem::path> scenario_files(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) return {path};
  std::vector<std::filesystem::path> files;
  for (std::filesystem::recursive_directory_iterator entry(path, error), end;
       !error && entry != end; entry.increment(error)) {
    // Editors leave hidden copies of what is being edited, and `_` marks a part to be included.
    const std::string name = entry->path().filename().string();
    if (name.ends_with(".toml") && name[0] != '.' && name[0] != '_') files.push_back(entry->path());
  }
  if (error) throw BadInput(path.string(), "cannot be read: " + error.message());
  if (files.empty()) throw BadInput(path.string(), "has no .toml file in it");
  std::sort(files.begin(), files.end());
  return files;
}

std::vector<Failure> run_trial(const Scenario& scenario, std::uint64_t seed, Runtime& runtime,
                               const std::filesystem::path& recording) {
  Trial trial(scenario, seed, runtime, recording);
  while (!was_interrupted() && trial.step()) {
  }
  return trial.finish();
}

/// A run is the same each time, so it is recorded only once that is known to be wanted.
std::optional<std::string> record_again(const Scenario& scenario, std::uint64_t seed,
                                        Runtime& runtime, const RecordingFolder& folder) try {
  const std::filesystem::path file =
      folder.new_file(std::filesystem::path(scenario.file).stem().string());
  run_trial(scenario, seed, runtime, file);
  return file.string();
} catch (const BadInput& error) {
  spdlog::warn("the run could not be recorded: {}", error.what());
  return std::nullopt;
}

Verdict judge(const Scenario& scenario, const TestOptions& options, Runtime& runtime) {
  const auto began = std::chrono::steady_clock::now();
  Verdict verdict{.name = scenario.name, .file = scenario.file};
  for (const std::uint64_t seed : options.seed ? std::vector{*options.seed} : scenario.seeds) {
    const bool has_failed = !verdict.failed_seeds.empty();
    const std::vector<Failure> failures =
        run_trial(scenario, seed, runtime, has_failed ? "" : options.record);
    if (was_interrupted()) break;
    ++verdict.runs;
    if (!failures.empty()) verdict.failed_seeds.push_back(seed);
    if (failures.empty() || has_failed) continue;
    for (const Failure& failure : failures) {
      verdict.failures.push_back(failure.line);
      verdict.nearby.push_back(failure.nearby);
    }
    verdict.command = fmt::format("zombs test {} --seed {}", quoted_for_shell(scenario.file), seed);
    verdict.recording = !options.record.empty()
                            ? options.record.string()
                            : record_again(scenario, seed, runtime, RecordingFolder::of_failures());
  }
  verdict.passed = verdict.failed_seeds.empty();
  verdict.seconds = std::chrono::duration<float>(std::chrono::steady_clock::now() - began).count();
  return verdict;
}

Verdict judge_coverage(const std::vector<Scenario>& scenarios) {
  Verdict verdict{.name = "every message type is expected"};
  for (const MessageInfo& type : message_reference()) {
    const auto expects_it = [&](const Scenario& scenario) {
      return std::any_of(
          scenario.expectations.begin(), scenario.expectations.end(),
          [&](const auto& each) { return &each.type() == &type && !each.forbids(); });
    };
    if (std::any_of(scenarios.begin(), scenarios.end(), expects_it)) continue;
    verdict.failures.push_back(fmt::format("no scenario expects {}", type.name));
    verdict.nearby.emplace_back();
  }
  verdict.passed = verdict.failures.empty();
  return verdict;
}

void print_verdict(const Verdict& verdict, bool json) {
  if (json) return fmt::print("{}\n", to_json(verdict));
  fmt::print("{} {}\n{}", verdict.passed ? "pass" : "FAIL", printable(verdict.name),
             verdict.report());
}

/// It shows the run's recording, so that it can be paused, stepped and gone back in.
void watch(const Scenario& scenario, const Verdict& verdict, const TestOptions& options,
           const Invocation& invocation, Runtime& runtime) {
  std::fflush(stdout);
  const std::optional<std::string> recording =
      verdict.recording ? verdict.recording
                        : record_again(scenario, options.seed.value_or(scenario.seeds.front()),
                                       runtime, RecordingFolder::of_games(GameGroup::sim));
  if (!recording) throw BadInput("--watch", "there is no recording to show");
  watch_recording({.recording = *recording, .window = options.window}, invocation);
}

}  // namespace

ExitStatus run(const TestOptions& options, const Invocation& invocation) {
  // All are read before any runs, so that a typing error does not wait for its turn.
  std::vector<Scenario> scenarios;
  for (const std::filesystem::path& path : options.paths) {
    for (const auto& file : scenario_files(path))
      scenarios.push_back(read_scenario(load_scenario_file(file), invocation.data));
  }
  if ((!options.record.empty() || options.watch) && scenarios.size() != 1) {
    throw BadInput(options.watch ? "--watch" : "--record",
                   fmt::format("takes a single scenario, not {}", scenarios.size()));
  }
  std::optional<ScreenLink> screen;
  if (options.watch && !screen.emplace().is_up()) throw BadInput("--watch", "there is no display");
  catch_interrupts();
  Runtime runtime(invocation.threads);
  std::vector<Verdict> verdicts;
  for (const Scenario& scenario : scenarios) {
    verdicts.push_back(judge(scenario, options, runtime));
    if (was_interrupted()) return ExitStatus::interrupted;
    print_verdict(verdicts.back(), invocation.json);
  }
  if (options.every_type)
    print_verdict(verdicts.emplace_back(judge_coverage(scenarios)), invocation.json);
  if (!options.junit.empty()) write_file(options.junit, junit_report(verdicts));
  const std::size_t passed = std::count_if(verdicts.begin(), verdicts.end(),
                                           [](const Verdict& each) { return each.passed; });
  if (!invocation.json) fmt::print("{} passed, {} failed\n", passed, verdicts.size() - passed);
  if (options.watch) watch(scenarios.front(), verdicts.front(), options, invocation, runtime);
  return passed == verdicts.size() ? ExitStatus::success : ExitStatus::check_failed;
}

}  // namespace zombs
