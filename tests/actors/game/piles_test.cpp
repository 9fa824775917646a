#include <future>

#include <doctest/doctest.h>

#include "actors/bus/workers/remote_zombies.hpp"
#include "actors/bus/workers/worker.hpp"
#include "actors/bus/workers/worker_pool.hpp"
#include "tests/actors/game/siege.hpp"

namespace zombs::testing {
namespace {

constexpr Cell high_hall{20, 6, 20};  ///< 30 x 30 m, and 9 m high.
constexpr Vec3 mid_floor{15, 0, 15};
const SpawnPlayer on_high_ceiling{.position = {15, 9, 15}, .up = Axis::minus_y};

bool is_off_the_floor(const Character& zombie) {
  return zombie.position.y > 0.01F;
}

const Character& top_of_pile(const Siege& siege) {
  return *std::ranges::max_element(siege.zombies(), {},
                                   [](const Character& each) { return each.position.y; });
}

/// A pile that is too small to reach a player on a ceiling of 12 m.
struct StandingPile : Siege {
  StandingPile() : Siege(hall_of({20, 8, 20}), {.position = {15, 12, 15}, .up = Axis::minus_y}) {
    add_zombies(200, {.position = mid_floor, .hunting = true});
    pass(12);
    REQUIRE(top_of_pile(*this).position.y > 3);
  }
};

/// Returns how many it killed.
std::ptrdiff_t kill_foot_of_pile(Siege& siege) {
  std::ptrdiff_t killed = 0;
  for (const Character& zombie : siege.zombies()) {
    if (zombie.position.y > 0.5F || glm::distance(zombie.position, mid_floor) > 2) continue;
    siege.send(zombie.id, Damage{1000, PlayerId(1), Vec3(0), weapon_named("flamethrower")});
    ++killed;
  }
  return killed;
}

}  // namespace

TEST_CASE("1,000 walkers reach a player on a ceiling of 9 m within 30 s") {
  Siege siege(hall_of(high_hall), on_high_ceiling);
  siege.add_zombies(1000, {.position = mid_floor, .hunting = true}, 4);
  CHECK(siege.reaches_prey_in(30));
  CHECK(siege.count([](const Character& each) { return each.activity == Activity::climbing; }) > 0);
  // They drag him down, and the pile buries him.
  for (int second = 0; second < 6; ++second) {
    REQUIRE(siege.fullest_cubic_metre() <= 12);
    REQUIRE(siege.count_in_walls() == 0);
    siege.pass(1);
  }
  CHECK(siege.prey().position.y == 0);
}

TEST_CASE("20 walkers never reach a ceiling of 9 m, even with walls to lean on") {
  for (const Vec3 place : {Vec3(15, 9, 15), Vec3(0.4F, 9, 15), Vec3(0.4F, 9, 0.4F)}) {
    Siege siege(hall_of(high_hall), {.position = place, .up = Axis::minus_y});
    siege.add_zombies(20, {.position = mid_floor, .hunting = true});
    CHECK_FALSE(siege.reaches_prey_in(120));
    CHECK(siege.count(is_off_the_floor) > 0);
  }
}

TEST_CASE("60 walkers hurt a player on top of any kind of furniture within 45 s") {
  for (const FurnitureRules& furniture : shipped_rules()->furniture) {
    if (!furniture.solid) continue;
    INFO(shipped_names().of(furniture.kind));
    Siege siege(hall_of({16, 5, 16}), {.position = {12, furniture.size.y, 12}},
                {.plan = {.furniture = {{.kind = furniture.kind, .position = {12, 0, 12}}}}});
    siege.add_zombies(60, {.position = {12, 0, 12}, .hunting = true}, 6);
    CHECK(siege.reaches_prey_in(45));
  }
}

TEST_CASE("none of the six surfaces is safe, whichever is the walkers' floor") {
  for (const Axis floor : levels::all_axes) {
    for (const Axis up : levels::all_axes) {
      // On the other floors, the ceiling and one wall stand for all.
      const bool is_next = levels::dimension_of(up) == (levels::dimension_of(floor) + 1) % 3;
      if (floor != levels::level_up && up != levels::opposite(floor) &&
          !(is_next && levels::sign_of(up) > 0)) {
        continue;
      }
      INFO(name_of(floor), " against ", name_of(up));
      Cell size(8);
      size[levels::dimension_of(floor)] = 4;
      const Vec3 middle = Vec3(size) * 0.75F;
      const auto on = [&](Axis side) { return middle - levels::direction_of(side) * middle; };
      Siege siege(hall_of(size), {.position = on(up), .up = up});
      siege.add_zombies(150, {.position = on(floor), .hunting = true, .up = floor}, 1);
      CHECK(siege.reaches_prey_in(30));
    }
  }
}

TEST_CASE("a wall is not safe at any height") {
  for (const float height : {2.5F, 5.0F, 8.6F}) {
    INFO(height, " m up");
    Siege siege(hall_of(high_hall), {.position = {0, height, 15}, .up = Axis::plus_x});
    siege.add_zombies(static_cast<std::size_t>(height * 60),
                      {.position = {0.5F, 0, 15}, .hunting = true}, 2);
    CHECK(siege.reaches_prey_in(45));
  }
}

TEST_CASE("a pile steps off onto a ledge or a gallery") {
  for (const int lowest_solid_layer : {0, 2}) {
    levels::Grid grid = hall_of(high_hall);
    fill_solid(grid, {0, lowest_solid_layer, 0}, {5, 2, 19});
    Siege siege(std::move(grid), {.position = {2, 4.5F, 15}});
    siege.add_zombies(120, {.position = {18, 0, 15}, .hunting = true});
    CHECK(siege.reaches_prey_in(40));
    CHECK(siege.count_in_walls() == 0);
  }
}

TEST_CASE("walkers reach the ceiling over the start of each shipped Horde level") {
  for (const std::string name : {"horde/lobby", "horde/morgue"}) {
    INFO(name);
    const Shared<levels::Level> level = shipped_level(name);
    const Vec3 start = level->plan().starts.front().position;
    const levels::Box body = levels::Motion{.position = start}.bounds(body_rules());
    const float rise = level->space_with_doors_open().free_distance(body, 1, 100);
    Playthrough game(level, {});
    game.send(the_director,
              SpawnPlayer{.position = {start.x, body.max.y + rise, start.z}, .up = Axis::minus_y});
    for (int i = 0; i < 400; ++i)
      game.send(the_director, SpawnZombie{.position = start, .hunting = true});
    for (int second = 0; second < 45 && game.all<Hurt>().empty(); ++second) {
      game.forget_log();
      game.run(ticks_per_second);
    }
    CHECK(!game.all<Hurt>().empty());
  }
}

TEST_CASE("nobody climbs towards a player on the floor, or without arms") {
  Siege level_with_prey(hall_of(high_hall), {.position = mid_floor});
  level_with_prey.add_zombies(100, {.position = mid_floor, .hunting = true}, 2);
  level_with_prey.pass(8);
  CHECK(level_with_prey.count(is_off_the_floor) == 0);

  Siege armless(hall_of(high_hall), on_high_ceiling, {.rules = "walker.wounds.arm = 0.1"});
  armless.add_zombies(100, {.position = mid_floor, .hunting = true});
  armless.pass(0.1F);
  for (const Character& zombie : armless.zombies()) {
    for (const Side side : {Side::left, Side::right})
      armless.send(zombie.id, Damage{.amount = 11, .part = BodyPart::arm, .side = side});
  }
  armless.pass(8);
  CHECK(armless.count([](const Character& each) { return has_an_arm(each.wounds); }) == 0);
  CHECK(armless.count(is_off_the_floor) == 0);
}

TEST_CASE("a pile follows its prey") {
  StandingPile siege;
  siege.send(PlayerId(1), Press{Action::forward});
  siege.pass(2);
  siege.send(PlayerId(1), Release{Action::forward});
  siege.pass(20);
  REQUIRE(siege.prey().position.x > mid_floor.x + 6);
  const Vec3 top = top_of_pile(siege).position;
  CHECK(top.y > 3);
  CHECK(glm::length(levels::flattened(top - siege.prey().position, levels::level_up)) < 1.5F);
}

TEST_CASE("a pile slumps when its prey leaves, comes down or dies, and that hurts nobody") {
  for (const Body& change :
       {Body(PlaceCharacter{{1, 0, 1}}), Body(PlaceCharacter{mid_floor}), Body(Damage{1e7F})}) {
    StandingPile siege;
    siege.send(PlayerId(1), change);
    for (int second = 0; second < 30; ++second) {
      siege.pass(1);
      REQUIRE(siege.fullest_cubic_metre() <= 12);
    }
    // Those who can strike him from the others' backs stay there.
    CHECK(siege.count([&](const Character& each) {
      return is_off_the_floor(each) && glm::distance(each.position, siege.prey().position) > 2;
    }) == 0);
    CHECK(siege.count([](const Character& each) { return each.health < 100; }) == 0);
  }
}

TEST_CASE("a pile topples when its foot is killed, and the falls count for the killer") {
  StandingPile siege;
  const std::ptrdiff_t killed = kill_foot_of_pile(siege);
  siege.forget_log();
  siege.run(2 * ticks_per_second);
  CHECK(top_of_pile(siege).position.y < 2.5F);

  const std::vector<Envelope>& log = siege.log();
  std::ptrdiff_t hurt = 0;
  for (const Envelope& event : siege.all<Hurt>()) {
    ++hurt;
    CHECK((event.body.as<Hurt>()->by == PlayerId(1)));
    const Envelope* cause = &event;
    while (cause->cause >= log.front().id) cause = &log[cause->cause - log.front().id];
    CHECK((cause->from.kind() == Kind::script));
  }
  CHECK(hurt > killed + 20);
  CHECK(siege.count([](const Character& each) {
    return each.activity == Activity::downed && glm::distance(each.position, mid_floor) > 2;
  }) > 10);

  siege.pass(15);
  CHECK(top_of_pile(siege).position.y > 2.5F);
}

TEST_CASE("no corpse of a pile hangs in the air") {
  StandingPile siege;
  for (const Character& zombie : siege.zombies()) {
    if (zombie.id.number() % 2 == 0) siege.send(zombie.id, Damage{1000});
  }
  siege.pass(3);
  CHECK(siege.count(
            [](const Character& each) { return !each.is_alive() && is_off_the_floor(each); }) == 0);
}

TEST_CASE("an idle zombie falls when the one that it stands on is taken away") {
  // Without this it would slip off at once.
  Siege siege(hall_of(high_hall), {.position = {1, 0, 1}}, {.rules = "piles.slump_speed = 0.0"});
  siege.send(the_director, SpawnZombie{.position = {25, 0, 25}, .passive = true});
  siege.send(the_director, SpawnZombie{.position = {25, 2, 25}});
  siege.pass(3);
  REQUIRE(siege.count(is_off_the_floor) == 1);
  siege.send(ZombieId(1), PlaceCharacter{{20, 0, 25}});
  siege.pass(1);
  CHECK(siege.count(is_off_the_floor) == 0);
}

TEST_CASE("a pile rises and topples alike on any threads, with a worker, and from a keyframe") {
  std::future<std::uint64_t> rounds;  // It waits for the worker, so it must outlast the pool.
  auto pool = std::make_shared<bus::WorkerPool>(
      bus::WorkerPoolOptions{.count = 1, .timeout_ms = 100'000}, "test");
  rounds = std::async(std::launch::async, [game = pool->address()] {
    bus::Runtime runtime(1);
    return bus::work_for_game(game, "test", "", runtime, game::all_roles());
  });
  pool->gather(
      [&] { return rounds.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });

  Siege rising(hall_of(high_hall), on_high_ceiling);
  rising.add_zombies(300, {.position = mid_floor, .hunting = true});
  rising.pass(6);
  const std::string keyframe = rising.bus().keyframe().packed();
  const auto end_of = [](Siege& siege) {
    siege.pass(0.5F);
    kill_foot_of_pile(siege);
    siege.run(ticks_per_second / 2);
    REQUIRE(!siege.all<Topple>().empty());
    return siege.bus().keyframe().packed();
  };
  const std::string end = end_of(rising);

  Siege on_two_threads(hall_of(high_hall), on_high_ceiling, {.threads = 2});
  on_two_threads.load(keyframe);
  CHECK((end_of(on_two_threads) == end));

  Siege with_worker(hall_of(high_hall), on_high_ceiling);
  with_worker.load(keyframe);
  with_worker.employ(std::make_unique<bus::RemoteZombies>(pool, with_worker.bus().setting()));
  CHECK((end_of(with_worker) == end));
  with_worker.employ(nullptr);
  pool.reset();
  CHECK(rounds.get() >= ticks_per_second / 2);
}

}  // namespace zombs::testing
