#include "actors/game/bot/threats.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::bot {
namespace {

bool is_in_the_way(const Character& zombie, Vec3 heading, float range, const OwnPlayer& self,
                   const Rules& rules) {
  const Vec3 way =
      levels::centre_of(zombie, rules.body) - levels::centre_of(self.character, rules.body);
  const float ahead = glm::dot(way, heading);
  return ahead > 0 && ahead < range && is_on_its_feet(zombie) &&
         glm::length(way - heading * ahead) < rules.body.height / 2;
}

}  // namespace

Threats Threats::to(const OwnPlayer& self, const bus::Context& context) {
  const Rules& rules = context.rules();
  const Vec3 eyes = levels::head_of(self.character, rules.body).centre;
  const Vec3 centre = levels::centre_of(self.character, rules.body);
  const auto distance_to = [&](const Character* character) {
    return glm::distance(levels::centre_of(*character, rules.body), centre);
  };
  Threats threats{levels::characters_in(context.level().grid(), context.world(),
                                        levels::Box::around(eyes, Vec3(rules.bot.threat_range)),
                                        rules.body)};
  Vec3 sum(0);
  for (const Character* character : threats.zombies) {
    threats.could_be_overheard |=
        character->is_zombie() && character->mind != Mind::hunting &&
        rules.of(character->zombie_kind).is_blind() &&
        std::abs(character->position.y - self.character.position.y) < rules.body.height;
    if (character->mind != Mind::hunting || character->up != levels::level_up ||
        !is_on_its_feet(*character)) {
      continue;
    }
    ++threats.crowd_size;
    sum += levels::centre_of(*character, rules.body);
  }
  threats.crowd_middle = sum / static_cast<float>(std::max(threats.crowd_size, 1U));

  std::erase_if(threats.zombies, [&](const Character* character) {
    // One that has noticed nothing is left alone unless it is close. So is a crowd far below.
    const bool is_after_it = character->mind == Mind::hunting ||
                             character->activity == Activity::running ||
                             character->activity == Activity::charging;
    const float rise = std::abs((levels::centre_of(*character, rules.body) -
                                 centre)[levels::dimension_of(self.character.up)]);
    return !character->is_zombie() ||
           distance_to(character) >= rules.bot.threat_range / (is_after_it ? 1 : 3) ||
           (!self.arsenal.gun &&
            rise > rules.body.height * (character->up == self.character.up ? 1 : 2));
  });
  // Only the nearest of a horde are considered.
  constexpr std::ptrdiff_t most_considered = 16;
  const auto last =
      threats.zombies.begin() + std::min(std::ssize(threats.zombies), most_considered);
  std::ranges::partial_sort(threats.zombies, last, {}, [&](const Character* character) {
    return std::pair(distance_to(character), character->id);
  });
  threats.zombies.erase(last, threats.zombies.end());
  std::erase_if(threats.zombies, [&](const Character* character) {
    return !context.space().is_clear(eyes, levels::head_of(*character, rules.body).centre);
  });
  return threats;
}

bool Threats::are_roused() const {
  return std::ranges::any_of(
      zombies, [](const Character* zombie) { return zombie->activity != Activity::idle; });
}

bool Threats::are_hunting() const {
  return std::ranges::count(zombies, Mind::hunting, &Character::mind) > 0;
}

std::size_t Threats::count_within(float range, Vec3 of) const {
  return std::ranges::count_if(zombies, [&](const Character* zombie) {
    return glm::distance(zombie->position, of) < range;
  });
}

bool Threats::block(Vec3 heading, const OwnPlayer& self, const bus::Context& context) const {
  const Rules& rules = context.rules();
  float weight = 0;
  for (const Character* zombie : zombies) {
    if (is_in_the_way(*zombie, heading, rules.bot.threat_range, self, rules))
      weight += rules.of(zombie->zombie_kind).weight;
  }
  return weight >= rules.player.blocking.stopping_weight;
}

void Threats::keep_those_in_the_way(Vec3 heading, const OwnPlayer& self,
                                    const bus::Context& context) {
  const Rules& rules = context.rules();
  const float range = rules.bot.close_range;
  std::erase_if(zombies, [&](const Character* zombie) {
    const bool clings = rules.of(zombie->zombie_kind).gait == Gait::climb &&
                        glm::distance(levels::centre_of(*zombie, rules.body),
                                      levels::centre_of(self.character, rules.body)) < range / 2;
    return !is_in_the_way(*zombie, heading, range, self, rules) && !clings &&
           zombie->activity != Activity::holding;
  });
}

Vec3 Threats::way_out(float metres, float backing_factor, const OwnPlayer& self,
                      const bus::Context& context) const {
  constexpr int ways = 8;
  const Rules& rules = context.rules();
  const levels::Space space = context.space();
  const Character& character = self.character;
  const auto danger_at = [&](Vec3 feet) {
    float danger = 0;
    for (const Character* zombie : zombies)
      danger += 1 / (1 + levels::length_squared(zombie->position - feet));
    return danger;
  };
  Vec3 best(0);
  float least = danger_at(character.position);
  for (int i = 0; i < ways; ++i) {
    const Vec3 direction =
        levels::turned(character.forward, character.up, 2 * levels::pi * i / ways);
    const bool is_behind = i > ways / 4 && i < ways - ways / 4;
    Vec3 way = direction * metres * (is_behind ? backing_factor : 1);
    way *= space.free_fraction(levels::bounds_of(character, rules.body), way);
    const float danger =
        (danger_at(character.position + way) + danger_at(character.position + way / 2.0F)) / 2;
    if (danger >= least || !space.has_floor(character.position, way, character.up)) continue;
    best = direction;
    least = danger;
  }
  return best;
}

}  // namespace zombs::game::bot
