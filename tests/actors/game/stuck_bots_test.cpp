#include <doctest/doctest.h>

#include "levels/physics/movement.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace levels;

/// A room with a heap of furniture at one end, and an objective at the other.
LevelPlan cluttered_plan(bus::Random& random, const Grid& grid) {
  LevelPlan plan{.cell = grid.cell_metres(), .objectives = {{.position = {17.25F, 0, 5.25F}}}};
  const auto& kinds = shipped_rules()->furniture;
  while (plan.furniture.size() < 9) {
    const auto kind = static_cast<FurnitureKind>(random.below(kinds.size()));
    if (!shipped_rules()->of(kind).solid || shipped_rules()->of(kind).size.x > 3) continue;
    plan.furniture.push_back({kind,
                              {random.between(0.5F, 9), 0, random.between(0.5F, 8.5F)},
                              random.below(2) == 0 ? Vec3(1, 0, 0) : Vec3(0, 0, 1)});
  }
  return plan;
}

/// Where a body that is let go somewhere among the furniture comes to rest.
Motion resting_place(bus::Random& random, const Level& level, Axis up) {
  const Space space = level.space_with_doors_open();
  for (;;) {
    Motion motion{.position = random_point(random, 0, 1) * Vec3(9, 3, 9), .up = up};
    if (!space.fits(motion.bounds(body_rules()))) continue;
    while (!motion.on_ground) move(motion, {}, space, body_rules());
    return motion;
  }
}

TEST_CASE("a bot with a hook gets away from wherever a player can stand among furniture") {
  std::string rows;
  for (int row = 0; row < 6; ++row) rows += std::string(12, '.') + "\\n";
  const std::string layer = "\"" + rows + "\", ";
  const Grid grid =
      level_from("cell = 1.5\nlayers = [" + layer + layer + layer + layer + "]")->grid();
  bus::Random random{16};
  for (int trial = 0; trial < 60; ++trial) {
    LevelPlan plan = cluttered_plan(random, grid);
    const Motion start =
        resting_place(random, Level(plan, grid, *shipped_rules()), all_axes[trial % 6]);
    plan.starts = {{.position = start.position,
                    .up = start.up,
                    .weapons = {weapon_named("melee"), weapon_named("hook")}}};
    Playthrough game(std::make_shared<const Level>(plan, grid, *shipped_rules()),
                     {.mode = Mode::story, .bots = 1});
    while (game.world().outcome == Outcome::running && game.bus().tick() < 60 * ticks_per_second)
      game.run(10);
    CHECK_MESSAGE(game.world().outcome == Outcome::won, "trial ", trial);
  }
}

}  // namespace zombs::testing
