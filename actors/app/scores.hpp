#pragma once

#include <string>
#include <vector>

#include "messages/snapshot/snapshot.hpp"

namespace zombs::app {

struct ScoreLine {
  PlayerId player;
  std::optional<std::string> name;
  Team team = Team::none;
  std::int32_t score = 0;
  std::int32_t kills = 0;
  std::int32_t deaths = 0;
  std::optional<std::int32_t> team_score;  ///< It includes the kills of those who have left.
  ZOMBS_FIELDS(player, name, team, score, kills, deaths, team_score)
};

/// In the order of the players' addresses.
std::vector<ScoreLine> scores_in(const WorldSnapshot& world);

void print_scores(const std::vector<ScoreLine>& scores);

}  // namespace zombs::app
