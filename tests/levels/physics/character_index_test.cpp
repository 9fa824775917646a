#include "levels/physics/character_index.hpp"

#include <doctest/doctest.h>

#include "levels/physics/crowd.hpp"
#include "levels/physics/queries.hpp"
#include "tests/levels/fixtures.hpp"

namespace zombs::testing {

using namespace levels;

TEST_CASE("the grids find just what a search of all characters finds") {
  bus::Random random{8};
  const Shared<Level> level = random_level(random, 12, 1.5F, 0);
  WorldSnapshot world;
  for (std::uint32_t number = 1; number <= 300; ++number) {
    world.characters.push_back({.id = ZombieId(number),
                                .position = flattened(random_point(random, 0.4F, 17.6F), level_up),
                                .activity = number % 7 == 0 ? Activity::dead : Activity::idle});
  }
  index_characters(level->grid(), world, body_rules());
  for (const Character& self : world.characters) {
    const Box box = Box::around(self.position, random_point(random, 0, 5));
    std::vector<const Character*> expected;
    bool is_touched = false;
    for (const Character& other : world.characters) {
      if (!other.is_alive()) continue;
      if (overlap(box, bounds_of(other, body_rules()))) expected.push_back(&other);
      is_touched |= &other != &self &&
                    glm::distance(other.position, self.position) < 2 * body_rules().crowd_radius;
    }
    REQUIRE((characters_in(level->grid(), world, box, body_rules()) == expected));
    REQUIRE((crowd_contact(self.id, motion_of(self), world, body_rules()).push != Vec3(0)) ==
            is_touched);
  }
}

}  // namespace zombs::testing
