#include "levels/navigation/subgoal_search.hpp"

#include <doctest/doctest.h>

#include "levels/navigation/search.hpp"
#include "tests/levels/fixtures.hpp"

namespace zombs::testing {

using namespace levels;

namespace {

/// An open floor with blocks of up to `block_side` cells a side strewn over it.
Grid strewn_floor(bus::Random& random, Cell size, std::uint32_t blocks, std::uint32_t block_side) {
  Grid grid(size, 3);
  for_each_cell(Cell(0), size - 1, [&](Cell cell) { grid.set(cell, Fill::ward); });
  for (std::uint32_t block = 0; block < blocks; ++block) {
    const Cell first{random.below(size.x), 0, random.below(size.z)};
    const Cell reach{random.below(block_side), 0, random.below(block_side)};
    for_each_cell(first, glm::min(first + reach, size - 1),
                  [&](Cell cell) { grid.set(cell, Fill::solid); });
  }
  return grid;
}

bool is_legal_walk(const Grid& grid, std::span<const Cell> path) {
  const auto is_barred = [&](Cell from, Cell to) {
    const Cell apart = glm::abs(to - from);
    return std::max(apart.x, apart.z) != 1 || grid.is_solid(to) ||
           grid.is_solid({from.x, 0, to.z}) || grid.is_solid({to.x, 0, from.z});
  };
  return std::adjacent_find(path.begin(), path.end(), is_barred) == path.end();
}

}  // namespace

TEST_CASE("on any floor the subgoal search finds a walk as short as A* does, or none with it") {
  bus::Random random{11};
  int found = 0;
  int cut_off = 0;
  for (int trial = 0; trial < 150; ++trial) {
    CAPTURE(trial);
    const Cell size{1 + random.below(36), 1, 1 + random.below(36)};
    const std::uint32_t side = 1 + random.below(3) * 2;
    const std::uint32_t blocks = random.below(1 + size.x * size.z / (2 * side * side));
    const Level level({.cell = 3}, strewn_floor(random, size, blocks, side), *shipped_rules());
    const Grid& grid = level.grid();
    SubgoalSearch search(grid);
    Search reference(level);
    const auto any_place = [&] { return grid.cell_of(random.below(grid.cell_count())); };
    for (int starts = 0; starts < 6; ++starts) {
      const Cell start = any_place();
      if (grid.is_solid(start)) continue;
      reference.begin({.start = level.graph().node(start, level_up)});
      reference.advance(Search::unlimited);
      for (int goals = 0; goals < 20; ++goals) {
        const Cell goal = any_place();
        const std::optional<double> best =
            reference.distance_to(level.graph().node(goal, level_up));
        const std::span<const Cell> path = search.find(start, goal);
        REQUIRE(path.empty() == !best);
        cut_off += !best && !grid.is_solid(goal) ? 1 : 0;
        if (!best) continue;
        ++found;
        REQUIRE((path.front() == start && path.back() == goal && is_legal_walk(grid, path)));
        REQUIRE(path_length(path) == doctest::Approx(*best).epsilon(1e-6));
      }
    }
  }
  CHECK(found > 5000);
  CHECK(cut_off > 200);
}

TEST_CASE("the subgoal search finds no way out of a solid cell, even to itself") {
  Grid grid({2, 1, 1}, 3);
  grid.set({1, 0, 0}, Fill::ward);
  SubgoalSearch search(grid);
  CHECK(search.find({0, 0, 0}, {0, 0, 0}).empty());
  CHECK(search.find({0, 0, 0}, {1, 0, 0}).empty());
  CHECK(search.find({1, 0, 0}, {1, 0, 0}).size() == 1);
}

TEST_CASE("the subgoal search goes round a wall across the widest grid") {
  constexpr int last = Grid::max_side_cells - 1;
  Grid grid({last + 1, 1, 3}, 3);
  for_each_cell(Cell(0), grid.size() - 1, [&](Cell cell) {
    if (cell.z != 1 || cell.x == last) grid.set(cell, Fill::ward);
  });
  CHECK(path_length(SubgoalSearch(grid).find({0, 0, 0}, {0, 0, 2})) == 2 * last + 2);
}

}  // namespace zombs::testing
