#include "render/world/passes.hpp"

#include <doctest/doctest.h>

#include "render/effects/particles.hpp"
#include "render/window/display.hpp"
#include "tests/render/fixtures.hpp"
#include "tests/render/pixels.hpp"

namespace zombs::testing {

using namespace assets;
using namespace render::effects;
using namespace render::gl;
using namespace render::scene;

namespace {

/// The two rooms with no game in them, seen through any lens and lit by a torch from anywhere.
struct Darkroom {
  explicit Darkroom(Quality chosen, const std::string& lamp = "{ position = [13, 0, 5.5] }")
      : quality(chosen), level(two_rooms("lamps = [" + lamp + "]")) {}

  Image picture(const CameraView& view) {
    visibility.update(view, {!doors[0].open});
    scenery.prepare(visibility, doors, 0);
    models.upload();
    sprites.begin(view);
    particles.show(building.fabric(doors), view.position, sprites);
    passes.draw({building, scenery, models, decals, sprites, lines, view, torch}, film.viewport());
    return film.viewport().read();
  }

  Vec3 colour(const CameraView& view, Vec3 point) { return colour_at(picture(view), view, point); }

  void emit(const Emitter& emitter, const Launch& launch, float seconds = tick_seconds) {
    particles.burst(emitter, launch);
    particles.advance(building.fabric(doors), seconds);
  }

  Quality quality;
  Shared<levels::Level> level;
  std::vector<DoorStatus> doors{1};
  render::window::Display display{ZOMBS_DATA_DIR, {96, 96}, true};
  Rules rules = shipped_rules();
  Architecture building{*level};
  Visibility visibility{*level};
  Scenery scenery{ZOMBS_DATA_DIR "/textures", building, rules, display.font(), quality};
  ModelBatches models{ZOMBS_DATA_DIR "/models", quality};
  SurfaceMesh decals;
  Sprites sprites;
  DebugLines lines;
  Particles particles;
  render::world::Passes passes{ZOMBS_DATA_DIR "/shaders", quality};
  Target film{{96, 96}, TexelFormat::colour};
  CameraView torch{.position = {1, 1, 3}, .half_height = 1};
};

constexpr Emitter coloured_smoke(glm::vec4 tint) {
  return {.count = 4,
          .source_radius = 0.05F,
          .life_seconds = {9, 9},
          .radius = {0.7F, 0.7F},
          .look = {.tint = tint, .hardness = 1, .cloud = {.raggedness = 0.3F}}};
}

constexpr Emitter red_smoke = coloured_smoke({0.3F, 0, 0, 0.5F});
constexpr Emitter green_smoke = coloured_smoke({0, 0.3F, 0, 0.5F});

void check_shadow(Darkroom& room) {
  // Its front, 0.95 m wide, is 2.1 m from the torch, and the wall is 5 m from it.
  constexpr float edge = 3 + 0.475F * 5 / 2.1F;
  const Vec3 within{6, 1.3F, edge - 0.25F};
  const Vec3 beside{6, 1.3F, edge + 0.25F};
  const CameraView view{.position = {4.4F, 1.3F, edge}};
  const Image bare = room.picture(view);
  const PosedLayer machine{placement_at({3.5F, 0, 3}, {-1, 0, 0}, {0, 1, 0})};
  room.models.add(room.models.load("vending_machine", {}), {&machine, 1}, {});
  const Image shaded = room.picture(view);
  room.models.clear();
  CHECK(colour_at(shaded, view, within).r < 0.6F * colour_at(bare, view, within).r);
  CHECK(colour_at(shaded, view, beside).r > 0.95F * colour_at(bare, view, beside).r);
}

void check_blending(Darkroom& room) {
  const Vec3 between{3, 1.5F, 3.75F};
  const CameraView from_red{.position = {0.5F, 1.5F, 3.75F}};
  const CameraView from_green{.position = {5.5F, 1.5F, 3.75F}, .ahead = {-1, 0, 0}};
  const CameraView from_next_door{.position = {9, 1.5F, 3.75F}, .ahead = {-1, 0, 0}};
  const Image wall = room.picture(from_next_door);
  room.emit(red_smoke, {between - Vec3(0.4F, 0, 0)});
  const Vec3 red_alone = room.colour(from_red, between);
  room.emit(green_smoke, {between + Vec3(0.4F, 0, 0)});

  const Vec3 red_over_green = room.colour(from_red, between);
  const Vec3 green_over_red = room.colour(from_green, between);
  CHECK(red_over_green.r > red_over_green.g + 30);
  CHECK(green_over_red.g > green_over_red.r + 30);
  CHECK(red_over_green.g > red_alone.g + 3);
  CHECK(pixels_changed(wall, room.picture(from_next_door)) == 0);
}

}  // namespace

TEST_CASE("a shadow falls where the geometry says") {
  for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
    CAPTURE(name_of(quality));
    Darkroom room(quality);
    check_shadow(room);
  }
}

TEST_CASE("two emitters blend in the right order from both sides, and a wall hides them") {
  for (const Quality quality : {Quality::low, Quality::high}) {
    CAPTURE(name_of(quality));
    Darkroom room(quality);
    check_blending(room);
  }
}

TEST_CASE("particles pass through neither a wall nor a shut door") {
  Darkroom room(Quality::low);
  Emitter jet = red_smoke;
  jet.speed = {10, 10};
  jet.landing = Landing::spreads;
  const CameraView from_next_door{.position = {13, 1.5F, 2}, .ahead = {-1, 0, 0}};
  const Image empty = room.picture(from_next_door);
  const auto pixels_of_jet_at = [&](float z) {
    room.emit(jet, {{4, 1.2F, z}, {1, 0, 0}}, 0.5F);
    return pixels_changed(empty, room.picture(from_next_door));
  };
  CHECK(pixels_of_jet_at(3) == 0);
  CHECK(pixels_of_jet_at(0.75F) == 0);
  room.doors[0].open = true;
  room.emit(jet, {{4, 1.2F, 0.75F}, {1, 0, 0}}, 0.5F);
  room.doors[0].open = false;
  CHECK(pixels_changed(empty, room.picture(from_next_door)) > 100);
}

TEST_CASE("a lamp does not leak through a wall, even to its foot") {
  const CameraView at_the_wall{.position = {4, 1.2F, 4}, .half_height = 1};
  const auto beside = [&](const std::string& kind) {
    return Darkroom(Quality::high, "{ position = [7.7, 0, 4], kind = '" + kind + "' }")
        .picture(at_the_wall);
  };
  CHECK(pixels_changed(beside("cold"), beside("red")) == 0);
}

TEST_CASE("particles that have died are used again, and a full pool bears no more") {
  const Shared<levels::Level> level = two_rooms();
  Emitter flood = red_smoke;
  flood.count = 0.75F * Particles::pool_size;
  Particles particles;
  for (int round = 0; round < 3; ++round) {
    particles.burst(flood, {{3, 1, 3}});
    CHECK(particles.alive() == flood.count);
    particles.burst(flood, {{3, 1, 3}});
    CHECK(particles.alive() == Particles::pool_size);
    particles.advance(level->space_with_doors_open(), 10);
    CHECK(particles.alive() == 0);
  }
}

}  // namespace zombs::testing
