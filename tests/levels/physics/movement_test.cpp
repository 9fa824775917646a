#include "levels/physics/movement.hpp"

#include <doctest/doctest.h>

#include "tests/levels/fixtures.hpp"

namespace zombs::testing {

using namespace levels;

TEST_CASE("a body falls to its own floor and rests there, whichever way is up") {
  bus::Random random{5};
  const Shared<Level> cube = random_level(random, 3, 3, 0);
  const Space space = cube->space_with_doors_open();
  for (const Axis up : all_axes) {
    Motion motion = standing_at(Vec3(4.5F), Vec3(1), up, space, body_rules());
    CHECK(!motion.on_ground);
    for (int tick = 0; tick < 60; ++tick) move(motion, {}, space, body_rules());
    CHECK(motion.is_at_rest());
    CHECK(are_close(motion.position, Vec3(4.5F) - direction_of(up) * 4.5F));
    const Vec3 rest = motion.position;
    move(motion, {}, space, body_rules());
    CHECK((motion.position == rest));
  }
}

TEST_CASE("no speed takes a body through a wall, a corner or a closed door") {
  const Shared<Level> level = level_from(R"(
    cell = 2.0
    layers = ["""
      ..#..
      ..#..
      .....
      ###..
      ...#.
    """]
    doors = [{ position = [5, 0, 5] }])");
  const WorldSnapshot closed{.doors = {DoorStatus{}}};
  const Space space = level->space(closed);
  bus::Random random{6};
  for (const float speed : {3.0F, 100.0F, 1e4F, 1e9F}) {
    Motion left = standing_at({1, 0, 5}, Vec3(1), level_up, space, body_rules());
    Motion corner = standing_at({5, 0, 9}, Vec3(1), level_up, space, body_rules());
    for (int tick = 0; tick < 500; ++tick) {
      for (Motion* motion : {&left, &corner}) {
        motion->velocity = flattened(random_point(random, -speed, speed), level_up);
        move(*motion, {}, space, body_rules());
        REQUIRE(space.fits(motion->bounds(body_rules())));
      }
      REQUIRE(left.position.x < 5);
      REQUIRE(corner.position.x < 6);
      REQUIRE(corner.position.z > 8);
    }
  }
  CHECK_MESSAGE(!space.is_clear({5, 1, 9}, {7, 1, 7}), "nor does a line pass between two corners");
  CHECK(!space.is_clear({3, 1, 5}, {7, 1, 5}));
  CHECK(level->space_with_doors_open().is_clear({3, 1, 5}, {7, 1, 5}));
}

TEST_CASE("no step is so small that a body creeps into a wall") {
  const Shared<Level> level = level_from("cell = 3\nlayers = ['...........']");
  const Space space = level->space_with_doors_open();
  const float radius = body_rules().radius;
  bus::Random random{7};
  for (const float depth : {0.0F, Space::tolerance}) {
    for (const float speed : {1e-5F, 1e-3F, 0.1F}) {
      const Vec3 first{33 - radius + depth, 0, radius - depth};
      Motion motion = standing_at(first, Vec3(1), level_up, space, body_rules());
      for (int tick = 0; tick < 500; ++tick) {
        motion.velocity = Vec3(random.between(0, speed), 0, -random.between(0, speed));
        move(motion, {}, space, body_rules());
      }
      CHECK(motion.position.x <= first.x + Space::tolerance / 10);
      CHECK(motion.position.z >= first.z - Space::tolerance / 10);
    }
  }
}

TEST_CASE("a body slides along a wall that it meets at a slant") {
  const Shared<Level> level = level_from("cell = 3\nlayers = ['.....']");
  const Space space = level->space_with_doors_open();
  Motion motion = standing_at({1, 0, 2.5F}, Vec3(1), level_up, space, body_rules());
  for (int tick = 0; tick < 60; ++tick) move(motion, {{3, 0, 3}, 1000}, space, body_rules());
  CHECK(motion.position.x == doctest::Approx(4).epsilon(0.01));
  CHECK(motion.position.z == doctest::Approx(3 - body_rules().radius));
}

TEST_CASE("a place that brushes a wall is nudged clear, and one inside it is refused") {
  const Shared<Level> level = level_from("cell = 3\nlayers = ['.#']");
  const auto place = [&](Vec3 feet) { return level->standing_place(feet, level_up, body_rules()); };
  CHECK((place({1.5F, 0, 1.5F}) == Vec3(1.5F, 0, 1.5F)));
  CHECK(are_close(place({2.9F, 0, 1.5F}).value_or(Vec3(0)), {3 - body_rules().radius, 0, 1.5F}));
  CHECK(!place({3.1F, 0, 1.5F}));
  CHECK(!place({1.5F, -0.5F, 1.5F}));
  CHECK(!place(Vec3(1e12F)));
}

}  // namespace zombs::testing
