#include "levels/physics/body_parts.hpp"

#include <doctest/doctest.h>

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"
#include "tests/levels/fixtures.hpp"

namespace zombs::testing {
namespace {

/// A walker in the middle of an empty room, with a random up and facing.
struct ShootingRange {
  explicit ShootingRange(bus::Random& random, const levels::Level& room) : level(room) {
    const Axis axis = levels::all_axes[random.below(levels::all_axes.size())];
    up = levels::direction_of(axis);
    world.characters.push_back(
        {.id = ZombieId(1),
         .position = Vec3(12),
         .forward = levels::level_direction(random_point(random, -1, 1), axis),
         .up = axis});
    levels::index_characters(level.grid(), world, body_rules());
  }

  const Character& walker() const { return world.characters.front(); }

  /// From eyes that are `degrees` to the walker's left of straight ahead of it, at a point
  /// `aside` metres to its right.
  levels::BodySpot shoot(float degrees, float metres, float height, float aside) const {
    const Vec3 eyes =
        walker().position + up * body_rules().eye_height +
        levels::turned(walker().forward, walker().up, levels::radians(degrees)) * metres;
    const Vec3 aim = walker().position + up * height + glm::cross(walker().forward, up) * aside;
    const levels::Line line{eyes, aim};
    const auto hit = levels::trace_shot(level, world, line, 0.04F, first_player, body_rules());
    REQUIRE((hit && hit->victim && !hit->head));
    return levels::spot_shot(walker(), line.at(hit->contact.fraction), glm::normalize(aim - eyes),
                             body_rules());
  }

  const levels::Level& level;
  WorldSnapshot world;
  Vec3 up{};
};

}  // namespace

TEST_CASE("a shot strikes the part that it is aimed at, from any range and on any surface") {
  bus::Random random{16};
  const Shared<levels::Level> room = random_level(random, 8, 3, 0);
  for (int round = 0; round < 300; ++round) {
    CAPTURE(round);
    const ShootingRange range(random, *room);
    const float metres = random.between(1.2F, 10);
    const float anywhere = random.between(-180, 180);
    CHECK(range.shoot(anywhere, metres, random.between(0.1F, 0.6F), 0).part == BodyPart::leg);
    CHECK_FALSE(range.shoot(anywhere, metres, random.between(0.9F, 1.2F), 0).part);

    const float before_or_behind = random.between(-20, 20) + 180.0F * random.below(2);
    const Side side = random.below(2) == 0 ? Side::left : Side::right;
    const levels::BodySpot spot = range.shoot(before_or_behind, metres, random.between(0.9F, 1.15F),
                                              side == Side::right ? 0.25F : -0.25F);
    CHECK(spot.part == BodyPart::arm);
    CHECK(spot.side == side);
  }
}

TEST_CASE("a blast takes the nearer leg from the floor, an arm from beside, the head from above") {
  const Character walker{.id = ZombieId(1), .forward = {1, 0, 0}};
  const auto spot = [&](Vec3 blast) { return levels::spot_blasted(walker, blast, body_rules()); };
  CHECK(spot({1, 0, 2}).part == BodyPart::leg);
  CHECK(spot({1, 0, 2}).side == Side::right);
  CHECK(spot({0, 1.7F, -2}).part == BodyPart::arm);
  CHECK(spot({0, 1.7F, -2}).side == Side::left);
  CHECK(spot({0.5F, 3, 0}).part == BodyPart::head);
}

}  // namespace zombs::testing
