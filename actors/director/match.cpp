#include "actors/director/match.hpp"

#include <algorithm>
#include <limits>

#include "levels/queries.hpp"

namespace zombs {
namespace {

/// The players that win and lose with `player`.
std::vector<PlayerId> side_of(PlayerId player, const Tallies& tallies) {
  const Team team = tallies.of(player).team;
  if (team == Team::none) return {player};
  std::vector<PlayerId> side;
  for (std::uint32_t number = 1; number <= tallies.entries.size(); ++number) {
    if (tallies.of(PlayerId(number)).team == team) side.emplace_back(number);
  }
  return side;
}

}  // namespace

Team smaller_team(const Tallies& tallies) {
  int red_lead = 0;
  for (const Tallies::Entry& entry : tallies.entries) {
    red_lead +=
        static_cast<int>(entry.team == Team::red) - static_cast<int>(entry.team == Team::blue);
  }
  return red_lead > 0 ? Team::blue : Team::red;
}

std::optional<GameEnded> score_death(Tallies& tallies, PlayerId victim, PlayerId killer,
                                     const Context& context) {
  tallies.add(victim, {.deaths = 1}, context);
  context.send_after(context.rules().match.respawn_ticks, the_director, RespawnPlayer{victim});
  const Figure* figure = find_figure(context.world(), killer);
  if (figure == nullptr || killer == victim || are_allies(context.world(), killer, victim)) {
    return std::nullopt;
  }
  context.emit(KillScored{killer, victim, figure->up});
  tallies.add(killer, {.score = 1, .kills = 1}, context);

  const std::vector<PlayerId> side = side_of(killer, tallies);
  PlayerId best = side.front();
  std::int32_t score = 0;
  for (const PlayerId player : side) {
    score += tallies.of(player).tally.score;
    if (tallies.of(player).tally.score > tallies.of(best).tally.score) best = player;
  }
  if (score < context.world().contest.score_limit) return std::nullopt;
  return GameEnded{side.front() == first_player ? Outcome::won : Outcome::lost, best};
}

SpawnPlayer safe_start(PlayerId player, const std::vector<SpawnPlayer>& starts,
                       const Context& context) {
  std::vector<std::pair<float, std::size_t>> by_safety;
  for (std::size_t i = 0; i < starts.size(); ++i) {
    float nearest = std::numeric_limits<float>::max();
    for (const Figure& other : player_figures(context.world())) {
      if (!other.is_alive() || are_allies(context.world(), player, other.id)) continue;
      nearest = std::min(nearest, length_squared(other.position - starts[i].position));
    }
    by_safety.emplace_back(-nearest, i);
  }
  std::sort(by_safety.begin(), by_safety.end());
  // Any of the safest third, so that nobody can lie in wait.
  return starts.at(by_safety.at(context.random().below((starts.size() + 2) / 3)).second);
}

}  // namespace zombs
