#include "render/scene/view/visibility.hpp"

#include <doctest/doctest.h>

#include "render/scene/style/chance.hpp"
#include "tests/render/fixtures.hpp"

namespace zombs::testing {

using namespace levels;
using namespace render::scene;

TEST_CASE("walls, shut doors and the frustum each hide things") {
  const Shared<Level> level = two_rooms();
  const CameraView facing_the_door{.position = {2, 1.6F, 0.75F}};
  const auto crate_at = [](float x, float z) { return Box::around({x, 1, z}, Vec3(0.3F)); };
  Visibility visibility(*level);

  visibility.update(facing_the_door, {false});
  CHECK(visibility.is_visible(crate_at(11, 0.75F)));
  CHECK_FALSE(visibility.is_visible(crate_at(8.25F, 3.75F)));
  CHECK_FALSE(visibility.is_visible(crate_at(0.75F, 0.75F)));

  visibility.update(facing_the_door, {true});
  CHECK_FALSE(visibility.is_visible(crate_at(11, 0.75F)));
  CHECK(visibility.is_visible(level->doorways()[0].box));
}

TEST_CASE("the frustum hides a sphere only when all of it is outside") {
  const Shared<Level> level = two_rooms();
  Visibility visibility(*level);
  visibility.update({.position = {1, 1.5F, 3}}, {true});
  // The side of the frustum passes 0.45 m from this point.
  CHECK(visibility.is_visible(Sphere{{3, 1.5F, 4.5F}, 0.47F}));
  CHECK_FALSE(visibility.is_visible(Sphere{{3, 1.5F, 4.5F}, 0.42F}));
}

TEST_CASE("culling never hides what a ray from the camera reaches") {
  const Shared<Level> level = two_rooms();
  Visibility visibility(*level);
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    Chance chance(seed);
    const WorldSnapshot world{.doors = {{.open = chance.happens(0.7F)}}};
    const Space space = level->space(world);
    CameraView view{.aspect = 2};
    do {
      view.position = {chance.between(0, 13.5F), chance.between(0, 3), chance.between(0, 6)};
    } while (!space.fits(Box::around(view.position, Vec3(0.15F))));
    view.ahead = glm::normalize(chance.in_cube(1));
    view.above = glm::normalize(glm::cross(view.ahead, chance.in_cube(1)));
    visibility.update(view, {!world.doors[0].open});

    int hidden = 0;
    for (int ray = 0; ray < 50; ++ray) {
      const Vec3 way =
          view.ahead + view.right() * chance.around(0.99F) + view.above * chance.around(0.49F);
      const Line line{view.position, view.position + way * 30.0F};
      const Vec3 end = line.at(space.trace(line).value_or(Contact{1}).fraction);
      hidden += visibility.is_visible(Box::around(end, Vec3(0.02F))) ? 0 : 1;
    }
    CAPTURE(seed);
    CHECK(hidden == 0);
  }
}

}  // namespace zombs::testing
