#include <doctest/doctest.h>

#include "render/scene/models/props.hpp"
#include "tests/render/fixtures.hpp"

namespace zombs::testing {

TEST_CASE("a rotor stands still until the engine has been heard, and then gathers speed") {
  const levels::LevelPlan plan{.objectives = {{}, {.sound = "helicopter"}, {}}};
  const RotorLook look = shipped_rules().of(furniture_named("helicopter")).look.rotor;
  render::scene::Rotor rotor;
  const auto turn_in_a_second = [&](std::uint32_t objective) {
    const float before = rotor.angle();
    rotor.advance(look, plan, {.objective = objective}, 1);
    return rotor.angle() - before;
  };
  CHECK(turn_in_a_second(1) == 0);
  const float first = turn_in_a_second(2);
  CHECK(first > 0);
  CHECK(turn_in_a_second(2) > first);
}

TEST_CASE("a rotor that waits for no sound turns at full speed from the start") {
  render::scene::Rotor rotor;
  const float before = rotor.angle();
  rotor.advance({.radians_per_second = 2}, {}, {}, 1);
  CHECK(rotor.angle() - before == doctest::Approx(2));
}

}  // namespace zombs::testing
