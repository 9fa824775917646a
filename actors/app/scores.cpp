#include "actors/app/scores.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::app {

std::vector<ScoreLine> scores_in(const WorldSnapshot& world) {
  std::vector<ScoreLine> scores;
  for (const PlayerStatus& player : world.players) {
    const PersonStatus* person = levels::find_person(world, player.id);
    scores.push_back({player.id, person != nullptr ? std::optional(person->name) : std::nullopt,
                      player.team, player.tally.score, player.tally.kills, player.tally.deaths});
    if (player.team != Team::none)
      scores.back().team_score = world.contest.team_scores.of(player.team);
  }
  std::ranges::sort(scores, {}, [](const ScoreLine& line) { return line.player.number(); });
  return scores;
}

void print_scores(const std::vector<ScoreLine>& scores) {
  for (const ScoreLine& line : scores) {
    fmt::print("{:<10} {:<18} {:<5} score {}, kills {}, deaths {}\n", line.player.text(),
               printable(line.name.value_or("a bot")),
               line.team == Team::none ? "" : name_of(line.team), line.score, line.kills,
               line.deaths);
  }
  for (const Team team : {Team::red, Team::blue}) {
    const auto member = std::ranges::find(scores, team, &ScoreLine::team);
    if (member != scores.end())
      fmt::print("the {} team: score {}\n", name_of(team), member->team_score.value_or(0));
  }
}

}  // namespace zombs::app
