#pragma once

#include <algorithm>
#include <limits>
#include <utility>

#include "messages/values/values.hpp"

namespace zombs {

/// Which tick a client shows. It runs at an even pace, as little behind the newest frame as lets it
/// mostly have a later one to move towards: every tick of delay is one more for a hit to go back.
class ViewClock {
public:
  /// Call it once in each of the client's ticks.
  Ticks advance(Ticks newest) {
    const Ticks last = std::exchange(tick_, tick_ + 1);
    if (last == 0 || newest - tick_ > lost_ticks) tick_ = newest;
    tick_ = std::min(tick_, newest + most_guessed_ticks);

    const Ticks lead = newest - tick_;
    while_.starved += lead < 0 ? 1 : 0;
    while_.tight += lead < 1 ? 1 : 0;
    while_.least_lead = std::min(while_.least_lead, lead);
    if (while_.starved > often) {
      tick_ = last;
    } else if (++while_.ticks < ticks_per_second) {
      return tick_;
    } else if (while_.tight < seldom) {
      tick_ += std::max(while_.least_lead, 1);
    }
    while_ = {};
    return tick_;
  }

private:
  static constexpr Ticks lost_ticks = 20;
  static constexpr Ticks most_guessed_ticks = 6;
  // Ticks of a second.
  static constexpr int often = 15;
  static constexpr int seldom = 6;

  struct While {
    Ticks ticks = 0;
    int starved = 0;
    int tight = 0;
    Ticks least_lead = std::numeric_limits<Ticks>::max();
  };

  Ticks tick_ = 0;
  While while_;
};

}  // namespace zombs
