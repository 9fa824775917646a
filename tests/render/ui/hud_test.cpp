#include <doctest/doctest.h>

#include "levels/physics/queries.hpp"
#include "render/ui/hud/combat_log.hpp"
#include "render/ui/hud/scoreboard.hpp"

namespace zombs::testing {

using namespace levels;
using namespace render::ui;

namespace {

WorldSnapshot match_with(std::initializer_list<std::int32_t> scores) {
  WorldSnapshot world;
  for (const std::int32_t score : scores) {
    const PlayerId id(world.players.size() + 1);
    world.players.push_back({.id = id, .tally = {.score = score}});
    world.characters.push_back({.id = id, .position = Vec3(id.number())});
  }
  return world;
}

doctest::String worded(const std::string& text) {
  return text.c_str();
}

}  // namespace

TEST_CASE("the best player ranks first, and equal scores share a place") {
  const WorldSnapshot world = match_with({3, 7, 3, 0});
  CHECK(ranking_of(world, Team::none).front()->id.number() == 2);
  CHECK(worded(place_of(world.players[0], world)) == "2nd of 4");
  CHECK(worded(place_of(world.players[2], world)) == "2nd of 4");
  CHECK(worded(place_of(world.players[3], world)) == "4th of 4");
  const WorldSnapshot crowd = match_with({0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1});
  CHECK(worded(place_of(crowd.players[0], crowd)) == "11th of 11");
}

TEST_CASE("the verdict names the winner, or his team") {
  WorldSnapshot world = match_with({3, 15});
  world.contest.winner = PlayerId(2);
  CHECK(worded(verdict_of(world, first_player)) == "Bot 2 wins.");
  CHECK(worded(verdict_of(world, PlayerId(2))) == "You win.");
  world.players[1].team = Team::blue;
  CHECK(worded(verdict_of(world, first_player)) == "The blue team wins.");
  world.players.pop_back();
  CHECK(worded(verdict_of(world, first_player)) == "The winner has left.");
  world.contest.teams = true;
  world.contest.team_scores = {.red = 3, .blue = 15};
  CHECK(worded(verdict_of(world, first_player)) == "The blue team wins.");
}

TEST_CASE("a match is won for the winner and his team, and lost for the rest") {
  WorldSnapshot world = match_with({3, 15, 0});
  world.outcome = Outcome::lost;
  world.contest.winner = PlayerId(2);
  CHECK(outcome_for(PlayerId(2), world) == Outcome::won);
  CHECK(outcome_for(PlayerId(3), world) == Outcome::lost);
  world.players[1].team = world.players[2].team = Team::blue;
  CHECK(outcome_for(PlayerId(3), world) == Outcome::won);
  CHECK(outcome_for(first_player, world) == Outcome::lost);
}

TEST_CASE("a kill is a headshot only if that victim's head was hit in that tick") {
  const WorldSnapshot world = match_with({0, 0, 0});
  CombatLog log;
  log.on_event({.tick = 5, .body = Hit{.victim = PlayerId(2), .head = true}}, world, first_player);
  log.on_event({.tick = 5, .from = PlayerId(3), .body = Died{PlayerId(2)}}, world, first_player);
  log.on_event({.tick = 5, .from = PlayerId(2), .body = Died{first_player}}, world, first_player);
  CHECK(log.own_kill().value_or(Blow{}).head);
  CHECK_FALSE(log.deaths().front().head);
  log.on_event({.tick = 400, .from = PlayerId(2), .body = Died{first_player}}, world, first_player);
  CHECK_FALSE(log.deaths().back().head);
  CHECK_FALSE(log.own_death());
}

TEST_CASE("only the viewer's wounds are kept, with where they came from") {
  const WorldSnapshot world = match_with({0, 0, 0});
  CombatLog log;
  log.on_event({.from = PlayerId(2), .body = Hurt{10, 90, PlayerId(3)}}, world, first_player);
  log.on_event({.from = first_player, .body = Hurt{10, 90, PlayerId(3)}}, world, first_player);
  REQUIRE(log.wounds().size() == 1);
  CHECK(log.wounds().front().source.x == 3);
  CHECK_FALSE(log.own_hit());
}

}  // namespace zombs::testing
