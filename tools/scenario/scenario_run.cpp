#include "tools/scenario/scenario_run.hpp"

namespace zombs::scenario {

ScenarioRun::ScenarioRun(const Scenario& scenario, std::uint64_t seed, bus::Runtime& runtime,
                         const std::filesystem::path& recording,
                         std::span<const std::size_t> explained)
    : scenario_(scenario),
      game_(scenario, seed, runtime, recording),
      matcher_(scenario.expectations, explained, scenario.setting.rules->names),
      audit_(scenario.entries) {}

bool ScenarioRun::step() {
  const bus::Bus& bus = game_.bus();
  if (bus.tick() >= scenario_.ticks || violation_) return false;
  const std::vector<Envelope> second_lane = game_.step();
  for (const Envelope& message : bus.log()) observe(message);
  for (const Envelope& message : second_lane) observe(message);
  for (auto [due, end] = scenario_.checks.equal_range(bus.tick()); due != end; ++due) {
    if (std::optional<Failure> failure = due->second.evaluate(bus))
      failed_checks_.push_back(*failure);
  }
  check_invariants(bus.log());
  if (!violation_ && !second_lane.empty()) check_invariants(second_lane);
  return true;
}

void ScenarioRun::check_invariants(std::span<const Envelope> lane) {
  const bus::Bus& bus = game_.bus();
  violation_ = scenario_.keeps_invariants ? invariants_.check(bus.setting(), lane, *bus.world())
                                          : check_senders(lane);
}

void ScenarioRun::observe(const Envelope& message) {
  constexpr std::size_t most_faults = 3;
  audit_.observe(message, matcher_.observe(message));
  if (message.to != Address(Topic::faults)) return;
  if (recent_faults_.size() == most_faults) recent_faults_.pop_front();
  recent_faults_.push_back(message);
}

std::vector<Failure> ScenarioRun::finish() {
  game_.finish();
  if (violation_) return {{located(scenario_.file, {}, violation_->in_words())}};
  std::vector<Failure> failures;
  for (const std::size_t index : matcher_.unmet()) failures.push_back(matcher_.failure_of(index));
  failures.insert(failures.end(), failed_checks_.begin(), failed_checks_.end());
  for (const auto& [entry, cause] : audit_.wasted()) {
    failures.push_back({located(*entry.source, entry.place, cause)});
  }
  if (failures.empty()) return failures;
  for (const Envelope& fault : recent_faults_)
    failures.back().add_nearby("also", fault, game_.bus().names());
  return failures;
}

}  // namespace zombs::scenario
