#include <doctest/doctest.h>

#include "render/scene/models/props.hpp"

namespace zombs::testing {

TEST_CASE("a rotor stands still until the engine has been heard, and then gathers speed") {
  const levels::LevelPlan plan{.objectives = {{}, {.sound = "helicopter"}, {}}};
  render::scene::Rotor rotor;
  const auto turn_in_a_second = [&](std::uint32_t objective) {
    const float before = rotor.angle();
    rotor.advance(plan, {.objective = objective}, 1);
    return rotor.angle() - before;
  };
  CHECK(turn_in_a_second(1) == 0);
  const float first = turn_in_a_second(2);
  CHECK(first > 0);
  CHECK(turn_in_a_second(2) > first);
}

}  // namespace zombs::testing
