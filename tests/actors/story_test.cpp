#include <doctest/doctest.h>

#include "levels/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

TEST_CASE("the autopilot wins the first floor with a player's inputs alone") {
  for (const std::uint64_t seed : {1, 2, 3}) {
    CAPTURE(seed);
    Playthrough game(shipped_level("story/1"), {.mode = Mode::story, .bots = 1}, seed);
    while (game.world().outcome == Outcome::running && game.bus().tick() < 20'000) game.run(60);
    CHECK(game.world().outcome == Outcome::won);
    CHECK(game.all<Died>().size() >= 3);
    CHECK(game.all<DoorUnlocked>().size() == 1);
    CHECK(game.all<ActorRestarted>().empty());
    check_that_bots_only_play(game.log());
  }
}

TEST_CASE("nothing finds a player who stays in bed") {
  Playthrough game(shipped_level("story/1"), {.mode = Mode::story, .people = 1});
  game.run(60 * ticks_per_second);
  CHECK(game.all<MindChanged>().empty());
  CHECK_MESSAGE(game.log().size() < 6 * game.bus().tick(), "idle actors sleep");
}

TEST_CASE("hunters get to the player from all over the hospital, and never into a wall") {
  auto harmless = std::make_shared<Rules>(*shipped_rules());
  harmless->walker.damage = 0;
  const Shared<Level> level = shipped_level("story/1");
  Playthrough game(level, {.people = 1, .zombies = 40}, 1, 1, {}, harmless);
  for (int second = 0; second < 100; ++second) {
    game.forget_log();
    game.run(ticks_per_second);
    for (const Figure& figure : game.world().figures) {
      REQUIRE(level->space(game.world()).fits(bounds_of(figure, body_rules())));
    }
  }
  const Vec3 prey = game.world().figures.front().position;
  for (const Figure& figure : game.world().figures) {
    if (figure.mind == Mind::hunting) CHECK(glm::distance(figure.position, prey) < 6);
  }
}

TEST_CASE("with no start given, a player begins on the largest floor and not in a pit") {
  Playthrough game(level_from("cell = 3\nlayers = [\"###\\n#.#\\n###\", \"...\\n...\\n...\"]"),
                   {.people = 1});
  game.run(1);
  CHECK(game.world().figures.at(0).position.y == 3);
}

}  // namespace zombs::testing
