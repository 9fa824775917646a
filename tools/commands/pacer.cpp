#include "tools/commands/pacer.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "messages/values.hpp"

namespace zombs {

Pacer::Pacer(std::function<bool()> step)
    : finished_(std::async(std::launch::async, &Pacer::keep_time, this, std::move(step))) {}

Pacer::~Pacer() {
  state_ = State::stopping;
  state_.notify_one();
  if (finished_.valid()) finished_.wait();
}

void Pacer::set_paused(bool paused) {
  state_ = paused ? State::paused : State::running;
  state_.notify_one();
}

bool Pacer::is_running() {
  if (finished_.valid() &&
      finished_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    finished_.get();
  }
  return finished_.valid();
}

void Pacer::keep_time(const std::function<bool()>& step) {
  using Clock = std::chrono::steady_clock;
  constexpr auto tick = Clock::duration(std::chrono::seconds(1)) / ticks_per_second;
  // After a stall it catches up by this much, and then lets the lost time go.
  constexpr auto most_behind = 6 * tick;
  for (Clock::time_point due = Clock::now();; due += tick) {
    if (state_ == State::paused) {
      state_.wait(State::paused);
      due = Clock::now();
    }
    if (state_ == State::stopping) return;
    due = std::max(due, Clock::now() - most_behind);
    std::this_thread::sleep_until(due);
    if (!step()) return;
  }
}

}  // namespace zombs
