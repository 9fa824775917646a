#include "levels/navigation/search.hpp"

#include <bit>

#include <doctest/doctest.h>

#include "levels/navigation/field_search.hpp"
#include "levels/navigation/route.hpp"
#include "tests/levels/fixtures.hpp"

namespace zombs::testing {

using namespace levels;

std::optional<double> route_length(const Level& level, const SearchQuery& query,
                                   std::uint32_t budget = Search::unlimited) {
  Search search(level);
  search.begin(query);
  while (!search.is_done()) REQUIRE(search.advance(budget) <= budget);
  return search.distance_to(query.goal.value_or(0));
}

Node floor_node(const Level& level, int x, int z) {
  return level.graph().node({x, 0, z}, level_up);
}

TEST_CASE("a route cuts no corner") {
  const Shared<Level> level = level_from("cell = 2\nlayers = [\"..#\\n.#.\\n#..\"]");
  CHECK(route_length(*level, {floor_node(*level, 1, 0), floor_node(*level, 0, 1)}) == 2.0);
  CHECK(!route_length(*level, {floor_node(*level, 1, 0), floor_node(*level, 2, 1)}));
}

TEST_CASE("a closed door costs a detour, and a locked one needs its key") {
  const Shared<Level> level =
      level_from("cell = 2\nlayers = ['.....']\ndoors = [{ position = [5, 0, 1] }]");
  const DoorRules& rules = shipped_rules()->door;
  const auto length = [&](DoorStatus door, const std::vector<Item>& keys) {
    return route_length(*level, {floor_node(*level, 0, 0), floor_node(*level, 4, 0), Gait::walk,
                                 door_tolls({&door, 1}, keys, rules)});
  };
  CHECK(length({.open = true}, {}) == 4.0);
  CHECK(length({}, {}) == 4.0 + rules.detour_cells);
  CHECK(!length({.lock = item_named("red_key")}, {item_named("blue_key")}));
  CHECK(length({.lock = item_named("red_key")}, {item_named("red_key")}) ==
        4.0 + rules.detour_cells);
}

TEST_CASE("a route goes round furniture") {
  const Shared<Level> level = level_from(R"(
    cell = 2
    layers = ["...\n..."]
    furniture = [{ kind = "locker", position = [3, 0, 1] }])");
  CHECK(route_length(*level, {floor_node(*level, 0, 0), floor_node(*level, 2, 0)}) ==
        2 * std::numbers::sqrt2);
}

TEST_CASE("only a climber gets from the floor to the ceiling") {
  const Shared<Level> level = level_from("cell = 3\nlayers = ['.', '.']");
  SearchQuery query{floor_node(*level, 0, 0), level->graph().node({0, 1, 0}, Axis::minus_y)};
  CHECK(!route_length(*level, query));
  query.gait = Gait::climb;
  CHECK(route_length(*level, query) == 3.0);
}

TEST_CASE("on any level A* finds the shortest way, in any number of instalments") {
  bus::Random random{7};
  int found = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const Shared<Level> level = random_level(random, 7, 2.5F, 30);
    const WalkGraph& graph = level->graph();
    const auto any_node = [&] {
      for (;;) {
        const Node node = random.below(level->grid().cell_count() * 6);
        if (graph.can_stand(graph.cell_of(node), graph.up_of(node))) return node;
      }
    };
    const Node start = any_node();
    Search everywhere(*level);
    everywhere.begin({.start = start, .gait = Gait::climb});
    everywhere.advance(Search::unlimited);
    for (int i = 0; i < 10; ++i) {
      const Node goal = any_node();
      const std::optional<double> best = everywhere.distance_to(goal);
      const std::optional<double> length = route_length(*level, {start, goal, Gait::climb}, 1 + i);
      REQUIRE(length.value_or(-1) == doctest::Approx(best.value_or(-1)));
      found += best ? 1 : 0;
    }
  }
  CHECK(found > 200);
}

TEST_CASE("a field leads to its goal from everywhere in the hospital") {
  const Shared<Level> level = shipped_level("story/1");
  const WalkGraph& graph = level->graph();
  const Node goal = graph.locate(level->plan().starts.at(0).position, level_up).value_or(0);
  FieldSearch search(*level);
  search.begin({.goals = {{goal}}});
  search.advance(Search::unlimited);
  const RouteField& field = search.field();
  for (const SpawnZombie& zombie : level->plan().zombies) {
    Vec3 feet = zombie.position;
    for (int step = 0; step < 500; ++step)
      feet = follow_field(*level, field, feet, level_up).next.value_or(Waypoint{feet}).position;
    CHECK(graph.locate(feet, level_up) == goal);
  }
}

TEST_CASE("a small room keeps its place in the graph when another has furniture") {
  const Shared<Level> level = level_from(R"(
    cell = 3
    layers = ["..#.....\n..#....."]
    furniture = [{ kind = "bed", position = [22.5, 0, 1.5] }])");
  const std::vector<std::vector<Node>> regions = level->graph().regions();
  REQUIRE(regions.size() == 2);
  CHECK(regions[0].size() == 9);
  CHECK(regions[1].size() == 4);
}

}  // namespace zombs::testing
