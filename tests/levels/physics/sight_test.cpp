#include "levels/physics/sight.hpp"

#include <doctest/doctest.h>

#include "tests/levels/fixtures.hpp"

namespace zombs::testing {

using namespace levels;

TEST_CASE("a box is seen from its own side of a wall, when it is looked at and within range") {
  const Shared<Level> level = level_from("cell = 3\nlayers = ['....#....']");
  const Space space = level->walls();
  bus::Random random{5};
  for (int i = 0; i < 300; ++i) {
    const auto place_in_room = [&](float from_x) {
      return Vec3(random.between(from_x + 0.5F, from_x + 11.5F), random.between(0.5F, 2.5F),
                  random.between(0.5F, 2.5F));
    };
    const Vec3 eyes = place_in_room(0);
    const auto looking_at = [&](Vec3 point, float range) {
      return ViewCone{eyes, glm::normalize(point - eyes), 0.8F, range};
    };
    const Box near = Box::around(place_in_room(0), random_point(random, 0.1F, 0.4F));
    const Box beyond = Box::around(place_in_room(15), random_point(random, 0.1F, 0.4F));
    const float distance = glm::distance(eyes, near.centre());
    CHECK(looking_at(near.centre(), 30).shows(near, space));
    CHECK(!looking_at(beyond.centre(), 30).shows(beyond, space));
    if (distance < 2) continue;
    CHECK(!looking_at(2.0F * eyes - near.centre(), 30).shows(near, space));
    CHECK(!looking_at(near.centre(), distance - 1).shows(near, space));
  }
}

TEST_CASE("a region that reaches into a wall is not seen from the far side of it") {
  const Shared<Level> level = level_from("cell = 3\nlayers = ['..#..']");
  const ViewCone view{{1.5F, 1.5F, 1.5F}, {1, 0, 0}, 0.8F, 30};
  CHECK(!view.shows({{6, 0, 0}, {15, 3, 3}}, level->walls()));
}

}  // namespace zombs::testing
