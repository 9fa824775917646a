// Where a horde goes, whom it hunts, and how it arrives.

#include <algorithm>
#include <array>

#include <doctest/doctest.h>

#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace levels;

namespace {

/// An empty hall of cells of 1.5 m, but for those that are `is_solid`.
template <class Test>
Shared<Level> hall_with(Cell size, Test is_solid, LevelPlan plan = {}) {
  plan.cell = 1.5F;
  Grid grid(size, plan.cell);
  for_each_cell(Cell(0), size - 1, [&](Cell cell) {
    if (!is_solid(cell)) grid.set(cell, Fill::ward);
  });
  return std::make_shared<const Level>(std::move(plan), std::move(grid), *shipped_rules());
}

Shared<Level> empty_hall(Cell size, LevelPlan plan = {}) {
  return hall_with(size, [](Cell /*cell*/) { return false; }, std::move(plan));
}

Shared<Rules> rules_with_a_tough_player() {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  rules->player.health = 1e6F;
  return rules;
}

void send_hunters(Playthrough& game, int count, Vec3 place) {
  for (int i = 0; i < count; ++i)
    game.send(the_director, SpawnZombie{.position = place, .hunting = true});
}

void run_seconds(Playthrough& game, int seconds) {
  for (int second = 0; second < seconds; ++second) {
    game.forget_log();
    game.run(ticks_per_second);
  }
}

template <class Test>
int count_zombies(const Playthrough& game, Test test) {
  return static_cast<int>(std::ranges::count_if(
      zombie_characters(game.world()), [&](const Character& each) { return test(each.position); }));
}

/// Runs a tick, and checks that nobody who came in it stands in another body.
void run_and_check_arrivals(Playthrough& game) {
  std::vector<Vec3> bodies;
  for (const Character& each : game.world().characters) bodies.push_back(each.position);
  game.forget_log();
  game.run(1);
  for (const Envelope& message : game.all<StartZombie>()) {
    const Vec3 place = message.body.as<StartZombie>()->position;
    REQUIRE(std::ranges::none_of(bodies, [&](Vec3 other) {
      return glm::distance(place, other) < 1.99F * body_rules().crowd_radius;
    }));
    bodies.push_back(place);
  }
}

}  // namespace

TEST_CASE("a horde comes through all three doors to its prey") {
  const auto is_wall = [](Cell cell) {
    return cell.x == 14 && cell.z != 2 && cell.z != 8 && cell.z != 14;
  };
  Playthrough game(hall_with({26, 2, 17}, is_wall), {}, 1, 1, {}, rules_with_a_tough_player());
  game.send(the_director, SpawnPlayer{.position = {36, 0, 12.75F}});
  send_hunters(game, 300, {8, 0, 12.75F});
  std::array<int, 3> through{};
  std::vector<bool> has_passed(300);
  for (int look = 0; look < 120; ++look) {
    game.forget_log();
    game.run(ticks_per_second / 3);
    for (const Character& zombie : zombie_characters(game.world())) {
      if (zombie.position.x < 22 || has_passed[zombie.id.number() - 1]) continue;
      has_passed[zombie.id.number() - 1] = true;
      ++through.at(static_cast<int>(zombie.position.z / 8.5F));
    }
  }
  CHECK(through[0] + through[1] + through[2] == 300);
  for (const int count : through) CHECK(count >= 45);
}

TEST_CASE("a line of walkers that is abreast does not fall into single file") {
  Playthrough game(empty_hall({40, 2, 20}), {});
  game.send(the_director, SpawnPlayer{.position = {58, 0, 15.75F}});
  for (int i = 0; i < 12; ++i) send_hunters(game, 1, {2, 0, 4.75F + 2 * i});
  run_seconds(game, 11);
  // They are nearly half-way. By the grid's eight directions, all would be in line by now.
  CHECK(count_zombies(game, [](Vec3 feet) { return feet.x > 18; }) == 12);
  CHECK(count_zombies(game, [](Vec3 feet) { return std::abs(feet.z - 15.75F) < 1.5F; }) <= 6);
  CHECK(count_zombies(game, [](Vec3 feet) { return std::abs(feet.z - 15.75F) > 4; }) >= 4);
}

TEST_CASE("walkers gather beside the edge of a balcony, and follow the player who is on it") {
  const auto is_balcony = [](Cell cell) { return cell.y == 2 && cell.x < 3; };
  Playthrough game(hall_with({12, 6, 20}, is_balcony), {});
  game.send(the_director, SpawnPlayer{.position = {1, 4.5F, 4}, .forward = {0, 0, 1}});
  send_hunters(game, 3, {1, 0, 20});
  send_hunters(game, 3, {16, 0, 10});
  const auto is_at_the_edge = [&](Vec3 feet) {
    const Vec3 edge(4.9F, 0, game.world().characters[0].position.z);
    return glm::length(flattened(feet - edge, level_up)) < 1.6F;
  };
  run_seconds(game, 14);
  CHECK(count_zombies(game, is_at_the_edge) == 6);
  game.send(first_player, Press{Action::forward});
  run_seconds(game, 5);
  game.send(first_player, Release{Action::forward});
  run_seconds(game, 8);
  CHECK(game.world().characters[0].position.z > 15);
  CHECK(count_zombies(game, is_at_the_edge) == 6);
}

TEST_CASE("a few walkers leave a perched player for one on the floor, and a horde hunts both") {
  for (const int count : {12, 800}) {
    Playthrough game(empty_hall({30, 6, 16}), {}, 1, 1, {}, rules_with_a_tough_player());
    // The few begin under the one on the ceiling, and the horde nearer to the other.
    game.send(the_director, SpawnPlayer{.position = {8, 9, 12}, .up = Axis::minus_y});
    game.send(the_director, SpawnPlayer{.position = {43, 0, 12}});
    send_hunters(game, count, {count == 12 ? 8 : 33, 0, 12});
    std::vector<int> changes(count);
    std::vector<PlayerId> prey(count);
    for (int second = 0; second < 12; ++second) {
      run_seconds(game, 1);
      for (const Envelope& message : game.all<MindChanged>()) {
        ++changes.at(message.from.number() - 1);
        prey.at(message.from.number() - 1) = message.body.as<MindChanged>()->prey;
      }
    }
    CHECK(std::ranges::count(prey, first_player) == (count == 12 ? 0 : count / 2));
    CHECK(std::ranges::max(changes) <= 2);
  }
}

TEST_CASE("zombies that a script puts in one place spread out, and the rest wait for room") {
  const auto is_wall = [](Cell cell) { return cell.x < 8 && cell.z > 0; };
  Playthrough game(hall_with({20, 2, 8}, is_wall), {}, 1, 1, {}, rules_with_a_tough_player());
  game.send(the_director, SpawnPlayer{.position = {28, 0, 10}});
  send_hunters(game, 80, {0.75F, 0, 0.75F});
  game.run(1);
  CHECK(count_zombies(game, [](Vec3 feet) {
          return glm::distance(feet, Vec3(0.75F, 0, 0.75F)) < 0.5F;
        }) == 2);
  CHECK(zombie_characters(game.world()).size() > 10);
  CHECK(zombie_characters(game.world()).size() < 80);
  CHECK(game.all<StartZombie>().front().body.as<StartZombie>()->position == Vec3(0.75F, 0, 0.75F));
  for (Ticks tick = 0; tick < 30 * ticks_per_second; ++tick) run_and_check_arrivals(game);
  CHECK(zombie_characters(game.world()).size() == 80);
}

TEST_CASE("a horde that is too big for its half of a level, and a wave, come as there is room") {
  auto rules = std::make_shared<Rules>(*rules_with_a_tough_player());
  rules->waves.first_size = 500;
  rules->waves.rest_ticks = 10;
  rules->waves.arrival_ticks = 120;
  const Shared<Level> level =
      empty_hall({16, 2, 5}, {.starts = {{{1, 0, 1}}}, .gates = {{{23.25F, 0, 3.75F}}}});
  for (const StartGame& start :
       {StartGame{.people = 1, .zombies = 500}, StartGame{.mode = Mode::horde, .people = 1}}) {
    Playthrough game(level, start, 1, 1, {}, rules);
    for (Ticks tick = 0; tick < 30; ++tick) run_and_check_arrivals(game);
    CHECK(zombie_characters(game.world()).size() < 500);
    while (zombie_characters(game.world()).size() < 500 &&
           game.bus().tick() < 20 * ticks_per_second)
      run_and_check_arrivals(game);
    CHECK(zombie_characters(game.world()).size() == 500);
  }
}

TEST_CASE("a crowd that runs through a follower on a narrow bridge does not push her off") {
  const auto is_floor = [](Cell cell) { return cell.y < 2 && cell.z == 1; };
  const LevelPlan plan{
      .survivors = {{.position = {3, 3, 2.9F}, .plight = SurvivorState::following}}};
  Playthrough game(hall_with({14, 4, 3}, is_floor, plan), {}, 1, 1, {},
                   rules_with_a_tough_player());
  game.send(the_director, SpawnPlayer{.position = {1.5F, 3, 2.25F}});
  send_hunters(game, 40, {15, 3, 2.25F});
  run_seconds(game, 15);
  CHECK(count_zombies(game, [](Vec3 feet) { return feet.x < 4 && feet.y >= 3; }) > 3);
  CHECK(game.world().characters[1].position.y == 3);
}

}  // namespace zombs::testing
