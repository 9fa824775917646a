// How thrown bodies and piles are placed, and what the camera does among them.

#include <doctest/doctest.h>

#include "levels/physics/queries.hpp"
#include "render/scene/models/pile_map.hpp"
#include "render/scene/models/spin.hpp"
#include "render/scene/view/clearing.hpp"
#include "tests/render/rendered_scene.hpp"

namespace zombs::testing {

using namespace levels;
using namespace render::scene;

namespace {

/// One body in a room 9 m high, which falls as the rules would have it.
struct ThrownBody {
  static constexpr float height = 1.8F;

  /// Returns the radians by which it was seen to turn.
  float tick() {
    const Vec3 up = direction_of(zombie.up);
    const float floor = zombie.up == level_up ? 0 : -9;
    if (is_flying) zombie.velocity -= up * (18 * tick_seconds);
    zombie.position += zombie.velocity * tick_seconds;
    if (const float sunk = floor - glm::dot(zombie.position, up); sunk > 0) {
      zombie.position += up * sunk;
      zombie.velocity = Vec3(0);
      is_flying = false;
    }
    if (zombie.is_alive() && zombie.activity != Activity::idle)
      zombie.activity = is_flying ? Activity::tumbling : Activity::downed;
    const Stance before = seen;
    const Stance upright =
        tumble.follow({zombie.position, zombie.forward, zombie.up}, height, tick_seconds);
    seen = spin.follow(zombie, upright, height, tick_seconds);
    return std::max(angle_apart(before.up, seen.up), angle_apart(before.forward, seen.forward));
  }

  /// Returns the most that it turned in one tick.
  float run(int ticks) {
    float most = 0;
    for (int count = 0; count < ticks; ++count) most = std::max(most, tick());
    return most;
  }

  void throw_at(Vec3 velocity) {
    zombie.velocity = velocity;
    is_flying = true;
    if (zombie.is_alive()) zombie.activity = Activity::tumbling;
  }

  void flip_gravity() {
    zombie.position += direction_of(zombie.up) * height;
    zombie.up = zombie.up == level_up ? Axis::minus_y : level_up;
    throw_at(zombie.velocity);
  }

  static float angle_apart(Vec3 one, Vec3 other) {
    return std::acos(std::clamp(glm::dot(one, other), -1.0F, 1.0F));
  }

  Character zombie{ZombieId(1), {}, {1, 0, 0}};
  bool is_flying = false;
  Tumble tumble;
  Spin spin;
  Stance seen;
};

/// Whole layers of upright bodies that face the middle, where the cone is 6 layers high.
std::vector<Character> cone_of_bodies() {
  std::vector<Character> bodies;
  for (int x = -6; x <= 6; ++x) {
    for (int z = -6; z <= 6; ++z) {
      const Vec3 spot = Vec3(x + 0.5F, 0, z + 0.5F) * 0.55F;
      for (int layer = 0; layer < 6 - std::max(std::abs(x), std::abs(z)); ++layer) {
        bodies.push_back({.id = ZombieId(bodies.size() + 1),
                          .position = spot + Vec3(0, 0.9F * layer, 0),
                          .forward = unit_or(Vec3(-x, 0, -z), {1, 0, 0}),
                          .activity = Activity::reaching});
      }
    }
  }
  return bodies;
}

}  // namespace

TEST_CASE(
    "a body that is lifted to the ceiling and dropped spins, never jumps round, and lies flat") {
  for (std::uint32_t seed = 1; seed <= 60; ++seed) {
    CAPTURE(seed);
    ThrownBody body;
    body.zombie.id = ZombieId(seed);
    if (seed % 2 == 0) body.zombie.activity = Activity::dead;
    body.run(2);
    for (const Axis floor : {Axis::minus_y, level_up}) {
      const Stance before = body.seen;
      body.flip_gravity();
      CHECK(body.run(30) < 0.2F);
      CHECK(body.spin.is_in_flight());
      CHECK(glm::distance(before.up, body.seen.up) +
                glm::distance(before.forward, body.seen.forward) >
            0.2F);
      CHECK(body.run(80) < 0.2F);
      CHECK(body.spin.lying_seconds().has_value());
      CHECK(glm::dot(body.seen.up, direction_of(floor)) == doctest::Approx(1));
      CHECK(glm::distance(body.seen.feet, body.zombie.position) < 0.01F);
    }
  }
}

TEST_CASE("a corpse stays in flight over the top of its arc, and one that slides does not fly") {
  ThrownBody body;
  body.zombie.activity = Activity::dead;
  body.zombie.velocity = {3, 0, 0};
  body.run(5);
  CHECK_FALSE(body.spin.is_in_flight());
  body.throw_at({0, 6, 0});
  for (body.tick(); body.is_flying; body.tick()) REQUIRE(body.spin.is_in_flight());
  CHECK_FALSE(body.spin.is_in_flight());
}

TEST_CASE("a zombie that has got up faces the way that the rules have it") {
  ThrownBody body;
  body.run(1);
  body.throw_at({6, 5, 2});
  body.run(100);
  CHECK(glm::dot(body.seen.forward, body.zombie.forward) < 0.9F);
  body.zombie.activity = Activity::idle;
  CHECK(body.run(70) < 0.4F);
  CHECK(body.seen.forward == body.zombie.forward);
  CHECK_FALSE(body.spin.lying_seconds().has_value());
}

TEST_CASE(
    "the flanks of a pile lean into it, its foot stays on the floor, and its core is buried") {
  const std::vector<Character> bodies = cone_of_bodies();
  PileMap map;
  map.update(bodies, shipped_rules().body);
  int leaning = 0;
  int buried = 0;
  for (const Character& body : bodies) {
    const PilePlace place = map.place_of(body);
    const Stance seen = PileLean().follow(body.id, place, {body.position, body.forward}, 0, 5);
    CHECK(glm::distance(seen.feet, body.position) < 0.8F);
    if (body.position.y == 0) CHECK(seen.feet.y >= 0);
    if (place.is_buried) CHECK(place.under_top > 1.7F);
    buried += place.is_buried ? 1 : 0;
    if (place.under_top > 0 || place.rise_ahead <= 0) continue;
    CHECK(glm::dot(seen.up, body.forward) > 0);
    ++leaning;
  }
  CHECK(leaning > 80);
  CHECK(buried > 20);
}

TEST_CASE("corpses in one place make a low heap, and one on a gallery above is no part of it") {
  PileMap map;
  const auto lay = [&](Vec3 position) { return map.lay({ZombieId(1), position}).over_corpses; };
  CHECK(lay({3, 0, 3}) == 0);
  CHECK(lay({3.1F, 0, 3}) > 0.1F);
  CHECK(lay({3, 4.5F, 3}) == 0);
  CHECK(lay({5, 0, 3}) == 0);
  for (int more = 0; more < 100; ++more) CHECK(lay({3, 0, 3}) < 1);
  map.update({}, shipped_rules().body);
  CHECK(lay({3, 0, 3}) == 0);
}

TEST_CASE("a zombie between the camera and the player is cleared, or thinned if next to him") {
  const BodyRules body = shipped_rules().body;
  const Character player{first_player, {0, 0, 0}, {1, 0, 0}};
  const Clearing clearing({.position = {-2.15F, 1.9F, 0.7F}}, &player, body);
  const auto at = [&](float x, float z) { return clearing.hindrance_of({ZombieId(1), {x, 0, z}}); };
  CHECK(at(-2.1F, 0.7F) == Hindrance::round_camera);
  CHECK(at(-1.1F, 0.2F) == Hindrance::in_the_way);
  CHECK(at(-0.7F, 0.2F) == Hindrance::beside_him);
  CHECK(at(0.7F, 0) == Hindrance::none);
  CHECK(at(-1, -1.4F) == Hindrance::none);
  CHECK(at(2, 0) == Hindrance::none);
  CHECK(clearing.hindrance_of(player) == Hindrance::none);
}

TEST_CASE("in a crowd the camera looks down over the heads, with the player in the picture") {
  RenderedScene scene;
  const Vec3 player = scene.world.characters[0].position = {4, 0, 3};
  scene.run(2);
  const CameraView alone = scene.renderer.view(1.78F);
  for (int x = -5; x <= 2; ++x) {
    for (int z = -3; z <= 3; ++z) {
      if (x != 0 || z != 0) scene.add_zombie(player + Vec3(x, 0, z) * 0.65F);
    }
  }
  scene.run(2);
  const CameraView crowded = scene.renderer.view(1.78F);
  CHECK(crowded.position.y > alone.position.y + 0.5F);
  const glm::vec4 waist = crowded.projection() * glm::vec4(player + Vec3(0, 1, 0), 1);
  CHECK(std::abs(waist.x) < waist.w);
  CHECK(std::abs(waist.y) < 0.8F * waist.w);
}

TEST_CASE("a grab turns the camera to the player, wherever he was looking") {
  RenderedScene scene;
  Character& player = scene.world.characters[0];
  player.position = {4, 0, 3};
  player.activity = Activity::held;
  scene.world.players[0].pitch = radians(70);
  scene.run(1);
  const glm::vec4 chest =
      scene.renderer.view(1.78F).projection() * glm::vec4(player.position + Vec3(0, 1.3F, 0), 1);
  CHECK(std::max(std::abs(chest.x), std::abs(chest.y)) < 0.35F * chest.w);
}

}  // namespace zombs::testing
