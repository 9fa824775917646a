#pragma once

#include <atomic>
#include <functional>
#include <future>

namespace zombs {

/// Calls `step` sixty times a second on a thread of its own, until that returns false or the pacer
/// is destroyed. It starts paused.
class Pacer {
public:
  explicit Pacer(std::function<bool()> step);
  ~Pacer();

  void set_paused(bool paused);

  /// Throws what `step` threw, if it did.
  bool is_running();

private:
  enum class State { paused, running, stopping };

  void keep_time(const std::function<bool()>& step);

  std::atomic<State> state_ = State::paused;
  std::future<void> finished_;
};

}  // namespace zombs
