#include <doctest/doctest.h>

#include "levels/geometry/props.hpp"
#include "levels/physics/movement.hpp"
#include "tests/levels/fixtures.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace levels;

namespace {

/// Two rooms with a gap of two cells between them, over a sill.
Shared<Level> level_with_gap(const std::string& more) {
  return level_from(R"(cell = 1.0
layers = ["..#..\n..#..\n..#..\n..#..", "..#..\n.....\n.....\n..#..", "..#..\n.....\n.....\n..#.."]
)" + more);
}

}  // namespace

TEST_CASE("a breakable fills its gap from wall to wall, and glass is thin") {
  const Box wall = level_with_gap("breakables = [{ kind = 'wall', position = [2.5, 2.5, 1.5] }]")
                       ->openings()[0]
                       .box;
  CHECK(are_close(wall.min, {2, 1, 1}));
  CHECK(are_close(wall.max, {3, 3, 3}));
  const Box pane = level_with_gap("breakables = [{ kind = 'glass', position = [2.5, 1, 2.5] }]")
                       ->openings()[0]
                       .box;
  CHECK(are_close(pane.min, {2.45F, 1, 1}));
  CHECK(are_close(pane.max, {2.55F, 3, 3}));
}

TEST_CASE("glass stops all but sight, a wall stops both, and what is broken stops neither") {
  const Vec3 from{0.5F, 2, 2};
  const Vec3 to{4.5F, 2, 2};
  for (const std::string kind : {"glass", "wall"}) {
    const auto level =
        level_with_gap("breakables = [{ kind = '" + kind + "', position = [2.5, 1, 1.5] }]");
    WorldSnapshot world{.scenery = level->initial_scenery()};
    CHECK(!level->space(world).is_clear(from, to));
    CHECK(level->space(world).is_in_sight(from, to) == (kind == "glass"));
    world.scenery.breakables[0].is_broken = true;
    CHECK(level->space(world).is_clear(from, to));
  }
}

TEST_CASE("a breakable that shares its gap, or whose gap is too wide, is named") {
  CHECK(complaint([] {
          level_with_gap(R"(breakables = [{ kind = 'wall', position = [2.5, 1, 1.5] },
{ kind = 'glass', position = [2.5, 2, 2.5] }])");
        }) == doctest::Contains("level.toml:4:30: position: this gap has a door or another"));
  CHECK(complaint([] {
          level_from(
              "cell = 1.0\nlayers = ['" + std::string(70, '.') + "']\n" +
              "breakables = [{ kind = 'wall', position = [1, 0, 0.5], forward = [0, 0, 1] }]");
        }) == doctest::Contains("over 64 cells wide"));
}

TEST_CASE("however a prop leans, it rests on the floor and keeps its shape") {
  bus::Random random{15};
  for (int trial = 0; trial < 200; ++trial) {
    PropPose pose{{5, 1, 5}, turned({1, 0, 0}, level_up, random.between(-pi, pi))};
    (trial % 2 == 0 ? pose.tilt_degrees : pose.roll_degrees) = random.between(-90, 90);
    PropStatus prop{.move = {pose, pose}, .size = random_point(random, 0.2F, 3)};
    update_bounds(prop, 0);
    const PropFrame frame = frame_at(prop, 0);
    REQUIRE(prop.low.y == doctest::Approx(1).epsilon(0.001));
    REQUIRE(glm::length(glm::cross(frame.forward, frame.up)) == doctest::Approx(1).epsilon(0.001));
  }
}

TEST_CASE("a prop never pushes a body into a wall") {
  bus::Random random{16};
  const auto level = level_from(R"(cell = 3.0
layers = ["..\n.#"]
furniture = [{ kind = "crates", position = [1.5, 0, 1.5], id = "crates" }])");
  for (int trial = 0; trial < 50; ++trial) {
    WorldSnapshot world{.scenery = level->initial_scenery()};
    PropStatus& prop = world.scenery.props[0];
    prop.move.to.position = random_point(random, -2, 8) * Vec3(1, 0, 1);
    prop.move.until = 1 + static_cast<Ticks>(random.below(40));
    const Vec3 feet = trial % 2 == 0 ? Vec3(4.5F, 0, 1.5F) : Vec3(0.5F, 0, 2);
    Motion motion = standing_at(feet, {1, 0, 0}, level_up, level->space(world), body_rules());
    for (Ticks tick = 0; tick < 50; ++tick) {
      update_bounds(prop, tick);
      move(motion, {}, level->space(world), body_rules());
      REQUIRE(level->walls().fits(motion.bounds(body_rules())));
    }
  }
}

}  // namespace zombs::testing
