#include "actors/game/director/absentees.hpp"

#include <algorithm>
#include <utility>

namespace zombs {

void Absentees::remember(Absentee person, const Context& context) {
  person.belongings.kit.keys.clear();
  person.at_checkpoint.kit.keys.clear();
  people.push_back(std::move(person));
  if (people.size() > context.rules().company.most_remembered) people.erase(people.begin());
}

std::optional<Absentee> Absentees::recall(const Join& join, bool by_name_too,
                                          const Context& context) {
  const auto found = std::ranges::find_if(people, [&](const Absentee& each) {
    return is_same_person(join, each.name, each.key, by_name_too);
  });
  if (found == people.end()) return std::nullopt;
  Absentee person = std::move(*found);
  people.erase(found);
  if (person.belongings.health <= 0 && context.tick() >= person.respawns_at)
    person.belongings.health = context.rules().player.health;
  return person;
}

Absentee* Absentees::just_left(PlayerId player, const Context& context) {
  const auto person = std::ranges::find_if(people, [&](const Absentee& each) {
    return each.player == player && each.left_at == context.tick();
  });
  return person != people.end() ? &*person : nullptr;
}

void Absentees::reach_checkpoint() {
  for (Absentee& person : people) person.at_checkpoint = person.belongings;
}

void Absentees::enter_next_floor(const Context& context) {
  for (Absentee& person : people) {
    if (person.belongings.health <= 0)
      person.belongings.health = context.rules().director.retry_health;
  }
  reach_checkpoint();
}

void Absentees::retry(const Context& context) {
  for (Absentee& person : people) {
    Belongings& saved = person.at_checkpoint;
    saved.health = std::max(saved.health, context.rules().director.retry_health);
    person.belongings = saved;
  }
}

bool is_same_person(const Join& join, const std::string& name, const std::string& key,
                    bool by_name_too) {
  return join.key == key && (join.name == name || (!key.empty() && !by_name_too));
}

}  // namespace zombs
