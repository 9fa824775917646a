#include "actors/game/bot/tactics.hpp"

#include <algorithm>

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::bot {
namespace {

bool is_ready(WeaponKind kind, const OwnPlayer& self, const bus::Context& context) {
  const WeaponStatus* weapon = levels::find_weapon(context.world(), self.status.id, kind);
  return self.can_use(kind, context.rules()) && (weapon == nullptr || !weapon->overheated);
}

}  // namespace

Threats Threats::to(const OwnPlayer& self, const bus::Context& context) {
  const Rules& rules = context.rules();
  const Vec3 eyes = levels::head_of(self.character, rules.body).centre;
  const Vec3 centre = levels::centre_of(self.character, rules.body);
  const bool has_laser = self.status.kit.has(WeaponKind::laser);
  const auto distance_to = [&](const Character* character) {
    return glm::distance(levels::centre_of(*character, rules.body), centre);
  };
  Threats threats{levels::characters_in(context.level().grid(), context.world(),
                                        levels::Box::around(eyes, Vec3(rules.bot.threat_range)),
                                        rules.body)};
  std::erase_if(threats.zombies, [&](const Character* character) {
    // One that has noticed nothing is left alone unless it is close. So is a crowd far below.
    const bool is_after_it =
        character->mind == Mind::hunting || character->activity == Activity::running;
    const float rise = std::abs((levels::centre_of(*character, rules.body) -
                                 centre)[levels::dimension_of(self.character.up)]);
    return !character->is_zombie() ||
           distance_to(character) >= rules.bot.threat_range / (is_after_it ? 1 : 3) ||
           (!has_laser && rise > rules.body.height);
  });
  std::ranges::stable_sort(threats.zombies, {}, distance_to);
  // Only the nearest of a horde are considered.
  constexpr std::size_t most_considered = 16;
  threats.zombies.resize(std::min(threats.zombies.size(), most_considered));
  std::erase_if(threats.zombies, [&](const Character* character) {
    return !context.space().is_clear(eyes, levels::head_of(*character, rules.body).centre);
  });
  return threats;
}

std::size_t Threats::count_within(float range, Vec3 of) const {
  return std::ranges::count_if(zombies, [&](const Character* zombie) {
    return glm::distance(zombie->position, of) < range;
  });
}

void Threats::keep_those_in_the_way(Vec3 heading, const OwnPlayer& self,
                                    const bus::Context& context) {
  const Rules& rules = context.rules();
  std::erase_if(zombies, [&](const Character* zombie) {
    const Vec3 way =
        levels::centre_of(*zombie, rules.body) - levels::centre_of(self.character, rules.body);
    const float ahead = glm::dot(way, heading);
    const bool bars = ahead > 0 && ahead < rules.flamethrower.reach / 2 &&
                      glm::length(way - heading * ahead) < rules.body.height / 2;
    const bool clings = zombie->is_crawler() && glm::length(way) < rules.flamethrower.reach / 2;
    return !bars && !clings;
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
    Vec3 way = direction * rules.melee.reach;
    way *= space.free_fraction(levels::bounds_of(character, rules.body), way);
    const float danger =
        (danger_at(character.position + way) + danger_at(character.position + way / 2.0F)) / 2;
    if (danger >= least || !space.has_floor(character.position, way, character.up)) continue;
    best = direction;
    least = danger;
  }
  return best;
}

std::optional<WeaponKind> choose_weapon(const Character& foe, const Threats& threats,
                                        const OwnPlayer& self, const bus::Context& context) {
  const Rules& rules = context.rules();
  const float distance = glm::distance(foe.position, self.character.position);
  const bool is_brute = foe.zombie_kind == ZombieKind::brute;
  const bool is_aiming = self.status.kit.in_hand == WeaponKind::bomb;
  if (is_ready(WeaponKind::bomb, self, context) && foe.mind == Mind::hunting &&
      self.character.up == foe.up && distance > rules.bomb.blast_radius * (is_aiming ? 1.5F : 2) &&
      (is_brute || threats.count_within(rules.bomb.blast_radius, foe.position) >= 3)) {
    return WeaponKind::bomb;
  }
  const std::size_t near =
      threats.count_within(rules.flamethrower.reach + 1, self.character.position);
  const bool has_laser = is_ready(WeaponKind::laser, self, context);
  const bool is_pressed = self.character.health < rules.bot.heal_below ||
                          context.world().chapter.awareness >= Awareness::hunted;
  const bool would_scream = foe.zombie_kind == ZombieKind::screamer && foe.mind == Mind::hunting;
  const bool is_outmatched =
      has_laser ? near >= 3 : near >= 2 || is_brute || would_scream || is_pressed;
  if (is_outmatched && is_ready(WeaponKind::flamethrower, self, context))
    return WeaponKind::flamethrower;
  // Foam kills nothing, so it is only for when the pipe cannot keep up.
  const auto is_upon_it = [&](const Character* zombie) {
    const bool is_quick = zombie->activity == Activity::attacking ||
                          (zombie->activity == Activity::running &&
                           glm::length(zombie->velocity) > rules.player.pace.walk_speed);
    return is_quick &&
           glm::distance(zombie->position, self.character.position) < rules.extinguisher.reach / 2;
  };
  if (std::ranges::count_if(threats.zombies, is_upon_it) >= 2 &&
      is_ready(WeaponKind::extinguisher, self, context))
    return WeaponKind::extinguisher;
  if (self.status.kit.has(WeaponKind::laser)) return WeaponKind::laser;
  if (is_brute) return std::nullopt;
  return WeaponKind::melee;
}

bool pulls_trigger(const Character& foe, const OwnPlayer& self, const bus::Context& context) {
  const Rules& rules = context.rules();
  const WeaponKind kind = self.status.kit.in_hand;
  const Vec3 way = levels::flattened(levels::centre_of(foe, rules.body) - self.character.position,
                                     self.character.up);
  const float facing =
      glm::dot(levels::unit_or(way, self.character.forward), self.character.forward);
  if (kind == WeaponKind::bomb) {
    const WeaponStatus* bomb = levels::find_weapon(context.world(), self.status.id, kind);
    if (bomb == nullptr || !bomb->mark) return true;
    const Vec3 ahead = foe.position + foe.velocity * (glm::length(way) / rules.throwing.speed);
    return glm::distance(*bomb->mark, ahead) > rules.bomb.blast_radius / 4;
  }
  const SprayRules& spray =
      kind == WeaponKind::flamethrower ? rules.flamethrower : rules.extinguisher;
  // Foam only slows zombies, so it is kept until they are close.
  const float reach = spray.reach * (kind == WeaponKind::flamethrower ? 0.85F : 0.5F);
  return glm::length(way) < reach &&
         facing > levels::cosine(levels::radians(spray.half_angle_degrees) * 0.8F);
}

void use_supplies(const Threats& threats, const OwnPlayer& self, Hands& hands,
                  const bus::Context& context) {
  const Rules& rules = context.rules();
  const bool is_desperate = self.character.health < rules.bot.heal_below ||
                            context.world().chapter.awareness == Awareness::frenzy;
  if (is_desperate && context.world().tick + 1 >= self.status.adrenaline_until &&
      self.can_use(WeaponKind::adrenaline, rules)) {
    hands.tap(Action::adrenaline, context);
  }
  const WeaponStatus* lure = levels::find_weapon(context.world(), self.status.id, WeaponKind::lure);
  const bool has_brute =
      std::ranges::count(threats.zombies, ZombieKind::brute, &Character::zombie_kind) > 0;
  const bool has_no_fire =
      !self.can_use(WeaponKind::flamethrower, rules) && !self.status.kit.has(WeaponKind::laser);
  if (has_no_fire && (has_brute || threats.zombies.size() >= 3) &&
      (lure == nullptr || lure->bolts.empty()) && is_ready(WeaponKind::lure, self, context)) {
    hands.tap(Action::lure, context);
  }
}

}  // namespace zombs::game::bot
