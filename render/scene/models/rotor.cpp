#include "render/scene/models/rotor.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "levels/geometry/directions.hpp"

namespace zombs {

void Rotor::advance(const LevelPlan& plan, const WorldSnapshot& world, float seconds) {
  // Any faster, and on a slow machine its four blades would seem to stand still.
  constexpr float top_speed = 12;
  constexpr float spin_up_seconds = 30;
  const std::size_t all = plan.objectives.size();
  const std::size_t met = world.objective                 ? *world.objective
                          : world.outcome == Outcome::won ? all
                                                          : 0;
  const bool is_running = std::ranges::any_of(
      std::span(plan.objectives).first(std::min(met, all)),
      [](const ObjectivePlan& objective) { return objective.sound == "helicopter"; });
  radians_per_second_ =
      is_running ? std::min(radians_per_second_ + seconds * top_speed / spin_up_seconds, top_speed)
                 : 0;
  angle_ = std::fmod(angle_ + radians_per_second_ * seconds, 2 * pi);
}

}  // namespace zombs
