#include "actors/game/director/match.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "actors/game/director/placement.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::director {
namespace {

/// The best scorer who is still on `player`'s team, or `player` himself if there is none.
PlayerId best_of_side(PlayerId player, const Tallies& tallies) {
  const Team team = tallies.of(player).team;
  PlayerId best;
  for (std::uint32_t number = 1; team != Team::none && number <= tallies.entries.size(); ++number) {
    const Tallies::Entry& entry = tallies.of(PlayerId(number));
    if (entry.team != team || entry.has_left) continue;
    if (!best || entry.tally.score > tallies.of(best).tally.score) best = PlayerId(number);
  }
  return best ? best : player;
}

}  // namespace

Team smaller_team(const Tallies& tallies) {
  int red_lead = 0;
  for (const Tallies::Entry& entry : tallies.entries) {
    if (entry.has_left) continue;
    red_lead +=
        static_cast<int>(entry.team == Team::red) - static_cast<int>(entry.team == Team::blue);
  }
  return red_lead > 0 ? Team::blue : Team::red;
}

std::optional<GameEnded> score_death(Tallies& tallies, PlayerId victim, PlayerId killer,
                                     const bus::Context& context) {
  tallies.add(victim, {.deaths = 1}, context);
  const Character* character = levels::find_character(context.world(), killer);
  if (character == nullptr || killer == victim ||
      levels::are_allies(context.world(), killer, victim)) {
    return std::nullopt;
  }
  context.emit(KillScored{killer, victim, character->up});
  tallies.add(killer, {.score = 1, .kills = 1}, context);

  const Team team = tallies.of(killer).team;
  tallies.team_scores.add_kill(team);
  const bool is_alone = team == Team::none;
  const std::int32_t score =
      is_alone ? tallies.of(killer).tally.score : tallies.team_scores.of(team);
  if (score < context.world().contest.score_limit) return std::nullopt;
  const bool has_first_won =
      is_alone ? killer == first_player : tallies.of(first_player).team == team;
  return GameEnded{has_first_won ? Outcome::won : Outcome::lost, best_of_side(killer, tallies)};
}

std::vector<SpawnPlayer> starts_of(Team team, std::vector<SpawnPlayer> starts,
                                   const bus::Context& context) {
  if (team == Team::none || starts.empty()) return starts;
  for (const Team owner : {team, Team::none}) {
    if (std::ranges::count(starts, owner, &SpawnPlayer::team) == 0) continue;
    std::erase_if(starts, [&](const SpawnPlayer& start) { return start.team != owner; });
    return starts;
  }
  const Rules& rules = context.rules();
  const Vec3 enemy = levels::centre_at(starts.front().position, starts.front().up, rules.body);
  const std::vector<Vec3> places = scattered_places(static_cast<std::uint32_t>(starts.size()),
                                                    enemy, rules.director.horde_distance, context);
  for (std::size_t i = 0; i < places.size(); ++i)
    starts[i] = {.position = places[i], .weapons = starts[i].weapons, .items = starts[i].items};
  return starts;
}

SpawnPlayer safe_start(Team team, const std::vector<SpawnPlayer>& starts,
                       const RecentSpawns& recent_spawns, const bus::Context& context) {
  const WorldSnapshot& world = context.world();
  const auto is_enemy = [&](Team other) { return team == Team::none || other != team; };
  std::vector<Vec3> enemies;
  for (const PlayerStatus& player : world.players) {
    const Character& character = *levels::find_character(world, player.id);
    if (character.is_alive() && is_enemy(player.team)) enemies.push_back(character.position);
  }
  for (const RecentSpawns::Spawn& spawn : recent_spawns.now(context)) {
    if (is_enemy(spawn.team)) enemies.push_back(spawn.pose.position);
  }

  std::vector<std::tuple<bool, float, std::size_t>> by_safety;
  std::size_t free_starts = 0;
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const SpawnPlayer& start = starts[i];
    float nearest = std::numeric_limits<float>::max();
    for (const Vec3 enemy : enemies)
      nearest = std::min(nearest, levels::length_squared(enemy - start.position));
    const bool is_occupied =
        recent_spawns.is_occupied({start.position, start.forward, start.up}, context);
    free_starts += is_occupied ? 0 : 1;
    by_safety.emplace_back(is_occupied, -nearest, i);
  }
  std::sort(by_safety.begin(), by_safety.end());
  // Any of the safest third is chosen, so that an enemy cannot predict it.
  const std::size_t choices = std::clamp<std::size_t>(free_starts, 1, (starts.size() + 2) / 3);
  return starts.at(std::get<2>(by_safety.at(context.random().below(choices))));
}

}  // namespace zombs::game::director
