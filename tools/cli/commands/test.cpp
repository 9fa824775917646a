#include <algorithm>
#include <chrono>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "messages/codec/json.hpp"
#include "messages/system/files.hpp"
#include "messages/system/interrupt.hpp"
#include "tools/cli/commands/log_commands.hpp"
#include "tools/cli/commands/windowed_commands.hpp"
#include "tools/cli/files/file_kind.hpp"
#include "tools/scenario/scenario_file.hpp"
#include "tools/scenario/scenario_run.hpp"
#include "tools/scenario/scenario_services.hpp"

namespace zombs::cli {
namespace {

std::vector<std::filesystem::path> scenario_files(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) return {path};
  std::vector<std::filesystem::path> files;
  for (std::filesystem::recursive_directory_iterator entry(path, error), end;
       !error && entry != end; entry.increment(error)) {
    // Editors leave hidden copies of what is being edited, and `_` marks a part to be included.
    const std::string name = entry->path().filename().string();
    std::error_code unreadable;
    if (name.ends_with(".toml") && name[0] != '.' && name[0] != '_' &&
        !entry->is_directory(unreadable))
      files.push_back(entry->path());
  }
  if (error) throw BadInput(path.string(), "cannot be read: " + error.message());
  if (files.empty()) throw BadInput(path.string(), "has no .toml file in it");
  std::sort(files.begin(), files.end());
  return files;
}

struct TrialResult {
  std::vector<scenario::Failure> failures;
  std::vector<std::size_t> unmet;  ///< Expectations, by index.
  std::optional<std::string> recording;
};

TrialResult run_trial(const scenario::Scenario& scenario, std::uint64_t seed, bus::Runtime& runtime,
                      const std::filesystem::path& recording,
                      std::span<const std::size_t> explained = {}) {
  scenario::ScenarioRun scenario_run(scenario, seed, runtime, recording, explained);
  while (!system::was_interrupted() && scenario_run.step()) {
  }
  return {scenario_run.finish(), scenario_run.unmet_expectations(),
          recording.empty() ? std::nullopt : std::optional(recording.string())};
}

/// A run is the same each time, so it is recorded and explained only once that is known to be
/// wanted.
TrialResult record_again(const scenario::Scenario& scenario, std::uint64_t seed,
                         bus::Runtime& runtime, const storage::RecordingFolder& folder,
                         std::span<const std::size_t> explained = {}) try {
  const std::filesystem::path file =
      folder.new_file(std::filesystem::path(scenario.file).stem().string());
  return run_trial(scenario, seed, runtime, file, explained);
} catch (const BadInput& error) {
  spdlog::warn("the run could not be recorded: {}", error.what());
  return run_trial(scenario, seed, runtime, "", explained);
}

void explain_failure(const scenario::Scenario& scenario, std::uint64_t seed,
                     const TrialResult& first, bus::Runtime& runtime,
                     scenario::TestResult& result) {
  constexpr std::size_t most_explained = 20;
  const auto explained = std::span(first.unmet).first(std::min(first.unmet.size(), most_explained));
  const TrialResult again = first.recording
                                ? run_trial(scenario, seed, runtime, "", explained)
                                : record_again(scenario, seed, runtime,
                                               storage::RecordingFolder::of_failures(), explained);
  for (const scenario::Failure& failure : again.failures) {
    result.failures.push_back(failure.line);
    result.nearby.push_back(failure.nearby);
  }
  result.command =
      fmt::format("zombs test {} --seed {}", scenario::quoted_for_shell(scenario.file), seed);
  result.recording = first.recording ? first.recording : again.recording;
}

/// Like all bad input, it goes to standard error at once.
scenario::TestResult error_result(const std::filesystem::path& file, const BadInput& error) {
  fmt::print(stderr, "zombs: {}\n", error.what());
  return {.name = file.has_stem() ? file.stem() : file, .file = file, .error = error.what()};
}

/// Each file that cannot be read adds to `results`.
std::vector<scenario::Scenario> read_scenarios(const std::vector<std::filesystem::path>& paths,
                                               const app::DataFolder& data,
                                               std::vector<scenario::TestResult>& results) {
  std::vector<scenario::Scenario> scenarios;
  const auto attempt = [&](const std::filesystem::path& path, const auto& read) {
    try {
      read();
    } catch (const BadInput& error) {
      results.push_back(error_result(path, error));
    }
  };
  for (const std::filesystem::path& path : paths) {
    std::vector<std::filesystem::path> files;
    attempt(path, [&] { files = scenario_files(path); });
    for (const std::filesystem::path& file : files) {
      attempt(file, [&] {
        scenarios.push_back(scenario::read_scenario(scenario::load_scenario_file(file), data));
      });
    }
  }
  return scenarios;
}

scenario::TestResult judge(const scenario::Scenario& scenario, const TestOptions& options,
                           bus::Runtime& runtime) try {
  const auto began = std::chrono::steady_clock::now();
  scenario::TestResult result{.name = scenario.name, .file = scenario.file};
  for (const std::uint64_t seed : options.seed ? std::vector{*options.seed} : scenario.seeds) {
    const bool has_failed = !result.failed_seeds.empty();
    const TrialResult run_result =
        run_trial(scenario, seed, runtime, has_failed ? "" : options.record);
    if (system::was_interrupted()) break;
    ++result.runs;
    if (run_result.failures.empty()) continue;
    result.failed_seeds.push_back(seed);
    if (!has_failed) explain_failure(scenario, seed, run_result, runtime, result);
  }
  result.passed = result.failed_seeds.empty();
  result.seconds = std::chrono::duration<float>(std::chrono::steady_clock::now() - began).count();
  return result;
} catch (const BadInput& error) {
  return error_result(scenario.file, error);
}

scenario::TestResult judge_coverage(const std::vector<scenario::Scenario>& scenarios) {
  scenario::TestResult result{.name = "every message type is expected"};
  for (const MessageInfo& type : message_reference()) {
    if (!scenario::can_occur_in_scenario(type)) continue;
    const auto expects_it = [&](const scenario::Scenario& scenario) {
      return std::any_of(
          scenario.expectations.begin(), scenario.expectations.end(),
          [&](const auto& each) { return &each.type() == &type && !each.forbids(); });
    };
    if (std::any_of(scenarios.begin(), scenarios.end(), expects_it)) continue;
    result.failures.push_back(fmt::format("no scenario expects {}", type.name));
    result.nearby.emplace_back();
  }
  result.passed = result.failures.empty();
  return result;
}

void print_result(const scenario::TestResult& result, bool json) {
  if (json) return fmt::print("{}\n", to_json(result));
  if (result.error) return;
  fmt::print("{} {}\n{}", result.passed ? "pass" : "FAIL", printable(result.name), result.report());
}

void print_totals(std::span<const scenario::TestResult> results) {
  const auto passed = std::ranges::count_if(results, &scenario::TestResult::passed);
  const auto failed = std::ranges::count_if(results, &scenario::TestResult::has_failed);
  const auto errors = std::ssize(results) - passed - failed;
  if (passed + failed == 0) return;
  fmt::print("{} passed, {} failed{}\n", passed, failed,
             errors > 0 ? fmt::format(", {} could not be run", errors) : "");
}

/// With an error for the rest, so that nobody takes it for the report of a whole run.
void write_unfinished_junit(const std::filesystem::path& file,
                            std::vector<scenario::TestResult> results) {
  results.push_back({.name = "every scenario is run", .error = "the run did not finish"});
  system::write_file(file, scenario::junit_report(results));
}

/// It shows the run's recording, so that it can be paused, stepped and gone back in.
void watch(const scenario::Scenario& scenario, const scenario::TestResult& result,
           const TestOptions& options, const Invocation& invocation, bus::Runtime& runtime) {
  std::fflush(stdout);
  const std::optional<std::string> recording =
      result.recording
          ? result.recording
          : record_again(scenario, options.seed.value_or(scenario.seeds.front()), runtime,
                         storage::RecordingFolder::of_games(storage::GameGroup::sim))
                .recording;
  if (!recording) throw BadInput("--watch", "there is no recording to show");
  Invocation with_its_art = invocation;
  with_its_art.data = invocation.data.with_mods(scenario.mods);
  invocation.windowed_for("--watch").watch({.recording = *recording, .window = options.window},
                                           with_its_art);
}

}  // namespace

ExitStatus run(const TestOptions& options, const Invocation& invocation) {
  // However this run ends, the last one's report must not be taken for its own.
  if (!system::is_stream(options.junit) && is_generated(options.junit, FileKind::junit_report))
    write_unfinished_junit(options.junit, {});
  // All are read before any runs, so that a typing error does not wait for its turn.
  std::vector<scenario::TestResult> results;
  const std::vector<scenario::Scenario> scenarios =
      read_scenarios(options.paths, invocation.data, results);
  if ((!options.record.empty() || options.watch) && scenarios.size() + results.size() > 1) {
    throw BadInput(
        options.watch ? "--watch" : "--record",
        fmt::format("takes a single scenario, not {}", scenarios.size() + results.size()));
  }
  const bool watches = options.watch && results.empty();
  if (watches && !invocation.windowed_for("--watch").has_screen())
    throw BadInput("--watch", "there is no display");
  system::catch_interrupts();
  bus::Runtime runtime(invocation.threads);
  for (const scenario::TestResult& unread : results) print_result(unread, invocation.json);
  for (const scenario::Scenario& scenario : scenarios) {
    scenario::TestResult result = judge(scenario, options, runtime);
    if (system::was_interrupted()) {
      if (!options.junit.empty()) write_unfinished_junit(options.junit, results);
      return ExitStatus::interrupted;
    }
    print_result(results.emplace_back(std::move(result)), invocation.json);
  }
  if (options.every_type)
    print_result(results.emplace_back(judge_coverage(scenarios)), invocation.json);
  if (!options.junit.empty()) system::write_file(options.junit, scenario::junit_report(results));
  if (!invocation.json) print_totals(results);
  if (std::ranges::any_of(results,
                          [](const scenario::TestResult& each) { return each.error.has_value(); }))
    return ExitStatus::bad_input;
  if (watches) watch(scenarios.front(), results.front(), options, invocation, runtime);
  return std::ranges::all_of(results, &scenario::TestResult::passed) ? ExitStatus::success
                                                                     : ExitStatus::check_failed;
}

}  // namespace zombs::cli
