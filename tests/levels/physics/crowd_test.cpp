#include "levels/physics/crowd.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "levels/physics/character_index.hpp"
#include "levels/physics/crowd_index.hpp"
#include "levels/physics/queries.hpp"
#include "tests/levels/fixtures.hpp"

namespace zombs::testing {

using namespace levels;

TEST_CASE("the crowd's bins give each body in a box once, however they wrap") {
  bus::Random random{31};
  const Grid grid(Cell(20), 1.5F);
  for (const std::uint32_t count : {3, 40, 2000}) {
    WorldSnapshot world;
    for (std::uint32_t number = 1; number <= count; ++number)
      world.characters.push_back(
          {.id = ZombieId(number), .position = random_point(random, -1, 31)});
    index_characters(grid, world, body_rules());
    for (int trial = 0; trial < 50; ++trial) {
      const Box box = Box::around(random_point(random, 0, 30), random_point(random, 0, 12));
      const auto is_inside = [&](Vec3 point) {
        return glm::clamp(point, box.min, box.max) == point;
      };
      std::vector<std::uint32_t> expected;
      for (const Character& each : world.characters) {
        if (is_inside(centre_of(each, body_rules()))) expected.push_back(each.id.number());
      }
      std::vector<std::uint32_t> found;
      CrowdBins(world.index, body_rules()).for_each_run(box, [&](std::span<const Neighbour> run) {
        for (const Neighbour& each : run) {
          if (is_inside(each.centre)) found.push_back(each.id.number());
        }
      });
      std::ranges::sort(found);
      REQUIRE((found == expected));
    }
  }
}

TEST_CASE("two zombies agree on who carries whom, and never wait for each other") {
  bus::Random random{32};
  const Grid grid(Cell(8), 1.5F);
  int blocked = 0;
  int carried = 0;
  for (std::uint32_t trial = 0; trial < 2000; ++trial) {
    const Axis up = all_axes[trial % all_axes.size()];
    WorldSnapshot world;
    for (const std::uint32_t number : {trial + 1, trial + 2}) {
      const Vec3 offset = random_point(random, -0.25F, 0.25F);
      world.characters.push_back(
          {.id = ZombieId(number),
           .position = Vec3(6) + offset + direction_of(up) * random.between(0, 1),
           .forward = level_direction(random_point(random, -1, 1), up),
           .activity = Activity::running,
           .up = up});
    }
    index_characters(grid, world, body_rules());
    const Character& one = world.characters[0];
    const Character& other = world.characters[1];
    const CrowdContact first = crowd_contact(one.id, motion_of(one), world, body_rules());
    const CrowdContact second = crowd_contact(other.id, motion_of(other), world, body_rules());
    REQUIRE(are_close(first.push, -second.push));
    REQUIRE((first.ahead == 0 || second.ahead == 0));
    REQUIRE(supported_by(one.id, motion_of(one), false, world, body_rules()).size() ==
            second.carriers);
    blocked += first.ahead > 0 ? 1 : 0;
    carried += static_cast<int>(second.carriers);
  }
  CHECK(blocked > 100);
  CHECK(carried > 100);
}

}  // namespace zombs::testing
