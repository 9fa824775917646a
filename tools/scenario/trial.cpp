#include "tools/scenario/trial.hpp"

#include <algorithm>

namespace zombs {

Trial::Trial(const Scenario& scenario, std::uint64_t seed, Runtime& runtime,
             const std::filesystem::path& recording)
    : scenario_(scenario),
      game_(runtime, {scenario.setting.floors, scenario.setting.rules, seed}, scenario.script,
            {recording}, scenario.keyframe.get()),
      expectations_(scenario.expectations) {}

bool Trial::step() {
  const Bus& bus = game_->bus();
  if (bus.tick() >= scenario_.ticks || violation_) return false;
  game_->step();
  for (const Envelope& message : bus.log()) observe(message);
  for (const StateCheck& check : scenario_.checks) {
    if (check.tick() != bus.tick()) continue;
    if (std::optional<Failure> failure = check.judge(bus)) failed_checks_.push_back(*failure);
  }
  if (scenario_.keeps_invariants)
    violation_ = invariants_.check(bus.setting(), bus.log(), *bus.world());
  return true;
}

void Trial::observe(const Envelope& message) {
  constexpr std::size_t most_mishaps = 3;
  // From the last to the first, so that no message comes after itself.
  for (std::size_t i = expectations_.size(); i-- > 0;) {
    expectations_[i].observe(message, std::span(expectations_).first(i));
  }
  if (message.to != Address(Topic::faults)) return;
  if (mishaps_.size() == most_mishaps) mishaps_.pop_front();
  mishaps_.push_back(message);
}

bool Trial::meets_expectations() const {
  return std::all_of(expectations_.begin(), expectations_.end(),
                     [](const Expectation& each) { return each.is_met(); });
}

std::vector<Failure> Trial::finish() {
  game_.finish();
  if (violation_) return {{located(scenario_.file, {}, violation_->in_words())}};
  std::vector<Failure> failures;
  for (const Expectation& expectation : expectations_) {
    if (!expectation.is_met()) failures.push_back(expectation.failure());
  }
  failures.insert(failures.end(), failed_checks_.begin(), failed_checks_.end());
  if (failures.empty()) return failures;
  for (const Envelope& mishap : mishaps_) failures.back().add_nearby("also", mishap);
  return failures;
}

}  // namespace zombs
