#include <doctest/doctest.h>

#include "tests/render/rendered_scene.hpp"

namespace zombs::testing {
namespace {

/// A walker that faces a camera from close by.
struct WoundedScene : RenderedScene {
  explicit WoundedScene(bool has_gore = true, const std::string& mod = "")
      : RenderedScene(render::gl::Quality::low, mod) {
    world.characters.front().position = {0.6F, 0, 0.6F};
    renderer.use_comfort({.gore = has_gore});
    renderer.hold_camera(render::scene::CameraView{{1.8F, 1, 4.2F}});
    add_zombie({4.2F, 0, 4.2F});
    run(0.1F);
  }

  Character& walker() { return world.characters.back(); }

  /// As the snapshot shows it.
  void lose(BodyPart part, Side side) {
    walker().wounds |= wound_of(part, side);
    walker().posture = posture_with(walker().wounds, Posture::upright);
  }

  void sever(BodyPart part, Side side) {
    tell(walker().id, Severed{part, side, {-0.6F, 1, 0}});
    lose(part, side);
  }

  int draw_calls() { return renderer.draw(timeline, {}, film.viewport()); }
};

int blood_red_pixels(const assets::Image& image) {
  int count = 0;
  for (std::size_t red = 0; red < image.rgba.size(); red += 4)
    count += image.rgba[red] > 30 && image.rgba[red] > 2.5F * image.rgba[red + 1] ? 1 : 0;
  return count;
}

}  // namespace

TEST_CASE_FIXTURE(WoundedScene, "each part that is lost leaves the picture, for no draw call") {
  const int calls = draw_calls();
  for (const auto& [part, side] :
       {std::pair(BodyPart::arm, Side::left), std::pair(BodyPart::arm, Side::right),
        std::pair(BodyPart::leg, Side::left), std::pair(BodyPart::head, Side::left)}) {
    const assets::Image before = picture();
    walker().wounds |= wound_of(part, side);
    run(tick_seconds);
    CHECK(pixels_changed(before, picture()) > 25);
    CHECK(draw_calls() <= calls);
  }
}

TEST_CASE("a severed part lies on the floor after its owner has gone, however many there are") {
  const auto triangles_after = [](int losses) {
    WoundedScene scene;
    for (int loss = 0; loss < losses; ++loss) {
      scene.sever(BodyPart::arm, Side::left);
      if (loss % 20 == 0) scene.run(tick_seconds);
    }
    scene.run(tick_seconds);
    scene.world.characters.pop_back();
    scene.run(3);
    TriangleCounter counter;
    scene.picture();
    return counter.finish();
  };
  CHECK(triangles_after(1) > triangles_after(0) + 1000);
  CHECK(triangles_after(1000) < 1.2F * triangles_after(120));
}

TEST_CASE("without gore nothing is red, and a lame walker is still seen to lie") {
  const auto picture_of = [](bool has_gore, bool is_lame) {
    WoundedScene scene(has_gore);
    if (is_lame) {
      scene.tell(WeaponId(1), Hit{basic_weapon, {4.2F, 1.2F, 4.2F}, {-1, 0, 0}, scene.walker().id});
      scene.sever(BodyPart::leg, Side::left);
      scene.sever(BodyPart::arm, Side::right);
    }
    scene.run(0.45F);
    return scene.picture();
  };
  CHECK(blood_red_pixels(picture_of(true, true)) > 20);
  const assets::Image clean = picture_of(false, true);
  CHECK(blood_red_pixels(clean) == 0);
  CHECK(pixels_changed(clean, picture_of(false, false)) > 150);
}

TEST_CASE("a model that cannot come apart or drag itself is tipped over when it loses a leg") {
  WoundedScene scene(true, "walker.model = 'nurse'");
  const Vec3 chest = scene.walker().position + Vec3(0, 1.25F, 0);
  const Vec3 standing = scene.colour(chest);
  scene.sever(BodyPart::leg, Side::left);
  scene.run(3);
  const Vec3 lying = scene.colour(chest);
  const assets::Image with_it = scene.picture();
  scene.world.characters.pop_back();
  scene.run(tick_seconds);
  CHECK(glm::distance(lying, scene.colour(chest)) < glm::distance(standing, lying) / 3);
  CHECK(pixels_changed(with_it, scene.picture()) > 60);
}

}  // namespace zombs::testing
