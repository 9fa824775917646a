#pragma once

#include <atomic>
#include <functional>
#include <future>

#include "render/wish.hpp"

namespace zombs {

/// Calls `step` sixty times a second on a thread of its own, until that returns false or the pacer
/// is destroyed. It starts paused. In a pause it calls `rest` instead, if there is one.
class Pacer {
public:
  explicit Pacer(std::function<bool()> step, std::function<bool()> rest = {});
  ~Pacer() { stop(); }

  /// Returns when the last step has ended.
  void stop();

  void set_paused(bool paused) { state_ = paused ? State::paused : State::running; }
  /// Runs for `play`, takes one step for `step`, and pauses for anything else.
  void follow(Wish wish);

  /// Throws what `step` or `rest` threw, if they did.
  bool is_running();

private:
  enum class State { paused, stepping, running, stopping };

  void keep_time(const std::function<bool()>& step, const std::function<bool()>& rest);

  std::atomic<State> state_ = State::paused;
  std::future<void> finished_;
};

}  // namespace zombs
