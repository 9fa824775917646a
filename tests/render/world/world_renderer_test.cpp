#include "render/world/world_renderer.hpp"

#include <doctest/doctest.h>

#include "tests/render/rendered_scene.hpp"

namespace zombs::testing {

using namespace assets;
using namespace levels;

TEST_CASE("X-ray shows a zombie and a pickup behind a wall, until it wears off") {
  for (const render::gl::Quality quality : {render::gl::Quality::low, render::gl::Quality::high}) {
    CAPTURE(name_of(quality));
    RenderedScene scene(quality);
    const Vec3 chest{9, 1.2F, 3.75F};
    const Vec3 medkit{8.5F, 0.55F, 5.2F};
    scene.add_zombie(flattened(chest, level_up));
    scene.world.pickups = {{PickupId(1), item_named("medkit"), flattened(medkit, level_up)}};
    scene.run(0.1F);
    const Vec3 wall = scene.colour(chest);

    scene.world.players[0].xray_until = scene.world.tick + 90;
    scene.run(1.2F);
    const Vec3 zombie = scene.colour(chest);
    CHECK(zombie.r > zombie.g + 30);
    CHECK(scene.colour(medkit).r > scene.colour(medkit + Vec3(0, 1, 0)).r + 40);
    scene.run(1.5F);
    CHECK(scene.colour(chest) == wall);
  }
}

TEST_CASE_FIXTURE(RenderedScene, "the player hides the aura of a zombie that is far beyond him") {
  world.players[0].xray_until = 600;
  run(2);
  const Vec3 back = world.characters[0].position + Vec3(0, 1.35F, 0);
  const Vec3 alone = colour(back);
  const Vec3 eye = renderer.view(1).position;
  const Vec3 chest = eye + (back - eye) * 3.2F;
  add_zombie(chest - Vec3(0, 1.2F, 0));
  run(tick_seconds);
  CHECK(colour(back).r < alone.r + 10);
}

TEST_CASE_FIXTURE(RenderedScene,
                  "the camera cuts to a new viewer, who does not get the last one's X-ray") {
  const PlayerId second(2);
  const Vec3 feet{12, 0, 3};
  world.characters.push_back({second, feet, {-1, 0, 0}, {}, 100});
  world.players.push_back({second});
  viewer = second;
  run(tick_seconds);
  CHECK(glm::distance(renderer.view(1).position, feet) < 3.5F);
  CHECK(renderer.view(1).ahead.x < -0.9F);
  const float far_metres = renderer.view(1).far_metres;

  viewer = first_player;
  world.players[0].xray_until = 600;
  run(1);
  CHECK(renderer.view(1).ahead.x > 0.9F);
  CHECK(renderer.view(1).far_metres != far_metres);
  viewer = second;
  run(tick_seconds);
  CHECK(renderer.view(1).far_metres == far_metres);
}

TEST_CASE_FIXTURE(RenderedScene, "X-ray turns the wall itself to glass") {
  // The dead have no aura, so only a wall that is gone can show this one.
  add_zombie({9, 0, 4.2F});
  world.characters.back().zombie_kind = zombie_named("brute");  // Large, and not tinted by chance.
  world.characters.back().activity = Activity::dead;
  world.players[0].xray_until = 600;
  run(2);
  const Image with_corpse = picture();
  world.characters.pop_back();
  run(tick_seconds);
  CHECK(pixels_changed(with_corpse, picture()) > 15);
}

TEST_CASE_FIXTURE(RenderedScene, "culling changes the draw count and not the picture") {
  add_zombie({5, 0, 4.5F});
  for (const float x : {9.0F, 10.0F, 11.0F, 12.0F}) {
    for (const float z : {2.0F, 3.0F, 4.0F}) add_zombie({x, 0, z});
  }
  run(0.1F);
  const auto draw = [&](bool culls) {
    renderer.use_optimisations({.culling = culls});
    TriangleCounter counter;
    Image image = picture();
    return std::pair(std::move(image), counter.finish());
  };
  const auto [culled, few] = draw(true);
  const auto [whole, many] = draw(false);
  CHECK(few < 0.9 * many);
  CHECK(pixels_changed(culled, whole) == 0);
}

TEST_CASE_FIXTURE(RenderedScene,
                  "cel shading and the collision view come and go with their switches") {
  add_zombie({5, 0, 4});
  run(0.1F);
  const Image plain = picture();
  renderer.use_cel_shading(true);
  CHECK(pixels_changed(plain, picture()) > 2000);
  renderer.use_cel_shading(false);
  renderer.show_volumes(true);
  CHECK(pixels_changed(plain, picture()) > 300);
  const Vec3 edge = colour({5 - rules.body.radius, 0.4F, 4 + rules.body.radius});
  CHECK(edge.g > edge.r + 30);
  renderer.show_volumes(false);
  CHECK(pixels_changed(plain, picture()) == 0);
}

TEST_CASE_FIXTURE(RenderedScene, "a flame burns ahead and lights the room, and foam is white") {
  const Vec3 ahead{5, 1.3F, 3.1F};
  const Vec3 floor{4.5F, 0, 5.2F};
  const Vec3 dark_floor = colour(floor);
  spray(weapon_named("flamethrower"));
  CHECK(colour(ahead).r > 220);
  CHECK(colour(ahead).b < 200);
  CHECK(colour(floor).r > dark_floor.r + 10);
  run(3);
  CHECK(colour(floor).r < dark_floor.r + 3);
  spray(weapon_named("extinguisher"));
  CHECK(colour(ahead).b > 150);
}

TEST_CASE_FIXTURE(RenderedScene, "a zombie burns for a moment, and is frosted while it is slow") {
  const ZombieId zombie = add_zombie({4.5F, 0, 4.6F});
  const Vec3 chest{4.5F, 1.15F, 4.6F};
  run(0.1F);
  const Vec3 plain = colour(chest);
  const int unlit_room = mean_of(picture(), 0);
  tell(zombie, Slowed{world.tick + 120});
  run(0.5F);
  CHECK(colour(chest).b > plain.b + 20);
  tell(WeaponId(1), Hit{weapon_named("flamethrower"), chest, {-1, 0, 0}, zombie});
  run(0.8F);
  CHECK(mean_of(picture(), 0) > unlit_room + 8);
  run(5);
  CHECK(colour(chest).r < plain.r);
}

TEST_CASE_FIXTURE(RenderedScene, "the bomb's circle is red and as wide as the blast") {
  const Vec3 inside{5.4F, 0, 3.8F};
  const Vec3 outside{5.4F, 0, 4.9F};
  const Vec3 floor_inside = colour(inside);
  const Vec3 floor_outside = colour(outside);
  const Vec3 mark{5.4F, 0, 4.35F - rules.of(weapon_named("bomb")).as<BombRules>()->blast_radius};
  world.weapons = {{.owner = first_player, .kind = weapon_named("bomb"), .mark = mark}};
  run(tick_seconds);
  CHECK(colour(inside).r - colour(inside).g > floor_inside.r - floor_inside.g + 20);
  CHECK(colour(outside) == floor_outside);
}

TEST_CASE_FIXTURE(RenderedScene, "a gravity bomb's mark is violet, and its field lights the room") {
  const WeaponKind bomb = weapon_named("gravity_bomb");
  const Vec3 mark{5, 0, 4.2F};
  run(tick_seconds);
  const Image plain = picture();
  world.weapons = {{.owner = first_player, .kind = bomb, .mark = mark}};
  run(tick_seconds);
  const Vec3 above_mark = colour(mark + Vec3(0, 0.2F, 0));
  CHECK(above_mark.b > above_mark.g + 30);

  world.weapons = {{.owner = first_player,
                    .kind = bomb,
                    .wells = {{mark, Axis::plus_y, world.tick, world.tick + 180}}}};
  run(1);
  CHECK(mean_of(picture(), 2) > mean_of(plain, 2) + 20);
  world.weapons.clear();
  run(3);
  CHECK(mean_of(picture(), 2) < mean_of(plain, 2) + 3);
}

TEST_CASE_FIXTURE(RenderedScene, "an explosion flashes, shakes the camera and scorches the floor") {
  const Vec3 floor{4.6F, 0, 3.9F};
  const Image before = picture();
  const Vec3 clean = colour(floor);
  const Vec3 steady = renderer.view(1).ahead;
  tell(WeaponId(1),
       Exploded{floor + Vec3(0, 0.08F, 0),
                rules.of(weapon_named("bomb")).as<BombRules>()->blast_radius, first_player});
  run(0.1F);
  CHECK(mean_of(picture(), 0) > mean_of(before, 0) + 40);
  CHECK(glm::distance(renderer.view(1).ahead, steady) > 0.002F);
  run(6);
  CHECK(glm::distance(renderer.view(1).ahead, steady) < 0.0001F);
  CHECK(colour(floor).g < 0.7F * clean.g);
}

TEST_CASE_FIXTURE(RenderedScene, "a room with no lamp can still be read") {
  const Image empty = picture();
  CHECK(mean_of(empty, 1) > 24);
  add_zombie({4.2F, 0, 5.5F});  // Outside the torch's beam.
  run(tick_seconds);
  CHECK(pixels_changed(empty, picture()) > 100);
}

}  // namespace zombs::testing
