#pragma once

#include <deque>

#include "tools/scenario/invariants.hpp"
#include "tools/scenario/matcher.hpp"
#include "tools/scenario/scenario.hpp"
#include "tools/scenario/scenario_services.hpp"

namespace zombs::scenario {

/// One run of a scenario, with one seed.
class ScenarioRun {
public:
  /// The failures of the `explained` expectations will show the nearest messages. Throws BadInput
  /// if `recording`, which may be empty, cannot be written.
  ScenarioRun(const Scenario& scenario, std::uint64_t seed, bus::Runtime& runtime,
              const std::filesystem::path& recording = {},
              std::span<const std::size_t> explained = {});

  /// Runs a tick, if the scenario has one left and has broken no invariant.
  bool step();

  Ticks tick() { return game_.bus().tick(); }
  /// The indices of the expectations that are not met so far.
  std::vector<std::size_t> unmet_expectations() const { return matcher_.unmet(); }
  std::vector<WastedEntry> wasted_entries() const { return audit_.wasted(); }
  const std::optional<Violation>& violation() const { return violation_; }

  /// Ends the game, and returns its failures. Throws BadInput if the recording could not be
  /// written.
  std::vector<Failure> finish();

private:
  void observe(const Envelope& message);
  void check_invariants(std::span<const Envelope> lane);

  const Scenario& scenario_;
  ScenarioGame game_;
  Matcher matcher_;
  ScriptAudit audit_;
  std::vector<Failure> failed_checks_;
  Invariants invariants_;
  std::optional<Violation> violation_;
  /// The last messages on `topic/faults`, such as refusals, which often explain a failure.
  std::deque<Envelope> recent_faults_;
};

}  // namespace zombs::scenario
