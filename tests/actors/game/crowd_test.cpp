#include <doctest/doctest.h>

#include "tests/actors/game/siege.hpp"

namespace zombs::testing {
namespace {

/// A hall of 30 x 30 m with a wall across it at x = 15, which has one doorway.
levels::Grid hall_with_doorway() {
  levels::Grid grid = hall_of({20, 2, 20});
  fill_solid(grid, {10, 0, 0}, {10, 1, 9});
  fill_solid(grid, {10, 0, 11}, {10, 1, 19});
  return grid;
}

/// A hall of 30 x 15 m whose halves are joined by a corridor 1.5 m wide, from x = 12 to 18.
levels::Grid hall_with_corridor() {
  levels::Grid grid = hall_of({20, 2, 10});
  fill_solid(grid, {8, 0, 0}, {11, 1, 4});
  fill_solid(grid, {8, 0, 6}, {11, 1, 9});
  return grid;
}

void check_that_crowd_is_solid(Siege& siege, int seconds) {
  for (int second = 0; second < seconds; ++second) {
    siege.pass(1);
    REQUIRE(siege.fullest_cubic_metre() <= 12);
    REQUIRE(siege.count_in_walls() == 0);
  }
  CHECK(siege.count_trembling() == 0);
  // A jam costs the bus next to nothing, and is not seen to run on the spot.
  const std::ptrdiff_t few = std::ssize(siege.zombies()) / 10;
  CHECK(std::ssize(siege.log()) < few + 20);
  CHECK(siege.count([](const Character& each) { return each.activity == Activity::running; }) <
        few);
}

void check_pressing_on_one_point(std::size_t count, int side_cells, int seconds) {
  const float middle = 0.75F * static_cast<float>(side_cells);
  for (const Vec3 point : {Vec3(middle, 0, middle), Vec3(0.4F, 0, middle), Vec3(0.4F, 0, 0.4F)}) {
    INFO("at ", point.x, ", ", point.z);
    Siege siege(hall_of({side_cells, 2, side_cells}), {.position = point});
    siege.add_zombies(count, {.position = point, .hunting = true}, 2);
    check_that_crowd_is_solid(siege, seconds);
    CHECK(siege.is_prey_hurt());
  }
}

}  // namespace

TEST_CASE("a crowd that presses on one point stays solid, and comes to stand still") {
  check_pressing_on_one_point(300, 16, 12);
}

TEST_CASE("thousands that press on one point for a minute stay solid" * doctest::skip() *
          doctest::test_suite("long")) {
  check_pressing_on_one_point(1500, 36, 60);
  check_pressing_on_one_point(10'000, 64, 60);
}

TEST_CASE("a crowd that is faster than any shipped kind does not tremble either") {
  Siege siege(hall_of({16, 2, 16}), {.position = {12, 0, 12}},
              {.rules = "walker.hunt_speed = 7.0\nwalker.acceleration = 30.0"});
  siege.add_zombies(300, {.position = {12, 0, 12}, .hunting = true}, 4);
  check_that_crowd_is_solid(siege, 10);
}

TEST_CASE("a crowd squeezes nobody through a door that holds") {
  Siege siege(
      hall_with_doorway(), {.position = {18, 0, 15.75F}},
      {.plan = {.doors = {{.position = {15.75F, 0, 15.75F}}}}, .rules = "walker.door_blows = 0"});
  siege.add_zombies(200, {.position = {6, 0, 15.75F}, .hunting = true});
  check_that_crowd_is_solid(siege, 15);
  CHECK(siege.count([](const Character& each) { return each.position.x > 15.75F; }) == 0);
  CHECK(siege.count([](const Character& each) { return each.position.x > 9; }) > 150);
}

TEST_CASE("200 pass one door, and it holds them up") {
  for (const std::uint64_t seed : {1, 2}) {
    Siege siege(
        hall_with_doorway(), {.position = {29, 0, 15.75F}},
        {.plan = {.doors = {{.position = {15.75F, 0, 15.75F}, .open = true}}}, .seed = seed});
    siege.add_zombies(200, {.position = {6, 0, 15.75F}, .hunting = true});
    const auto has_passed = [](const Character& each) { return each.position.x > 16.5F; };
    siege.pass(10);
    CHECK(siege.count(has_passed) < 100);
    CHECK(siege.fullest_cubic_metre() <= 12);
    siege.pass(40);
    CHECK(siege.count(has_passed) == 200);
  }
}

TEST_CASE("two streams that meet in a corridor get past each other") {
  constexpr std::uint32_t each_way = 30;
  Siege siege(hall_with_corridor(), {.position = {29, 0, 8.25F}},
              {.rules = "[walker]\nsight_range = 0.0\nsmell_range = 0.0\nscent_ticks = 100000"});
  siege.send(the_director, SpawnPlayer{.position = {1, 0, 8.25F}});
  siege.add_zombies(each_way, {.position = {8, 0, 8.25F}});
  siege.add_zombies(each_way, {.position = {22, 0, 8.25F}});
  siege.pass(0.1F);
  // Each hunts the one who hurt it, who is at the far end.
  for (std::uint32_t i = 0; i < 2 * each_way; ++i)
    siege.send(ZombieId(i + 1), Damage{1, PlayerId(i < each_way ? 1 : 2)});
  for (int second = 0; second < 60; ++second) {
    siege.pass(1);
    REQUIRE(siege.fullest_cubic_metre() <= 12);
  }
  CHECK(siege.count([](const Character& each) {
    return each.id.number() <= each_way ? each.position.x > 18 : each.position.x < 12;
  }) == 2 * each_way);
}

TEST_CASE("sleepers that fill a corridor are shouldered out of the way") {
  constexpr std::uint32_t sleepers = 12;
  Siege siege(hall_with_corridor(), {.position = {29, 0, 8.25F}},
              {.rules = "[walker]\nsight_range = 0.0\nsmell_range = 0.0"});
  siege.add_zombies(sleepers, {.position = {15, 0, 7.85F}});
  siege.add_zombies(30, {.position = {6, 0, 8.25F}, .hunting = true});
  siege.pass(30);
  CHECK(siege.count([](const Character& each) {
    return each.id.number() > sleepers && each.position.x > 18;
  }) == 30);
}

TEST_CASE("a file of walkers spreads round its prey, and does not queue") {
  Siege siege(hall_of({30, 2, 9}), {.position = {6, 0, 6.75F}});
  for (int i = 0; i < 50; ++i) {
    const Vec3 place(10 + 0.65F * static_cast<float>(i), 0, 6.75F);
    siege.send(the_director, SpawnZombie{.position = place, .hunting = true});
  }
  siege.pass(25);
  CHECK(siege.count([&](const Character& each) {
    return glm::distance(each.position, siege.prey().position) > 4;
  }) == 0);
}

TEST_CASE("620 in a square metre, as an old save may have them, spread out within seconds") {
  Siege siege(hall_of({20, 3, 20}), {.position = {15, 0, 15}},
              {.rules = "zombies.jostle = 0.25\nzombies.blocked_at = 0.3\nbody.crowd_push = 4.0"});
  siege.add_zombies(620, {.position = {22, 0, 22}, .hunting = true});
  siege.pass(0.1F);
  for (const Character& zombie : siege.zombies()) {
    const Vec3 row(Cell(zombie.id.number() % 25, 0, zombie.id.number() / 25));
    siege.send(zombie.id, PlaceCharacter{Vec3(15.5F, 0, 15) + row * 0.04F});
  }
  siege.pass(tick_seconds);
  REQUIRE(siege.fullest_cubic_metre() > 500);
  siege.pass(6);
  CHECK(siege.fullest_cubic_metre() <= 12);
}

}  // namespace zombs::testing
