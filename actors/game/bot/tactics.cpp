#include "actors/game/bot/tactics.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::bot {
namespace {

bool is_ready(std::optional<WeaponKind> kind, const OwnPlayer& self, const bus::Context& context) {
  if (!kind) return false;
  const WeaponStatus* weapon = levels::find_weapon(context.world(), self.status.id, *kind);
  return weapon == nullptr || !weapon->overheated;
}

/// A bomb is for a crowd or a heavy zombie that is still far enough away.
bool is_worth_a_bomb(const Character& foe, const Threats& threats, const OwnPlayer& self,
                     const Rules& rules) {
  const float radius = rules.behaviour_of<BombRules>(self.arsenal.bomb).blast_radius;
  const bool is_aiming = self.status.kit.in_hand == self.arsenal.bomb;
  return foe.mind == Mind::hunting && self.character.up == foe.up &&
         glm::distance(foe.position, self.character.position) >
             radius * (is_aiming ? 1.15F : 1.6F) &&
         (rules.of(foe.zombie_kind).is_heavy() || threats.count_within(radius, foe.position) >= 3);
}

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
  const float range = rules.bot.close_range / 2;
  std::erase_if(zombies, [&](const Character* zombie) {
    const bool clings = rules.of(zombie->zombie_kind).gait == Gait::climb &&
                        glm::distance(levels::centre_of(*zombie, rules.body),
                                      levels::centre_of(self.character, rules.body)) < range;
    return !is_in_the_way(*zombie, heading, range, self, rules) && !clings &&
           zombie->activity != Activity::holding;
  });
}

Vec3 Threats::way_out(const OwnPlayer& self, const bus::Context& context) const {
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
    Vec3 way = direction * rules.behaviour_of<SwingRules>(self.arsenal.club).reach;
    // Backing away is slow.
    if (i > ways / 4 && i < ways - ways / 4)
      way *= rules.player.pace_in(context.world().contest.mode).backing_factor;
    way *= space.free_fraction(levels::bounds_of(character, rules.body), way);
    const float danger =
        (danger_at(character.position + way) + danger_at(character.position + way / 2.0F)) / 2;
    if (danger >= least || !space.has_floor(character.position, way, character.up)) continue;
    best = direction;
    least = danger;
  }
  return best;
}

bool should_stand(const Threats& threats, const OwnPlayer& self, const bus::Context& context) {
  const Rules& rules = context.rules();
  const bool can_burn = is_ready(self.arsenal.flame, self, context);
  const bool is_winded = self.status.stamina < rules.player.second_wind &&
                         self.status.adrenaline_until <= context.tick();
  return std::ranges::any_of(threats.zombies, [&](const Character* zombie) {
    const float distance = glm::distance(zombie->position, self.character.position);
    const bool gains = is_winded && glm::length(zombie->velocity) > rules.player.pace.run_speed;
    return zombie->mind == Mind::hunting && ((can_burn && distance < rules.bot.close_range) ||
                                             (gains && distance < rules.bot.close_range / 2));
  });
}

std::optional<WeaponKind> choose_weapon(const Character& foe, const Threats& threats,
                                        const OwnPlayer& self, const bus::Context& context) {
  const Rules& rules = context.rules();
  const Arsenal& arsenal = self.arsenal;
  const ZombieRules& kind = rules.of(foe.zombie_kind);
  if (is_ready(arsenal.bomb, self, context) && is_worth_a_bomb(foe, threats, self, rules))
    return arsenal.bomb;
  const float flame_reach = rules.behaviour_of<SprayRules>(arsenal.flame).reach;
  const std::size_t near = threats.count_within(flame_reach + 1, self.character.position);
  const bool is_pressed = self.character.health < rules.bot.heal_below ||
                          context.world().chapter.awareness >= Awareness::hunted;
  const bool would_scream = kind.screams() && foe.mind == Mind::hunting;
  const bool is_outmatched = is_ready(arsenal.gun, self, context)
                                 ? near >= 3
                                 : near >= 2 || kind.is_heavy() || would_scream || is_pressed;
  if (is_outmatched && is_ready(arsenal.flame, self, context)) return arsenal.flame;
  // Foam kills nothing, so it is only for when the club cannot keep up.
  const float foam_reach = rules.behaviour_of<SprayRules>(arsenal.foam).reach;
  const auto is_upon_it = [&](const Character* zombie) {
    return zombie->mind == Mind::hunting && !rules.of(zombie->zombie_kind).is_heavy() &&
           glm::distance(zombie->position, self.character.position) < foam_reach * 0.6F;
  };
  if (std::ranges::count_if(threats.zombies, is_upon_it) >=
          (is_ready(arsenal.gun, self, context) ? 3 : 2) &&
      is_ready(arsenal.foam, self, context))
    return arsenal.foam;
  if (arsenal.gun) return arsenal.gun;
  if (kind.is_heavy()) return std::nullopt;
  return arsenal.club;
}

bool pulls_trigger(const Character& foe, const OwnPlayer& self, const bus::Context& context) {
  const Rules& rules = context.rules();
  const WeaponKind kind = self.status.kit.in_hand;
  const Vec3 way = levels::flattened(levels::centre_of(foe, rules.body) - self.character.position,
                                     self.character.up);
  const float facing =
      glm::dot(levels::unit_or(way, self.character.forward), self.character.forward);
  if (const auto* thrown = rules.of(kind).as<BombRules>()) {
    const WeaponStatus* bomb = levels::find_weapon(context.world(), self.status.id, kind);
    if (bomb == nullptr || !bomb->mark) return true;
    const Vec3 ahead = foe.position + foe.velocity * (glm::length(way) / rules.throwing.speed);
    return glm::length(levels::flattened(*bomb->mark - ahead, self.character.up)) >
           thrown->blast_radius / 4;
  }
  const auto* spray = rules.of(kind).as<SprayRules>();
  if (spray == nullptr) return false;
  // Foam only slows zombies, so it is kept until they are close.
  const float reach = spray->reach * (spray->damage > 0 ? 0.85F : 0.5F);
  return glm::length(way) < reach &&
         facing > levels::cosine(levels::radians(spray->half_angle_degrees) * 0.8F);
}

void use_supplies(const Threats& threats, const OwnPlayer& self, Hands& hands,
                  const bus::Context& context) {
  const Rules& rules = context.rules();
  const Arsenal& arsenal = self.arsenal;
  const bool is_desperate = self.character.health < rules.bot.heal_below ||
                            context.world().chapter.awareness == Awareness::frenzy;
  if (is_desperate && context.world().tick + 1 >= self.status.adrenaline_until && arsenal.boost)
    hands.tap(Action::adrenaline, context);
  if (arsenal.flame || arsenal.gun || !is_ready(arsenal.lure, self, context)) return;
  const WeaponStatus* lure =
      levels::find_weapon(context.world(), self.status.id, arsenal.lure.value());
  const auto is_heavy = [&](const Character* zombie) {
    return rules.of(zombie->zombie_kind).is_heavy();
  };
  if ((std::ranges::any_of(threats.zombies, is_heavy) || threats.zombies.size() >= 3) &&
      (lure == nullptr || lure->bolts.empty())) {
    hands.tap(Action::lure, context);
  }
}

}  // namespace zombs::game::bot
