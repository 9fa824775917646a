#include <set>

#include <doctest/doctest.h>

#include "levels/navigation/search.hpp"
#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace levels;

/// Two places on any surfaces of a random level, with a climb between them.
struct Climb {
  Shared<Level> level;
  Waypoint from;
  Waypoint to;

  explicit Climb(bus::Random& random) : level(random_level(random, 6, 3, 20)) {
    const WalkGraph& graph = level->graph();
    Search search(*level);
    for (;;) {
      const Node start = random.below(level->grid().cell_count() * 6);
      const Node goal = random.below(level->grid().cell_count() * 6);
      if (!graph.can_stand(graph.cell_of(start), graph.up_of(start))) continue;
      search.begin({.start = start, .gait = Gait::climb});
      search.advance(Search::unlimited);
      if (search.distance_to(goal).value_or(0) < 6) continue;
      from = {graph.position_of(start), graph.up_of(start)};
      to = {graph.position_of(goal), graph.up_of(goal)};
      return;
    }
  }
};

TEST_CASE("a crawler gets at a player on any surface of any level") {
  bus::Random random{11};
  for (int trial = 0; trial < 40; ++trial) {
    const Climb climb(random);
    Playthrough game(climb.level, {});
    game.send(the_director, SpawnPlayer{.position = climb.to.position, .up = climb.to.up});
    game.send(the_director, SpawnZombie{.position = climb.from.position,
                                        .kind = zombie_named("crawler"),
                                        .hunting = true,
                                        .up = climb.from.up});
    for (int second = 0; second < 40 && game.all<Hurt>().empty(); ++second) {
      game.forget_log();
      game.run(ticks_per_second);
      REQUIRE(climb.level->space_with_doors_open().fits(
          bounds_of(game.world().characters[1], body_rules())));
    }
    CHECK_MESSAGE(!game.all<Hurt>().empty(), "trial ", trial);
  }
}

TEST_CASE("a bot hooks its way to any surface of any level") {
  bus::Random random{12};
  for (int trial = 0; trial < 40; ++trial) {
    const Climb climb(random);
    const LevelPlan plan{.cell = 3,
                         .starts = {{.position = climb.from.position, .up = climb.from.up}},
                         .objectives = {{.position = climb.to.position, .up = climb.to.up}}};
    Playthrough game(std::make_shared<const Level>(plan, climb.level->grid(), *shipped_rules()),
                     {.mode = Mode::practice, .bots = 1});
    while (game.world().outcome == Outcome::running && game.bus().tick() < 40 * ticks_per_second)
      game.run(10);
    CHECK_MESSAGE(game.world().outcome == Outcome::won, "trial ", trial);
  }
}

}  // namespace zombs::testing
