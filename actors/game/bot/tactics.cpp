#include "actors/game/bot/tactics.hpp"

#include <algorithm>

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
  const bool is_heavy = rules.of(foe.zombie_kind).is_heavy();
  return (foe.mind == Mind::hunting || foe.activity == Activity::running) &&
         self.character.up == foe.up &&
         glm::distance(foe.position, self.character.position) >
             radius * (is_aiming || is_heavy ? 1.15F : 1.6F) &&
         (is_heavy || threats.count_within(radius, foe.position) >= 3);
}

}  // namespace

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
                          context.world().chapter.awareness == Awareness::frenzy;
  const bool would_scream = kind.screams() && foe.mind == Mind::hunting;
  const bool is_outmatched =
      near >= 3 || (!is_ready(arsenal.gun, self, context) &&
                    (kind.is_heavy() || would_scream || (near >= 2 && is_pressed)));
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
