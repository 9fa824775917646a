// A sprint at zombies that hunt, strike and give way, in a whole game.

#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {
namespace {

/// How long a player who cannot die takes for 15 m of a corridor that is 3 m wide. None if he has
/// not got through in eight seconds.
std::optional<Ticks> sprint_through(int walkers, std::uint64_t seed) {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  rules->player.health = 100'000;
  // A grab would stop him whether or not they blocked.
  rules->zombie_kinds[0].attack = ZombieAttack::strike;
  Playthrough game(level_from("cell = 3.0\nlayers = ['........']"), {}, seed, 1, {}, rules);
  game.send(the_director, SpawnPlayer{.position = {2, 0, 1.5F}});
  for (int i = 0; i < walkers; ++i) {
    const int row = i / 4;
    const float across = std::array{1.1F, 1.9F, 0.4F, 2.6F}[i % 4];
    game.send(the_director, SpawnZombie{.position = {10 + 0.8F * row, 0, across},
                                        .forward = {-1, 0, 0},
                                        .hunting = true});
  }
  game.run(2);
  game.send(PlayerId(1), Press{Action::forward});
  game.send(PlayerId(1), Press{Action::sprint});
  for (Ticks tick = 1; tick <= 8 * ticks_per_second; ++tick) {
    game.run(1);
    if (levels::find_character(game.world(), PlayerId(1))->position.x > 17) return tick;
  }
  return std::nullopt;
}

}  // namespace

TEST_CASE("two hunters in a corridor slow a sprint, and twelve stop it") {
  const Ticks unhindered = sprint_through(0, 1).value();
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const Ticks past_two = sprint_through(2, seed).value();
    CHECK(past_two > unhindered + ticks_per_second / 5);
    CHECK(past_two < unhindered + 2 * ticks_per_second);
    CHECK(!sprint_through(12, seed));
  }
}

}  // namespace zombs::testing
