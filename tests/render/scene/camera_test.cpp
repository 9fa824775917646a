#include "render/scene/view/camera.hpp"

#include <doctest/doctest.h>

#include "levels/physics/queries.hpp"
#include "render/scene/scenery/architecture.hpp"
#include "render/scene/style/chance.hpp"
#include "tests/render/fixtures.hpp"

namespace zombs::testing {

using namespace levels;
using namespace render::scene;

namespace {

struct CameraRig {
  Rules rules = shipped_rules();
  Shared<Level> level = two_rooms("furniture = [{ kind = 'cabinet', position = [10, 0, 3] }]");
  Architecture building{*level};
  WorldSnapshot world{.doors = {{.open = true}}};
  Camera camera{rules.body};
  float tremor = 0;

  CameraView follow(const Gaze& gaze, float seconds = tick_seconds, float aspect = 1.78F) {
    Framing framing = framing_of(world, gaze, rules);
    framing.tremor = framing.rush = tremor;
    camera.follow(gaze, true, std::array{level->space(world), building.fabric(world.doors)},
                  seconds, framing);
    return camera.view(aspect, 50);
  }

  CameraView settle(const Gaze& gaze) {
    camera = Camera(rules.body);
    for (int frame = 0; frame < 20; ++frame) follow(gaze, 0.1F);
    return follow(gaze);
  }

  /// In the middle of one surface of the first room, facing along the room.
  static Gaze standing_on(Axis up) {
    const Vec3 middle{3, 1.5F, 3};
    return {middle - direction_of(up) * middle,
            dimension_of(up) == 0 ? Vec3(0, 0, 1) : Vec3(1, 0, 0), up};
  }

  bool has_clear_near_plane(const CameraView& view) const {
    for (const float right : {-view.aspect, view.aspect}) {
      for (const float up : {-1.0F, 1.0F}) {
        const Vec3 slant = (view.right() * right + view.above * up) * view.half_height;
        const Vec3 corner = view.position + (view.ahead + slant) * view.near_metres;
        if (!level->space(world).is_clear(view.position, corner)) return false;
        if (!building.fabric(world.doors).is_clear(view.position, corner)) return false;
      }
    }
    return true;
  }
};

}  // namespace

TEST_CASE_FIXTURE(CameraRig, "the near plane is never inside a wall, whichever way is up") {
  const BodyRules& body = rules.body;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    Chance chance(seed);
    Gaze gaze{.up = seed % 2 == 0 ? level_up : all_axes[chance.below(all_axes.size())]};
    const auto has_room = [&](Vec3 feet) {
      const Box box = Box::standing(feet, gaze.up, body.radius, body.height);
      return level->space(world).fits(box) && building.fabric(world.doors).fits(box);
    };
    world.doors[0].open = chance.happens(0.7F);
    do {
      gaze.feet = {chance.between(0, 13.5F), chance.between(0, 3), chance.between(0, 6)};
    } while (!has_room(gaze.feet));
    gaze.forward = level_direction(chance.in_cube(1), gaze.up);

    int faults = 0;
    for (int frame = 0; frame < 60; ++frame) {
      const Vec3 step = gaze.feet + gaze.forward * 0.1F + chance.in_cube(0.05F);
      if (has_room(step)) gaze.feet = step;
      gaze.forward = turned(gaze.forward, gaze.up, chance.around(0.5F));
      gaze.pitch = std::clamp(gaze.pitch + chance.around(0.5F), -pi / 2, pi / 2);
      const CameraView view = follow(gaze, chance.between(0, 0.1F), chance.between(0.3F, 5));
      faults += has_clear_near_plane(view) ? 0 : 1;
    }
    CAPTURE(seed);
    CHECK(faults == 0);
  }
}

TEST_CASE_FIXTURE(CameraRig, "backing into a corner never shows the inside of a wall") {
  const BodyRules& body = rules.body;
  tremor = 1;
  for (const Axis up : all_axes) {
    for (const Vec3 corner : {Vec3(0, 0, 0), Vec3(0, 3, 6), Vec3(6, 0, 6), Vec3(6, 3, 6)}) {
      const Vec3 inwards = glm::sign(Vec3(3, 1.5F, 3) - corner);
      if (glm::dot(inwards, direction_of(up)) < 0) continue;
      const Vec3 diagonal = flattened(inwards, up);
      int faults = 0;
      for (int pitch = -90; pitch <= 90; pitch += 15) {
        for (int turn = -45; turn <= 45; turn += 15) {
          camera = Camera(body);
          const Vec3 forward = turned(glm::normalize(diagonal), up, radians(turn));
          for (int step = 20; step >= 0; --step) {
            const Vec3 feet = corner + diagonal * (body.radius + 0.05F * step);
            const CameraView view = follow({feet, forward, up, radians(pitch)}, tick_seconds, 2.4F);
            faults += has_clear_near_plane(view) ? 0 : 1;
          }
        }
      }
      CAPTURE(name_of(up));
      CHECK(faults == 0);
    }
  }
}

TEST_CASE_FIXTURE(CameraRig, "the camera stays behind the player and below the tops of the walls") {
  for (const float jump_metres : {0.0F, 1.0F}) {
    for (int pitch = -75; pitch <= 75; pitch += 15) {
      const CameraView view = settle({.feet = {4, jump_metres, 3}, .pitch = radians(pitch)});
      CHECK(view.position.x < 4);
      CHECK(view.position.y <= 3 - Camera::clearance + Space::tolerance);
    }
  }
}

TEST_CASE_FIXTURE(CameraRig, "a zombie within reach shows past the player, whichever way is up") {
  for (const Axis up : all_axes) {
    const Gaze gaze = standing_on(up);
    const Character zombie{
        .id = ZombieId(1),
        .position = gaze.feet + gaze.forward * rules.of(usual_zombie).attack_range,
        .forward = -gaze.forward,
        .up = up};
    world.characters = {zombie};
    const CameraView view = settle(gaze);
    const Sphere chest{gaze.feet + direction_of(up) * 1.25F, 0.26F};
    CAPTURE(name_of(up));
    CHECK_FALSE(first_contact({view.position, centre_of(zombie, rules.body)}, chest));
    CHECK(camera.player_opacity() == 1);
  }
}

TEST_CASE_FIXTURE(CameraRig, "the player fades while he hides a zombie or a pickup") {
  // The wall at his right leaves the camera no room at his side.
  const Gaze gaze{{3.5F, 0, 6 - rules.body.radius}};
  settle(gaze);
  CHECK(camera.player_opacity() == 1);

  world.characters = {{.id = ZombieId(1), .position = gaze.feet + gaze.forward}};
  settle(gaze);
  CHECK(camera.player_opacity() < 0.7F);

  world.characters.clear();
  world.pickups = {{.position = gaze.feet + gaze.forward * 0.5F}};
  const CameraView view = settle(gaze);
  CHECK(camera.player_opacity() < 0.7F);
  const glm::vec4 clip =
      view.projection() * glm::vec4(world.pickups[0].position + Vec3(0, 0.55F, 0), 1);
  CHECK(clip.y / clip.w > -0.9F);
}

TEST_CASE_FIXTURE(CameraRig, "the weapon in hand does not fade in the first person") {
  camera = Camera(rules.body, Viewpoint::eyes);
  follow({{4, 0, 3}});
  CHECK(camera.player_opacity() == 1);
}

TEST_CASE_FIXTURE(CameraRig, "the camera pulls in at once and eases out again") {
  const Gaze in_the_open{{4, 0, 3}};
  const Gaze against_the_wall{{0.33F, 0, 3}};
  const auto gap = [&](const Gaze& gaze, float seconds) {
    return gaze.feet.x - follow(gaze, seconds).position.x;
  };
  const float full = gap(in_the_open, 0);
  CHECK(full > 1.5F);
  CHECK_FALSE(camera.is_too_close());

  CHECK(gap(against_the_wall, 0) < 0.33F);
  CHECK(camera.is_too_close());

  CHECK(gap(in_the_open, tick_seconds) < full / 4);
  CHECK(gap(in_the_open, 3) == doctest::Approx(full).epsilon(0.01));
}

TEST_CASE_FIXTURE(CameraRig, "the view rolls smoothly to a new up") {
  CameraView before = follow({{4, 0, 3}});
  const Gaze on_the_wall{.feet = {4, 1.5F, 6}, .up = Axis::minus_z};
  float least_likeness = 1;
  for (int frame = 0; frame < 60; ++frame) {
    const CameraView view = follow(on_the_wall);
    least_likeness = std::min(least_likeness, glm::dot(view.above, before.above));
    before = view;
  }
  CHECK(least_likeness > 0.95F);
  CHECK(before.above.z < -0.99F);
}

}  // namespace zombs::testing
