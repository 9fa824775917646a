#include "render/scene/view/sight.hpp"

#include <doctest/doctest.h>

#include "render/scene/style/chance.hpp"
#include "tests/render/fixtures.hpp"

namespace zombs::testing {

TEST_CASE("walls, shut doors and the frustum each hide things") {
  const Shared<Level> level = two_rooms();
  const Lens facing_the_door{.position = {2, 1.6F, 0.75F}};
  const auto crate_at = [](float x, float z) { return Box::around({x, 1, z}, Vec3(0.3F)); };
  Sight sight(*level);

  sight.look(facing_the_door, {false});
  CHECK(sight.sees(crate_at(11, 0.75F)));
  CHECK_FALSE(sight.sees(crate_at(8.25F, 3.75F)));
  CHECK_FALSE(sight.sees(crate_at(0.75F, 0.75F)));

  sight.look(facing_the_door, {true});
  CHECK_FALSE(sight.sees(crate_at(11, 0.75F)));
  CHECK(sight.sees(level->doorways()[0].box));
}

TEST_CASE("the frustum hides a sphere only when all of it is outside") {
  const Shared<Level> level = two_rooms();
  Sight sight(*level);
  sight.look({.position = {1, 1.5F, 3}}, {true});
  // The side of the frustum passes 0.45 m from this point.
  CHECK(sight.sees(Sphere{{3, 1.5F, 4.5F}, 0.47F}));
  CHECK_FALSE(sight.sees(Sphere{{3, 1.5F, 4.5F}, 0.42F}));
}

TEST_CASE("culling never hides what a ray from the lens reaches") {
  const Shared<Level> level = two_rooms();
  Sight sight(*level);
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    Chance chance(seed);
    const WorldSnapshot world{.doors = {{.open = chance.happens(0.7F)}}};
    const Space space = level->space(world);
    Lens lens{.aspect = 2};
    do {
      lens.position = {chance.between(0, 13.5F), chance.between(0, 3), chance.between(0, 6)};
    } while (!space.fits(Box::around(lens.position, Vec3(0.15F))));
    lens.ahead = glm::normalize(chance.in_cube(1));
    lens.above = glm::normalize(glm::cross(lens.ahead, chance.in_cube(1)));
    sight.look(lens, {!world.doors[0].open});

    int hidden = 0;
    for (int ray = 0; ray < 50; ++ray) {
      const Vec3 way =
          lens.ahead + lens.right() * chance.around(0.99F) + lens.above * chance.around(0.49F);
      const Line line{lens.position, lens.position + way * 30.0F};
      const Vec3 end = line.at(space.trace(line).value_or(Contact{1}).fraction);
      hidden += sight.sees(Box::around(end, Vec3(0.02F))) ? 0 : 1;
    }
    CAPTURE(seed);
    CHECK(hidden == 0);
  }
}

}  // namespace zombs::testing
