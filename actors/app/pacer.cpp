#include "actors/app/pacer.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "messages/values/values.hpp"

namespace zombs {

Pacer::Pacer(std::function<bool()> step, std::function<bool()> rest)
    : finished_(std::async(std::launch::async, &Pacer::keep_time, this, std::move(step),
                           std::move(rest))) {}

void Pacer::stop() {
  state_ = State::stopping;
  if (finished_.valid()) finished_.wait();
}

void Pacer::follow(Wish wish) {
  state_ = wish == Wish::play   ? State::running
           : wish == Wish::step ? State::stepping
                                : State::paused;
}

bool Pacer::is_running() {
  if (finished_.valid() &&
      finished_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    finished_.get();
  }
  return finished_.valid();
}

void Pacer::keep_time(const std::function<bool()>& step, const std::function<bool()>& rest) {
  using Clock = std::chrono::steady_clock;
  constexpr auto tick = Clock::duration(std::chrono::seconds(1)) / ticks_per_second;
  // After a stall it catches up by this much, and then lets the lost time go.
  constexpr auto most_behind = 6 * tick;
  for (Clock::time_point due = Clock::now();; due += tick) {
    due = std::max(due, Clock::now() - most_behind);
    std::this_thread::sleep_until(due);
    const State state = state_;
    if (state == State::stopping || !(state != State::paused ? step() : !rest || rest())) return;
    // The frames that went by during a single step all asked for that one.
    State stepping = State::stepping;
    if (state == stepping) state_.compare_exchange_strong(stepping, State::paused);
  }
}

}  // namespace zombs
