#include "actors/game/bot/fighter.hpp"

#include <algorithm>

#include "levels/physics/movement.hpp"
#include "levels/physics/queries.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::game::bot {
namespace {

bool is_a_noticed_rival(const Character& player, float distance, const OwnPlayer& self,
                        const bus::Context& context) {
  const BotRules& rules = context.rules().bot;
  const WorldSnapshot& world = context.world();
  if (traits_of(world.contest.mode).sides != Sides::rivals || player.id == self.character.id ||
      !player.is_alive() || levels::are_allies(world, self.character.id, player.id) ||
      distance > rules.sight_range) {
    return false;
  }
  const Vec3 view =
      levels::view_direction(self.character.forward, self.character.up, self.status.pitch);
  const Vec3 towards = levels::unit_or(player.position - self.character.position, view);
  const Ticks fired_at = levels::find_player(world, PlayerId::from(player.id))->fired_at;
  return glm::dot(view, towards) >=
             levels::cosine(levels::radians(rules.sight_half_angle_degrees)) ||
         distance < rules.hearing_range ||
         (fired_at > 0 && world.tick - fired_at < ticks_per_second);
}

/// On a foe's distance: the less it is, the sooner the foe is dealt with.
float urgency_factor(const Character& foe) {
  if (foe.activity == Activity::holding) return 0.3F;
  return is_on_its_feet(foe) && foe.activity != Activity::flinching ? 1 : 1.5F;
}

float range_of(WeaponKind weapon, const Rules& rules) {
  if (const auto* gun = rules.of(weapon).as<BoltRules>())
    return gun->bolt_speed * static_cast<float>(gun->bolt_life_ticks) * tick_seconds;
  const auto* puff = rules.of(weapon).as<SprayRules>();
  return puff != nullptr && puff->damage > 0 ? puff->reach : rules.bot.close_range;
}

/// It duels with what it holds, for as long as that has ammunition.
WeaponKind weapon_for_duel(const OwnPlayer& self, const Rules& rules) {
  const Kit& kit = self.status.kit;
  return has_ammunition(kit.in_hand, kit, rules) && !rules.of(kit.in_hand).is<GravityRules>()
             ? kit.in_hand
             : self.arsenal.gun.value_or(self.arsenal.club);
}

/// Swings when the blow would land, and returns the way to step. Nothing if the zombie will not
/// come and cannot be got at.
std::optional<Vec3> brawl(const Character& zombie, bool armed, const OwnPlayer& self, Hands& hands,
                          const bus::Context& context) {
  const Rules& rules = context.rules();
  const Vec3 way =
      levels::centre_of(zombie, rules.body) - levels::centre_of(self.character, rules.body);
  const Vec3 towards = levels::level_direction(way, self.character.up);
  const auto& swing = rules.behaviour_of<SwingRules>(self.arsenal.club);
  const WeaponStatus* club =
      levels::find_weapon(context.world(), self.status.id, self.arsenal.club);
  const bool is_ready = club == nullptr || !club->overheated;
  // The zombie keeps coming during the wind-up.
  const float closing = std::max(0.0F, -glm::dot(zombie.velocity, towards));
  const float reach = swing.reach + closing * swing.wind_up_ticks * tick_seconds;
  const bool in_reach = glm::length(way) < reach - rules.body.radius / 2;
  const bool faces = glm::dot(towards, self.character.forward) >
                     levels::cosine(levels::radians(swing.half_angle_degrees) / 2);
  if (is_ready && in_reach && faces) hands.tap(Action::melee, context);

  const bool has_room_to_run =
      traits_of(context.world().contest.mode).bot_tactics == BotTactics::kite ||
      rules.of(zombie.zombie_kind).is_heavy();
  const float too_close = rules.of(zombie.zombie_kind).strike_reach * (has_room_to_run ? 3 : 1);
  if (glm::length(way) < too_close && (!is_ready || has_room_to_run)) return -towards;
  // It waits for a zombie that is coming, and goes to one that stands off, such as a screamer.
  const bool is_in_range = glm::length(way) < range_of(self.status.kit.in_hand, rules) / 2;
  if ((armed && is_in_range) || in_reach || closing > 0) return Vec3(0);
  if (context.space().free_fraction(levels::bounds_of(self.character, rules.body), way) < 1)
    return std::nullopt;
  return towards;
}

}  // namespace

std::optional<Intent> Fighter::fight(const Threats& threats, const OwnPlayer& self, Hands& hands,
                                     const bus::Context& context) {
  const Rules& rules = context.rules();
  if ((context.tick() + context.self().number()) % self.skill.reaction_ticks == 0)
    look_round(threats, self, context);
  const Character* target = foe ? levels::find_character(context.world(), foe) : nullptr;
  if (target == nullptr || !target->is_alive() || context.tick() < reacts_at) {
    dodge_to.reset();
    return std::nullopt;
  }

  const std::optional<WeaponKind> weapon = target->is_player()
                                               ? weapon_for_duel(self, rules)
                                               : choose_weapon(*target, threats, self, context);
  if (!weapon) return std::nullopt;
  // The club has its own button, so it need not be in hand. A bomb is put away, because releasing
  // the trigger would throw it.
  const bool in_hand =
      (weapon == self.arsenal.club && !rules.of(self.status.kit.in_hand).is_thrown_on_release()) ||
      hands.take_in_hand(*weapon, self, context);

  const Vec3 line = aim_at(*target, self, context);
  Intent intent{.gaze = levels::unit_or(line, self.character.forward) + aim_error};
  const bool shoots = rules.of(*weapon).is<BoltRules>();
  const bool armed =
      shoots ? is_armed(*weapon, self, context) : !rules.of(*weapon).is<SwingRules>();
  if (shoots) {
    const float off_aim = glm::distance(
        levels::view_direction(self.character.forward, self.character.up, self.status.pitch),
        glm::normalize(intent.gaze));
    // Against a player a near miss is worth its heat, because he may step into it.
    intent.fire = armed && glm::length(line) < range_of(*weapon, rules) &&
                  off_aim * glm::length(line) < rules.body.radius * (target->is_player() ? 4 : 1);
  } else if (armed && in_hand) {
    intent.fire = pulls_trigger(*target, self, context);
  }
  // Foam only makes room for the club.
  const bool kills_from_afar = armed && weapon != self.arsenal.foam;
  const std::optional<Vec3> stride = target->is_player()
                                         ? duel(*target, self, context)
                                         : brawl(*target, kills_from_afar, self, hands, context);
  if (!stride) return std::nullopt;
  const bool is_crowded =
      threats.count_within(rules.bot.close_range / 2, self.character.position) >=
      (kills_from_afar ? 1 : 2);
  intent.stride =
      is_crowded
          ? threats.way_out(rules.behaviour_of<SwingRules>(self.arsenal.club).reach,
                            rules.player.pace_in(context.world().contest.mode).backing_factor, self,
                            context)
          : *stride;
  if (self.has_hook() && target->is_player()) dodge(self, hands, context);
  return intent;
}

void Fighter::look_round(const Threats& threats, const OwnPlayer& self,
                         const bus::Context& context) {
  const Rules& rules = context.rules();
  const WorldSnapshot& world = context.world();
  const Vec3 eyes = levels::head_of(self.character, rules.body).centre;
  const Character* nearest = nullptr;
  float least = 0;
  const auto consider = [&](const Character& character) {
    const float distance = glm::distance(character.position, self.character.position);
    const bool matters =
        !character.is_player() || is_a_noticed_rival(character, distance, self, context);
    // It stays with the one that it is fighting, unless another is much nearer.
    const float weighed = distance * (character.id == foe ? 0.7F : 1) * urgency_factor(character);
    if (!matters || (nearest != nullptr && weighed >= least) ||
        !context.space().is_clear(eyes, levels::head_of(character, rules.body).centre)) {
      return;
    }
    nearest = &character;
    least = weighed;
  };
  for (const Character& player : levels::player_characters(world)) consider(player);
  for (const Character* zombie : threats.zombies) consider(*zombie);

  bus::Random& random = context.random();
  const CharacterId next = nearest != nullptr ? nearest->id : CharacterId();
  if (next != foe && (!foe || next.kind() == Kind::player))
    reacts_at = context.tick() + self.skill.reaction_ticks;
  foe = next;
  const float error = levels::radians(self.skill.aim_error_degrees);
  for (int i = 0; i < 3; ++i) aim_error[i] = random.between(-error, error);
  aims_at_head = foe.kind() == Kind::zombie ? rules.of(self.status.kit.in_hand).is<BoltRules>()
                                            : random.between(0, 1) < self.skill.head_share;
  if (random.below(3) == 0) sidestep = -sidestep;
}

/// Once a gun is too hot, it waits until half of that heat is gone, so it fires in bursts.
bool Fighter::is_armed(WeaponKind gun, const OwnPlayer& self, const bus::Context& context) {
  if (const WeaponStatus* meter = levels::find_weapon(context.world(), self.status.id, gun))
    cooling = meter->overheated || meter->heat > self.skill.most_heat / (cooling ? 2 : 1);
  return self.status.kit.in_hand == gun && !cooling;
}

/// From the eyes to where the target will be when a bolt gets there.
Vec3 Fighter::aim_at(const Character& target, const OwnPlayer& self,
                     const bus::Context& context) const {
  // The snapshot is a tick old, a turn takes effect a tick later, and the aim lags behind its
  // target.
  constexpr float lag_seconds = 4 * tick_seconds;
  const Rules& rules = context.rules();
  const auto& gun = rules.behaviour_of<BoltRules>(self.status.kit.in_hand);
  const Vec3 mark = aims_at_head ? levels::head_of(target, rules.body).centre
                                 : levels::centre_of(target, rules.body);
  const Vec3 line = mark - levels::head_of(self.character, rules.body).centre;
  return line + target.velocity * (glm::length(line) / gun.bolt_speed) +
         (target.velocity - self.character.velocity) * lag_seconds;
}

/// Circles a rival, closing in while its gun is ready and backing off while it cools.
Vec3 Fighter::duel(const Character& rival, const OwnPlayer& self,
                   const bus::Context& context) const {
  const Vec3 way = rival.position - self.character.position;
  const Vec3 towards = levels::level_direction(way, self.character.up);
  const float closing = cooling                                               ? -1.0F
                        : glm::length(way) > context.rules().bot.threat_range ? 1.0F
                                                                              : 0.0F;
  return glm::normalize(glm::cross(towards, levels::direction_of(self.character.up)) * sidestep +
                        towards * closing);
}

void Fighter::dodge(const OwnPlayer& self, Hands& hands, const bus::Context& context) {
  if (dodge_to == self.character.up) dodge_to.reset();
  if (context.random().below(self.skill.dodge_ticks) == 0) {
    const levels::HookSide side =
        levels::all_hook_sides[context.random().below(levels::all_hook_sides.size())];
    dodge_to = levels::up_after_hook(self.character.forward, self.character.up, side);
  }
  if (dodge_to) hands.hook_for(*dodge_to, self.character, context);
}

}  // namespace zombs::game::bot
