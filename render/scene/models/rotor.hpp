#pragma once

#include "levels/geometry/plan.hpp"
#include "messages/snapshot/snapshot.hpp"

namespace zombs {

/// A helicopter's rotor, which spins up from when an objective has played the engine's sound.
class Rotor {
public:
  void advance(const LevelPlan& plan, const WorldSnapshot& world, float seconds);
  float angle() const { return angle_; }

private:
  float angle_ = 0.5F;
  float radians_per_second_ = 0;
};

}  // namespace zombs
