#include "render/scene/view/scene_camera.hpp"

#include <doctest/doctest.h>

#include "render/scene/models/staged_clips.hpp"
#include "tests/render/fixtures.hpp"

namespace zombs::testing {

using namespace render::scene;

namespace {

/// A survivor in the first of two rooms, which reaches from 0 to 6 along x and z.
struct StagedRoom {
  Timeline at(Ticks tick) {
    world.tick = tick;
    Timeline timeline;
    timeline.take({.snapshot = std::make_shared<const WorldSnapshot>(world)});
    timeline.catch_up();
    return timeline;
  }

  /// Through a new camera, as after a seek.
  CameraView view_at(Ticks tick) {
    SceneCamera camera;
    camera.advance(at(tick), own, std::array{level->space(world)}, rules.body);
    return camera.shaken(camera.over(own));
  }

  Rules rules = shipped_rules();
  Shared<levels::Level> level = two_rooms("");
  SurvivorId nurse{1};
  WorldSnapshot world{.characters = {{nurse, {5, 0, 3}, {1, 0, 0}}}, .doors = {{}}};
  CameraView own{.position = {1, 1.6F, 3}, .aspect = 16.0F / 9};
};

bool is_at(const CameraView& view, Vec3 position) {
  return glm::distance(view.position, position) < 0.001F;
}

}  // namespace

TEST_CASE_FIXTURE(StagedRoom, "a scene's camera glides from the player's to its shot, and back") {
  world.staging.camera = {{CameraShot{{3, 1.6F, 3}, {6, 1.6F, 3}}, 100, 60}};
  CHECK(is_at(view_at(100), own.position));
  CHECK(is_at(view_at(130), {2, 1.6F, 3}));
  CHECK(view_at(160).half_height * own.aspect == doctest::Approx(std::tan(levels::radians(30))));
  world.staging.camera.push_back({std::nullopt, 200, 40});
  CHECK(is_at(view_at(220), {2, 1.6F, 3}));
  CHECK(view_at(240).half_height == own.half_height);
}

TEST_CASE_FIXTURE(StagedRoom, "the player's camera cuts rather than pass a wall or turn round") {
  for (const CameraShot& shot :
       {CameraShot{{9, 1.6F, 1}, {11, 1.6F, 1}}, CameraShot{{4, 1.6F, 3}, {0, 1.6F, 3}}}) {
    world.staging.camera = {{shot, 100, 60}};
    CHECK(is_at(view_at(101), shot.position));
  }
}

TEST_CASE_FIXTURE(StagedRoom, "a camera that follows keeps out of walls, with the face in view") {
  world.staging.camera = {{CameraShot{.position = {0, 1.6F, 2}, .target = nurse, .follows = true}}};
  CHECK(is_at(view_at(10), {5, 1.6F, 5}));
  world.characters[0].position.z = 5;
  const CameraView view = view_at(10);
  CHECK(view.position.z < 6);
  const glm::vec4 face = view.projection() * glm::vec4(5, 1.6F, 5, 1);
  CHECK(face.x / face.w == doctest::Approx(0).epsilon(0.01));
  CHECK(face.y / face.w == doctest::Approx(0.25).epsilon(0.05));
}

TEST_CASE_FIXTURE(StagedRoom, "a shot straight down, or at its own place, still has a picture") {
  for (const Vec3 look_at : {Vec3(3, 0, 3), Vec3(3, 2, 3)}) {
    world.staging.camera = {{CameraShot{{3, 2, 3}, look_at}}};
    const CameraView view = view_at(10);
    CHECK(glm::length(view.right()) == doctest::Approx(1));
  }
}

TEST_CASE_FIXTURE(StagedRoom, "a shake turns the view without moving it, and dies away") {
  world.staging.shake = {1, 100, 30};
  CHECK(is_at(view_at(102), own.position));
  CHECK(glm::distance(view_at(102).ahead, own.ahead) > 0.01F);
  CHECK(view_at(130).ahead == own.ahead);
}

TEST_CASE_FIXTURE(StagedRoom, "a character shows its clip, or else talks while it says a line") {
  const assets::Model model{.clips = {{.name = "talk"}, {.name = "point"}}};
  StagedClips clips;
  const auto shown = [&](Ticks tick) {
    const auto staged = clips.find(world.characters[0], model, at(tick));
    return doctest::String(staged ? staged->clip->name.c_str() : "");
  };
  world.staging.line = {.by = nurse, .until = 50};
  CHECK(shown(49) == "talk");
  CHECK(shown(50) == "");
  world.staging.clips = {{nurse, "Point"}};
  CHECK(shown(49) == "point");
  world.staging.clips = {{nurse, "juggle"}};
  CHECK(shown(50) == "");
}

}  // namespace zombs::testing
