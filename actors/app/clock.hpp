#pragma once

#include <set>
#include <vector>

#include "messages/values/address.hpp"
#include "messages/values/values.hpp"

namespace zombs::app {

/// Decides how many ticks each frame of the application runs. Several may pause a game at once,
/// such as its menu and a script, and it stands until each of them has resumed.
class GameClock {
public:
  static constexpr float slowest = 1.0F / 16;
  static constexpr float fastest = 16;

  /// Ticks that somebody has asked for in spite of their own pause.
  struct Steps {
    Address asker;
    MessageId request = no_cause;
    Ticks ticks = 0;
  };

  void pause(Address sender) { paused_by_.insert(sender); }
  void resume(Address sender) { paused_by_.erase(sender); }
  void set_speed(float speed);
  void add(const Steps& steps) { steps_.push_back(steps); }

  bool is_paused() const { return !paused_by_.empty(); }
  /// Call it once for each sixtieth of a second.
  int ticks_due();
  /// Whether everybody who has paused the game has also asked for a step.
  bool can_run() const;
  /// Notes that a tick has run, and returns the requests that it completes.
  std::vector<Steps> count_tick();

private:
  std::set<Address> paused_by_;
  std::vector<Steps> steps_;
  float speed_ = 1;
  float part_of_tick_ = 0;
};

}  // namespace zombs::app
