#include <set>

#include <doctest/doctest.h>

#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace levels;

void play_to_the_end(Playthrough& game, int most_minutes) {
  while (game.world().outcome == Outcome::running && game.bus().tick() < most_minutes * 3600)
    game.run(10);
}

void check_match(const std::string& arena, std::uint64_t seed) {
  INFO(arena, ", seed ", seed);
  Playthrough game(shipped_level(arena), {.mode = Mode::hook, .bots = 8}, seed);
  play_to_the_end(game, 10);
  const PlayerId winner = game.world().contest.winner;
  REQUIRE(winner);
  CHECK(find_player(game.world(), winner)->tally.score == shipped_rules()->match.score_limit);
  CHECK((game.world().outcome == Outcome::won) == (winner == first_player));
  std::set<Axis> ups;
  for (const Envelope& kill : game.all<KillScored>()) ups.insert(kill.body.as<KillScored>()->up);
  CHECK(ups.size() >= 4);
  CHECK(game.all<ActorRestarted>().empty());
  check_that_bots_only_play(game.log());
}

TEST_CASE("eight bots play the cube to a winner on five seeds, killing from four ups or more") {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) check_match("arena/cube", seed);
}

TEST_CASE("the larger arenas play to a winner too") {
  check_match("arena/shafts", 1);
  check_match("arena/corkscrew", 1);
}

TEST_CASE("the practice course can be finished, and takes the hook") {
  Playthrough game(shipped_level("practice/hook"), {.mode = Mode::practice, .bots = 1});
  play_to_the_end(game, 2);
  CHECK(game.world().outcome == Outcome::won);
  CHECK(game.all<GravityChanged>().size() >= 6);
}

TEST_CASE(
    "a player who stands still in the lobby falls to the first wave, and a bot lives longer") {
  Playthrough idle(shipped_level("horde/lobby"), {.mode = Mode::horde, .people = 1});
  play_to_the_end(idle, 2);
  CHECK(idle.world().outcome == Outcome::lost);
  CHECK(idle.world().contest.wave == 1);
  Playthrough played(shipped_level("horde/lobby"), {.mode = Mode::horde, .bots = 1});
  play_to_the_end(played, 2);
  CHECK(played.world().contest.wave > 1);
  CHECK(played.world().players.at(0).tally.kills >= 10);
}

TEST_CASE("a team wins by the kills of all its players, and never hurts its own") {
  Playthrough game(shipped_level("arena/cube"),
                   {.mode = Mode::hook, .bots = 6, .teams = true, .score_limit = 12});
  play_to_the_end(game, 10);
  const WorldSnapshot& world = game.world();
  REQUIRE(world.contest.winner);
  CHECK(world.contest.team_scores.of(find_player(world, world.contest.winner)->team) == 12);
  CHECK(std::count_if(world.players.begin(), world.players.end(),
                      [](const PlayerStatus& player) { return player.team == Team::red; }) == 3);
  for (const Envelope& hurt : game.all<Hurt>())
    REQUIRE(!are_allies(world, hurt.from, hurt.body.as<Hurt>()->by));
}

TEST_CASE("a more skilled bot beats a less skilled one") {
  for (const auto& [better, worse] :
       {std::pair(Skill::hard, Skill::normal), std::pair(Skill::normal, Skill::easy)}) {
    Playthrough game(shipped_level("arena/cube"),
                     {.mode = Mode::hook, .people = 2, .score_limit = 25});
    game.send({}, StartBot{PlayerId(1), better});
    game.send({}, StartBot{PlayerId(2), worse});
    play_to_the_end(game, 30);
    CHECK(game.world().outcome == Outcome::won);
  }
}

TEST_CASE("waves grow to thousands, with crawlers among them") {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  rules->waves.arrival_ticks = rules->waves.wave_ticks = rules->waves.rest_ticks = 5;
  const Shared<Level> field =
      level_from("cell = 60\nlayers = ['..']\ngates = [{ position = [90, 0, 30] }]");
  Playthrough game(field, {.mode = Mode::horde, .people = 1}, 1, 1, {}, rules);
  std::uint32_t last_size = 0;
  while (last_size < 1000) {
    game.forget_log();
    game.run(10);
    const std::uint32_t size = game.all<WaveBegan>().at(0).body.as<WaveBegan>()->zombies;
    REQUIRE(size > last_size);
    last_size = size;
  }
  const std::vector<Character>& characters = game.world().characters;
  CHECK(characters.size() > 2000);
  CHECK(std::count_if(characters.begin(), characters.end(),
                      [](const Character& each) { return each.is_prone(); }) > 100);
}

TEST_CASE("what the snapshot counts down to comes true after a time with nobody there") {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  rules->waves.rest_ticks = ticks_per_second;
  const Shared<Level> level = level_from(R"(cell = 3
layers = ["........"]
objectives = [{ deed = "wait", seconds = 1, position = [1.5, 0, 1.5], text = "" }])");
  for (const Mode mode : {Mode::story, Mode::horde}) {
    Playthrough game(level, {.mode = mode, .is_open = true}, 1, 1, {}, rules);
    game.run(100);
    game.send(the_director, Join{"Ada"});
    game.run(10);
    game.send(the_director, Leave{"Ada"});
    game.run(100);
    game.send(the_director, Join{"Ada"});
    game.run(1);
    const Ticks shown = mode == Mode::horde ? game.world().contest.next_wave_at
                                            : game.world().objective_since + ticks_per_second;
    game.run(ticks_per_second);
    const std::vector<Envelope> ends =
        mode == Mode::horde ? game.all<WaveBegan>() : game.all<ObjectiveMet>();
    REQUIRE(ends.size() == 1);
    CHECK(ends.front().tick == shown);
  }
}

}  // namespace zombs::testing
