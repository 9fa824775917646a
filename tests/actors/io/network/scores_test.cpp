#include "actors/app/scores.hpp"

#include <doctest/doctest.h>

namespace zombs::testing {

TEST_CASE("a line of the scores has its team's score, which is not the sum of those present") {
  WorldSnapshot world;
  world.players = {{.id = PlayerId(1), .team = Team::blue, .tally = {.score = 2}},
                   {.id = PlayerId(2)}};
  world.contest.team_scores = {.red = 1, .blue = 7};
  const std::vector<app::ScoreLine> scores = app::scores_in(world);
  CHECK(scores.at(0).score == 2);
  CHECK(scores.at(0).team_score.value_or(0) == 7);
  CHECK(!scores.at(1).team_score);
}

}  // namespace zombs::testing
