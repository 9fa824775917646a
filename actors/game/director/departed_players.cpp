#include "actors/game/director/departed_players.hpp"

#include <algorithm>
#include <utility>

namespace zombs::game::director {

float DepartedPlayer::serve_respawn_wait(const bus::Context& context) {
  const Ticks wait_ends_at = left_at + context.rules().match.respawn_ticks;
  if (is_dead() || context.tick() >= wait_ends_at) return 0;
  respawns_at = wait_ends_at;
  return std::exchange(belongings.health, 0.0F);
}

void DepartedPlayers::remember(DepartedPlayer person, const bus::Context& context) {
  person.belongings.kit.keys.clear();
  person.at_checkpoint.kit.keys.clear();
  people.push_back(std::move(person));
  if (people.size() > context.rules().company.most_remembered) people.erase(people.begin());
}

std::optional<DepartedPlayer> DepartedPlayers::recall(const Join& join, MatchBy match_by,
                                                      const bus::Context& context) {
  const auto found = std::ranges::find_if(people, [&](const DepartedPlayer& each) {
    return is_same_person(join, each.name, each.key, match_by);
  });
  if (found == people.end()) return std::nullopt;
  DepartedPlayer person = std::move(*found);
  people.erase(found);
  if (person.is_dead() && context.tick() >= person.respawns_at)
    person.belongings.health = context.rules().player.health;
  return person;
}

DepartedPlayer* DepartedPlayers::just_left(PlayerId player, const bus::Context& context) {
  const auto person = std::ranges::find_if(people, [&](const DepartedPlayer& each) {
    return each.player == player && each.left_at == context.tick();
  });
  return person != people.end() ? &*person : nullptr;
}

void DepartedPlayers::reach_checkpoint() {
  for (DepartedPlayer& person : people) person.at_checkpoint = person.belongings;
}

void DepartedPlayers::enter_next_floor(const bus::Context& context) {
  for (DepartedPlayer& person : people) {
    if (person.is_dead()) person.belongings.health = context.rules().director.retry_health;
  }
  reach_checkpoint();
}

void DepartedPlayers::retry(const bus::Context& context) {
  for (DepartedPlayer& person : people) {
    Belongings& saved = person.at_checkpoint;
    saved.health = std::max(saved.health, context.rules().director.retry_health);
    person.belongings = saved;
  }
}

bool is_same_person(const Join& join, const std::string& name, const std::string& key,
                    MatchBy match_by) {
  return join.key == key && (join.name == name || (!key.empty() && match_by == MatchBy::key));
}

}  // namespace zombs::game::director
