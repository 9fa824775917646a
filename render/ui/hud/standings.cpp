#include "render/ui/hud/standings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "levels/physics/queries.hpp"

namespace zombs {

std::string nickname_of(CharacterId character, const WorldSnapshot& world, PlayerId viewer) {
  if (character == viewer) return "You";
  if (const PersonStatus* person = find_person(world, character)) return person->name;
  return character.kind() == Kind::player ? fmt::format("Bot {}", character.number()) : "A zombie";
}

std::string ping_of(CharacterId character, const WorldSnapshot& world) {
  const PersonStatus* person = find_person(world, character);
  if (person == nullptr) return "";
  return person->is_away ? "away" : fmt::format("{} ms", person->ping_ms);
}

std::vector<const PlayerStatus*> ranking_of(const WorldSnapshot& world, Team team) {
  std::vector<const PlayerStatus*> ranking;
  for (const PlayerStatus& player : world.players) {
    if (player.team == team) ranking.push_back(&player);
  }
  std::ranges::sort(ranking, {}, [](const PlayerStatus* player) {
    return std::tuple(-player->tally.score, player->tally.deaths, player->id.number());
  });
  return ranking;
}

std::string place_of(const PlayerStatus& player, const WorldSnapshot& world) {
  constexpr std::array suffixes{"th", "st", "nd", "rd"};
  const auto place = 1 + std::ranges::count_if(world.players, [&](const PlayerStatus& other) {
                       return other.tally.score > player.tally.score;
                     });
  const bool is_regular = place % 10 > 3 || place % 100 / 10 == 1;
  return fmt::format("{}{} of {}", place, suffixes[is_regular ? 0 : place % 10],
                     world.players.size());
}

std::string verdict_of(const WorldSnapshot& world, PlayerId viewer) {
  if (!world.contest.winner) return "Nobody wins.";
  if (const Team team = winning_team(world); team != Team::none)
    return fmt::format("The {} team wins.", name_of(team));
  const PlayerStatus* winner = find_player(world, world.contest.winner);
  if (winner == nullptr) return "The winner has left.";
  return winner->id == viewer ? "You win." : nickname_of(winner->id, world, viewer) + " wins.";
}

}  // namespace zombs
