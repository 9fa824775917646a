#include "levels/physics/blocking.hpp"

#include <doctest/doctest.h>

#include "levels/physics/character_index.hpp"
#include "levels/physics/player_movement.hpp"
#include "levels/physics/queries.hpp"
#include "tests/levels/fixtures.hpp"

namespace zombs::testing {

using namespace levels;

namespace {

/// A player at one end of a corridor 3 m wide and 6 m high, with zombies that stand still.
struct BlockedCorridor {
  static constexpr Buttons sprinting = button_of(Action::forward) | button_of(Action::sprint);
  static constexpr float finish = 13;

  Shared<Level> level = level_from("cell = 3.0\nlayers = ['......', '......']");
  WorldSnapshot world;
  Motion motion{.position = {3, 0, 1.5F}, .forward = {1, 0, 0}, .on_ground = true};

  void add(Character zombie) {
    zombie.id = ZombieId(world.characters.size() + 1);
    world.characters.push_back(zombie);
    index_characters(level->grid(), world, body_rules());
  }

  void add_rows(int rows, int abreast, Character zombie = {}) {
    for (int row = 0; row < rows; ++row) {
      for (int place = 0; place < abreast; ++place) {
        zombie.position.x = 7 + 0.75F * row;
        zombie.position.z = 3 * (place + 0.5F) / abreast;
        add(zombie);
      }
    }
  }

  void step(Buttons held) {
    const PlayerMovement movement{*level, world, *shipped_rules(), PlayerId(1)};
    Stamina fresh;
    if (is_down(held, Action::jump)) movement.jump(motion);
    movement.walk(motion, fresh, held, std::nullopt);
  }

  /// None if he has not got there in ten seconds.
  std::optional<Ticks> ticks_to_finish(Buttons held = sprinting) {
    for (Ticks tick = 1; tick <= 10 * ticks_per_second; ++tick) {
      step(held);
      if (motion.position.x > finish) return tick;
    }
    return std::nullopt;
  }
};

}  // namespace

TEST_CASE("a player shoulders past two walkers at a cost") {
  const Ticks unhindered = BlockedCorridor().ticks_to_finish().value();
  BlockedCorridor corridor;
  corridor.add({.position = {7, 0, 1.2F}});
  corridor.add({.position = {7, 0, 1.8F}});
  const Ticks hindered = corridor.ticks_to_finish().value();
  CHECK(hindered > unhindered + ticks_per_second / 5);
  CHECK(hindered < unhindered + ticks_per_second);
}

TEST_CASE("twelve walkers stop a sprint, along a wall too, whether or not he jumps") {
  bus::Random random{21};
  for (int trial = 0; trial < 16; ++trial) {
    BlockedCorridor corridor;
    corridor.add_rows(3 + trial % 2, 4 - trial % 2);
    corridor.motion.position.z = random.between(0.4F, 2.6F);
    corridor.motion.forward = turned({1, 0, 0}, level_up, random.between(-1, 1));
    const Buttons jump = trial % 4 < 2 ? button_of(Action::jump) : 0;
    CHECK_MESSAGE(!corridor.ticks_to_finish(BlockedCorridor::sprinting | jump), "trial ", trial);
  }
}

TEST_CASE("a player who presses on a crowd comes to rest, and can always walk away") {
  BlockedCorridor corridor;
  corridor.add_rows(5, 5);
  corridor.motion.position.z = 1.4F;
  REQUIRE(!corridor.ticks_to_finish());
  const Vec3 rest = corridor.motion.position;
  CHECK(rest.x > 7 - 0.8F);
  CHECK(rest.x < 7 - 0.4F);
  corridor.step(BlockedCorridor::sprinting);
  CHECK(are_close(corridor.motion.position, rest));

  corridor.motion.forward = {-1, 0, 0};
  for (int tick = 0; tick < 30; ++tick) corridor.step(BlockedCorridor::sprinting);
  CHECK(corridor.motion.position.x < rest.x - 2);
}

TEST_CASE("zombies that are off their feet block nobody") {
  const std::optional<Ticks> unhindered = BlockedCorridor().ticks_to_finish();
  for (const Activity activity : {Activity::downed, Activity::tumbling, Activity::dead}) {
    BlockedCorridor corridor;
    corridor.add_rows(3, 4, {.activity = activity});
    CHECK((corridor.ticks_to_finish() == unhindered));
  }
}

TEST_CASE("a row of prone zombies holds up a player's feet, but can be jumped") {
  const auto ticks_with_jump_at = [](float x) {
    BlockedCorridor corridor;
    corridor.add_rows(1, 5, {.posture = Posture::prone});
    Ticks ticks = 0;
    for (; corridor.motion.position.x < x; ++ticks) corridor.step(BlockedCorridor::sprinting);
    corridor.step(BlockedCorridor::sprinting | button_of(Action::jump));
    return ticks + corridor.ticks_to_finish().value_or(1000);
  };
  const Ticks unhindered = BlockedCorridor().ticks_to_finish().value();
  CHECK(ticks_with_jump_at(5.2F) < unhindered + 5);
  CHECK(ticks_with_jump_at(3.1F) > unhindered + 20);
}

TEST_CASE("a player who falls on a pile sinks to the floor among them") {
  BlockedCorridor corridor;
  for (const float height : {0.0F, 0.9F}) corridor.add_rows(6, 5, {.position = {0, height, 0}});
  corridor.motion = {.position = {8.5F, 4, 1.4F}, .forward = {1, 0, 0}};
  CHECK(!corridor.ticks_to_finish(BlockedCorridor::sprinting | button_of(Action::jump)));
  for (int tick = 0; tick < ticks_per_second; ++tick) corridor.step(0);
  CHECK(corridor.motion.position.y == 0);
}

TEST_CASE("no crowd speeds a player up, moves one who stands, or puts him in a wall") {
  bus::Random random{22};
  const float stride = shipped_rules()->player.pace.sprint_speed * tick_seconds;
  for (int trial = 0; trial < 20; ++trial) {
    BlockedCorridor corridor;
    for (int i = 0; i < 4 * trial; ++i) {
      corridor.add({.position = random_point(random, 0, 3) + Vec3(1.5F, 0, 0),
                    .up = all_axes[random.below(all_axes.size())]});
    }
    const Vec3 start = corridor.motion.position;
    corridor.step(0);
    REQUIRE((corridor.motion.position == start));
    for (int tick = 0; tick < 100; ++tick) {
      if (tick % 20 == 0)
        corridor.motion.forward = turned({1, 0, 0}, level_up, random.between(-pi, pi));
      const Vec3 before = corridor.motion.position;
      corridor.step(BlockedCorridor::sprinting);
      REQUIRE(glm::distance(before, corridor.motion.position) < stride * 1.001F);
      REQUIRE(corridor.level->space_with_doors_open().fits(corridor.motion.bounds(body_rules())));
    }
  }
}

}  // namespace zombs::testing
