#include "render/scene/models/impostors.hpp"

#include <doctest/doctest.h>

#include "tests/render/rendered_scene.hpp"

namespace zombs::testing {

using namespace levels;
using namespace render::scene;

namespace {

/// A knot of zombies beside the player takes all the models that a crowd may have.
struct CrowdedScene : RenderedScene {
  CrowdedScene() {
    renderer.hold_camera(CameraView{{0.3F, 1.5F, 3.6F}});
    while (world.characters.size() <=
           2 * render::gl::preset_of(render::gl::Quality::low).meshed_characters) {
      add_zombie({3.8F + 0.005F * static_cast<float>(world.characters.size()), 0, 1.6F});
    }
    settle();
  }

  void settle() {
    run(2);
    for (int frame = 0; frame < 4; ++frame) picture();  // Each paints some of the portraits.
  }

  GLuint triangles() {
    TriangleCounter counter;
    picture();
    return counter.finish();
  }
};

/// Walkers before an eye, each of whom shows it another keyframe or another side.
struct Sitters {
  static constexpr int sides = 16;

  /// Returns how many of them got a card.
  int show(int first, int count) {
    impostors.begin({0, 1, 0});
    int cards = 0;
    for (int sitter = first; sitter < first + count; ++sitter) {
      const Vec3 forward = turned({1, 0, 0}, level_up, 2 * pi * (sitter % sides) / sides);
      const int keyframe = sitter / sides;
      const glm::mat4 placement = placement_at({20, 0, 0}, forward, {0, 1, 0});
      cards += impostors.add(walkers.at(keyframe / 64), keyframe % 64, placement, {}) ? 1 : 0;
    }
    has_painted = impostors.upload([](Address) { return StatusLook(); }) > 0;
    return cards;
  }

  render::window::Display display{ZOMBS_DATA_DIR, {16, 16}, true};
  ModelBatches models{display.assets().within("models"), render::gl::Quality::low};
  std::array<ModelId, 4> walkers{models.load("walker", {}), models.load("walker_doctor", {}),
                                 models.load("walker_surgeon", {}),
                                 models.load("walker_visitor", {})};
  Impostors impostors{models, display.assets().shipped() / "shaders"};
  bool has_painted = false;
};

}  // namespace

TEST_CASE_FIXTURE(RenderedScene,
                  "a larger crowd takes no more draw calls, and few more triangles") {
  struct Cost {
    int calls;
    GLuint triangles;
  };
  const auto cost_with = [&](std::size_t zombies) {
    while (world.characters.size() <= zombies) {
      add_zombie({6.2F, 0, 2.5F + 0.001F * static_cast<float>(world.characters.size())});
    }
    run(0.1F);
    for (int frame = 0; frame < 8; ++frame) picture();  // Each paints some of the portraits.
    TriangleCounter counter;
    const int calls = renderer.draw(timeline, {}, film.viewport());
    return Cost{calls, counter.finish()};
  };
  const Cost few = cost_with(100);
  const Cost many = cost_with(1000);
  CHECK(many.calls <= few.calls);
  CHECK(many.triangles < few.triangles + 900 * 20);
}

TEST_CASE_FIXTURE(CrowdedScene, "an impostor has the place, size and colour of its model") {
  const Vec3 chest{5.6F, 1.15F, 4.6F};
  add_zombie(flattened(chest, level_up));
  settle();
  // Some keep their models a little longer for having had them, so let all have had them.
  renderer.use_optimisations({.detail_levels = false});
  picture();
  renderer.use_optimisations({});
  const GLuint triangles_with = triangles();
  const assets::Image card = picture();
  renderer.use_optimisations({.detail_levels = false});
  const assets::Image model = picture();

  // No time passes for the others, so all that changes is of him.
  world.characters.pop_back();
  timeline.take({std::make_shared<const WorldSnapshot>(world)});
  renderer.advance(timeline, timeline.gaze_of(world.characters[0]), 0, 0);
  const int model_pixels = pixels_changed(picture(), model);
  CHECK(model_pixels > 50);
  renderer.use_optimisations({});
  CHECK(triangles_with < triangles() + 20);
  CHECK(pixels_changed(picture(), card) == doctest::Approx(model_pixels).epsilon(0.35));
  const CameraView view = renderer.view(film.viewport().aspect());
  CHECK(glm::distance(colour_at(card, view, chest), colour_at(model, view, chest)) < 30);
}

TEST_CASE_FIXTURE(CrowdedScene, "X-ray shows an impostor behind a wall") {
  const Vec3 chest{9, 1.2F, 4.6F};
  add_zombie(flattened(chest, level_up));
  world.players[0].xray_until = 600;
  settle();
  CHECK(colour(chest).r > colour(chest).g + 30);
}

TEST_CASE_FIXTURE(Sitters, "a frame paints only so many portraits, and none of them twice") {
  const int at_first = show(0, 300);
  CHECK(at_first >= 150);
  CHECK(at_first < 300);
  CHECK(show(0, 300) == 300);
  CHECK(has_painted);
  CHECK(show(0, 300) == 300);
  CHECK_FALSE(has_painted);
}

TEST_CASE_FIXTURE(Sitters, "a full atlas gives up the portraits that have gone unseen") {
  for (int first = 0; first < 4 * 64 * sides; first += 32) REQUIRE(show(first, 32) == 32);
  CHECK(show(4 * 64 * sides - 32, 32) == 32);
  CHECK_FALSE(has_painted);
  CHECK(show(0, 32) == 32);
  CHECK(has_painted);
}

}  // namespace zombs::testing
