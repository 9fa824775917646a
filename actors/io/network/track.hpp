#pragma once

#include <deque>

#include "actors/io/network/world_rows.hpp"
#include "levels/geometry/level.hpp"

namespace zombs::network {

/// The last rows of one thing that a client has received.
class Track {
public:
  struct Sample {
    Ticks tick = 0;
    WireRow row;  ///< Empty from when the thing is gone.
  };

  /// A character as it is shown at one tick.
  struct Pose {
    CharacterRow row;
    Vec3 position{};
    Vec3 forward{};
    Vec3 velocity{};
  };

  /// It must be later than all before.
  void add(Sample sample);
  /// Null if there is none of just that tick.
  const WireRow* row_of_tick(Ticks tick) const;
  /// Null if the thing is not there at that tick.
  const Sample* at(Ticks tick) const;
  bool is_over(Ticks tick) const {
    return samples_.back().row.empty() && samples_.back().tick <= tick;
  }

  /// Of a character that is there: between two rows or, past the last, carried on for a moment.
  /// Call it once for each tick that is shown. Throws BadInput.
  Pose pose_at(Ticks tick, const levels::Level& level, const Rules& rules);

private:
  std::deque<Sample>::const_iterator first_after(Ticks tick) const;

  std::deque<Sample> samples_;
  std::optional<Pose> shown_;
};

}  // namespace zombs::network
