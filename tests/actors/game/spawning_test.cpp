#include <doctest/doctest.h>

#include "actors/game/player/player.hpp"
#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace levels;

/// The floor is a corridor one body wide, with a pit at its far end.
Shared<Level> narrow_floor(const std::string& objective) {
  return level_from(R"(cell = 1
layers = ["###########.", "............", "............"]
starts = [{ position = [9.5, 1, 0.5] }]
objectives = [{ position = [0.5, 1, 0.5], text = "", )" +
                    objective + " }]");
}

void check_that_all_stand_apart(const Playthrough& game, const Level& level, std::size_t count) {
  const std::span<const Character> players = player_characters(game.world());
  REQUIRE(players.size() == count);
  for (const Character& one : players) {
    INFO(one.id.text(), " at ", to_json(one.position), " in tick ", game.bus().tick());
    const Box bounds = bounds_of(one, body_rules());
    CHECK(one.is_alive());
    CHECK(level.space(game.world()).fits(bounds));
    CHECK(level.space(game.world()).has_floor(one.position, Vec3(0), one.up));
    for (const Character& other : players)
      CHECK((one.id == other.id || !overlap(bounds, bounds_of(other, body_rules()))));
  }
}

TEST_CASE("allies stand clear of each other, walls and pits, however they come into a story") {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  rules->company.revive_ticks = rules->director.retry_ticks = 5;
  rules->company.shield_ticks = 0;
  const Floors floors{narrow_floor("deed = 'wait', seconds = 1"), narrow_floor("deed = 'reach'")};
  Playthrough game(floors, {.mode = Mode::story, .people = 2, .is_open = true}, 1, 1, {}, rules);
  const auto run_until = [&]<class Event>(const Event& /*unused*/) {
    game.forget_log();
    for (int i = 0; i < 100 && game.all<Event>().empty(); ++i) game.run(1);
    REQUIRE(!game.all<Event>().empty());
  };
  game.run(1);
  check_that_all_stand_apart(game, *floors[0], 2);

  for (const char* name : {"Ada", "Bo"}) game.send(the_director, Join{name});
  run_until(PlayerJoined{});
  check_that_all_stand_apart(game, *floors[0], 4);

  for (const std::uint32_t number : {2, 3, 4}) game.send(PlayerId(number), Damage{100});
  run_until(Respawned{});
  check_that_all_stand_apart(game, *floors[0], 4);

  run_until(FloorEntered{});
  check_that_all_stand_apart(game, *floors[1], 4);

  game.send(the_director, Join{"Cy"});
  game.run(2);
  for (const Character& player : player_characters(game.world())) game.send(player.id, Damage{100});
  run_until(FloorEntered{});
  check_that_all_stand_apart(game, *floors[1], 5);
}

TEST_CASE("more rivals than an arena has starts begin and come back clear of each other") {
  constexpr std::uint32_t rivals = 30;
  const Shared<Level> cube = shipped_level("arena/cube");
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Playthrough game(cube, {.mode = Mode::hook, .people = rivals}, seed);
    game.run(1);
    check_that_all_stand_apart(game, *cube, rivals);
    for (std::uint32_t number = 2; number <= rivals; ++number)
      game.send(PlayerId(number), Damage{100});
    game.run(shipped_rules()->match.respawn_ticks + 1);
    check_that_all_stand_apart(game, *cube, rivals);
  }
}

TEST_CASE("allies begin together in a level that has no starts") {
  Playthrough game(level_from("cell = 3\nlayers = ['....................']"),
                   {.mode = Mode::horde, .people = 4});
  game.run(1);
  for (const Character& ally : game.world().characters)
    CHECK(glm::distance(ally.position, game.world().characters.front().position) < 2);
}

TEST_CASE("no zombie of a wave arrives inside a player who stands in its gate") {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  rules->waves.rest_ticks = 5;
  rules->waves.arrival_ticks = 0;
  Playthrough game(level_from(R"(cell = 1
layers = [".........", "........."]
starts = [{ position = [4.5, 0, 0.5] }]
gates = [{ position = [4.5, 0, 0.5] }])"),
                   {.mode = Mode::horde, .people = 1}, 1, 1, {}, rules);
  game.run(7);
  REQUIRE(zombie_characters(game.world()).size() == 10);
  const Box player = bounds_of(game.world().characters.front(), body_rules());
  for (const Character& zombie : zombie_characters(game.world()))
    CHECK(!overlap(player, bounds_of(zombie, body_rules())));
}

TEST_CASE("a blow that is struck as a player leaves a floor does not reach him on the next") {
  const Vec3 place{1.5F, 0, 1.5F};
  Solo<game::player::Player> player(first_player, level_from("cell = 3\nlayers = ['.']"));
  player.tell(StartPlayer{place, {1, 0, 0}, level_up});
  CHECK(player.tell(Damage{10}) == "Hurt");
  player.tell(Arrive{place, {1, 0, 0}, level_up, 50}, the_director);
  CHECK(player.tell(Damage{10}).empty());
}

TEST_CASE("the snapshot shows a team's score whoever has left, and no effect of an earlier life") {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  rules->match.respawn_ticks = 5;
  Playthrough game(level_from("cell = 3\nlayers = ['.....']"),
                   {.mode = Mode::hook, .teams = true, .score_limit = 1}, 1, 1, {}, rules);
  game.send(the_director, Join{"Ada", Team::red});
  game.send(the_director, Join{"Bo", Team::blue});
  game.run(1);
  game.send(PlayerId(2), ReceiveItem{item_named("xray")});
  game.run(1);
  game.send(PlayerId(2), Press{Action::xray});
  game.run(1);
  REQUIRE(game.world().players[1].xray_until > 0);
  game.send(PlayerId(2), Damage{100});
  game.run(10);
  CHECK(game.world().players[1].xray_until == 0);

  game.send(PlayerId(1), Damage{100, PlayerId(2)});
  game.send(the_director, Leave{"Bo"});
  game.run(2);
  CHECK(game.world().players.size() == 1);
  CHECK(to_json(game.world().contest.team_scores) == R"({"red":0,"blue":1})");
  CHECK(winning_team(game.world()) == Team::blue);
}

}  // namespace zombs::testing
