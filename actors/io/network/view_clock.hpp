#pragma once

#include <algorithm>
#include <limits>
#include <utility>

#include "messages/values/values.hpp"

namespace zombs::network {

/// Chooses the tick that a client shows. It runs at an even pace, just far enough behind the newest
/// frame that there is usually a later one to interpolate towards. It stays no further behind,
/// because the server must rewind hits by this delay.
class ViewClock {
public:
  /// Call it once in each of the client's ticks.
  Ticks advance(Ticks newest) {
    const Ticks last = std::exchange(tick_, tick_ + 1);
    if (last == 0 || newest - tick_ > lost_ticks) tick_ = newest;
    tick_ = std::min(tick_, newest + most_guessed_ticks);

    const Ticks lead = newest - tick_;
    period_.starved += lead < 0 ? 1 : 0;
    period_.tight += lead < 1 ? 1 : 0;
    period_.least_lead = std::min(period_.least_lead, lead);
    if (period_.starved > often) {
      tick_ = last;
    } else if (++period_.ticks < ticks_per_second) {
      return tick_;
    } else if (period_.tight < seldom) {
      tick_ += std::max(period_.least_lead, 1);
    }
    period_ = {};
    return tick_;
  }

private:
  static constexpr Ticks lost_ticks = 20;
  static constexpr Ticks most_guessed_ticks = 6;
  // How many ticks in one second count as often, and as seldom.
  static constexpr int often = 15;
  static constexpr int seldom = 6;

  struct Period {
    Ticks ticks = 0;
    int starved = 0;
    int tight = 0;
    Ticks least_lead = std::numeric_limits<Ticks>::max();
  };

  Ticks tick_ = 0;
  Period period_;
};

}  // namespace zombs::network
