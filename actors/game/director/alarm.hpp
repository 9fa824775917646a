#pragma once

#include "actors/bus/context.hpp"

namespace zombs::game::director {

/// How aware the zombies are. The players' noise and being seen raise it, and quiet lowers it. The
/// top level lasts only so long, or being hunted by all would keep it there for ever.
struct Alarm {
  float points = 0;  ///< Its integer part is the awareness level.
  Ticks raised_at = 0;
  Ticks frenzy_since = 0;
  Ticks spent_until = 0;  ///< After a frenzy there is no other until then.
  ZOMBS_FIELDS(points, raised_at, frenzy_since, spent_until)

  Awareness level() const { return static_cast<Awareness>(points); }

  void set(Awareness next, const bus::Context& context);
  void raise(float by, const bus::Context& context);
  void raise_to(Awareness least, const bus::Context& context);
  void hear(const NoiseMade& noise, const bus::Context& context);
  void tick(const bus::Context& context);

private:
  void move_to(float next_points, const bus::Context& context);
};

}  // namespace zombs::game::director
