#include <algorithm>

#include <doctest/doctest.h>

#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

/// On the floor and in pockets. What a person has taken away is counted when he returns.
std::ptrdiff_t count_everywhere(Item item, const Playthrough& game) {
  std::ptrdiff_t count = std::ranges::count(game.world().pickups, item, &PickupStatus::item);
  for (const PlayerStatus& player : game.world().players) count += player.kit.count_of(item);
  return count;
}

void act_at_random(Playthrough& game, bus::Random& random) {
  const std::string name(1, static_cast<char>('A' + random.below(4)));
  const std::vector<PlayerStatus>& players = game.world().players;
  const PlayerId player = players.empty() ? PlayerId() : players[random.below(players.size())].id;
  switch (random.below(player ? 12 : 2)) {
    case 0:
    case 1: return game.send(the_director, Join{name, Team::none, "key of " + name});
    case 2:
    case 3: return game.send(the_director, Leave{name, random.below(3) == 0});
    case 4: return game.send(player, Damage{100});
    case 5:
    case 6: return game.send(player, Press{Action::interact});
    default: return;
  }
}

TEST_CASE("as people come, go, die and retry at random, nothing is doubled and no key is lost") {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  rules->company.revive_ticks = 25;
  rules->company.keep_ticks = 10;
  rules->director.retry_ticks = 4;
  const auto floor_with = [](const std::string& things) {
    return level_from(R"(cell = 3
layers = ["."]
starts = [{ position = [1.5, 0, 1.5], items = ["red_key"] }]
objectives = [
  { deed = "wait", seconds = 0.5, position = [1.5, 0, 1.5], text = "", checkpoint = true },
  { deed = "wait", seconds = 1, position = [1.5, 0, 1.5], text = "" },
]
)" + things);
  };
  const levels::Floors floors{floor_with("pickups = [{ item = 'tape', position = [1.5, 0, 1.5] }]"),
                              floor_with(""), floor_with("")};
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    const auto bots = static_cast<std::uint32_t>(seed % 3);
    Playthrough game(floors,
                     {.mode = Mode::story, .bots = bots, .skill = Skill::meek, .is_open = true},
                     seed, 1, {}, rules);
    bus::Random random{seed};
    Ticks ticks_without_key = 0;
    game.send(the_director, Join{"A"});
    game.run(1);
    while (game.bus().tick() < 400 && game.world().outcome != Outcome::won) {
      act_at_random(game, random);
      act_at_random(game, random);
      game.forget_log();
      game.run(1);
      const WorldSnapshot& world = game.world();
      INFO("seed ", seed, ", tick ", world.tick);
      REQUIRE(game.all<ActorRestarted>().empty());
      REQUIRE(count_everywhere(item_named("tape"), game) <= 1);
      const std::ptrdiff_t keys = count_everywhere(item_named("red_key"), game);
      REQUIRE(keys <= 1);

      // One that goes missing is handed out in the next quiet tick in which somebody lives.
      const bool is_quiet = game.all<PlayerJoined>().empty() && game.all<PlayerLeft>().empty() &&
                            world.outcome == Outcome::running &&
                            levels::nearest_player(world, Vec3(0)) != nullptr;
      ticks_without_key = keys == 1 ? 0 : ticks_without_key + (is_quiet ? 1 : 0);
      REQUIRE(ticks_without_key < 8);
    }
  }
}

}  // namespace zombs::testing
