#include "actors/bot/fighter.hpp"

#include <algorithm>

#include "levels/figure_index.hpp"
#include "levels/queries.hpp"

namespace zombs {
namespace {

bool can_fire(const PlayerStatus& status, const Context& context) {
  const WeaponStatus* laser = find_weapon(context.world(), status.id, WeaponKind::laser);
  return status.in_hand == WeaponKind::laser &&
         (laser == nullptr || (!laser->overheated && laser->heat < context.rules().bot.most_heat));
}

}  // namespace

void Fighter::look_round(const Figure& self, const Context& context) {
  const Rules& rules = context.rules();
  const Vec3 eyes = head_of(self, rules.body).centre;
  const Figure* nearest = nullptr;
  float least = rules.bot.threat_range;
  for (const Figure* figure : figures_in(context.level().grid(), context.world(),
                                         Box::around(eyes, Vec3(least)), rules.body)) {
    const float distance = glm::distance(figure->position, self.position);
    // One that has noticed nothing is left alone unless it is close.
    const bool harmless = figure->mind == Mind::idle && distance > rules.bot.threat_range / 3;
    if (figure->is_player() || harmless || distance >= least ||
        !context.space().is_clear(eyes, head_of(*figure, rules.body).centre)) {
      continue;
    }
    nearest = figure;
    least = distance;
  }
  if (!foe) reacts_at = context.tick() + rules.bot.reaction_ticks;
  foe = nearest != nullptr ? ZombieId::from(nearest->id) : ZombieId();
  const float error = radians(rules.bot.aim_error_degrees);
  for (int i = 0; i < 3; ++i) aim_error[i] = context.random().between(-error, error);
}

std::optional<Intent> Fighter::fight(const Figure& self, const PlayerStatus& status, Hands& hands,
                                     const Context& context) {
  const Rules& rules = context.rules();
  if (context.tick() % std::max(1, rules.bot.reaction_ticks) == 0) look_round(self, context);
  const Figure* zombie = foe ? find_figure(context.world(), foe) : nullptr;
  if (zombie == nullptr || !zombie->is_alive() || context.tick() < reacts_at) return std::nullopt;

  const Vec3 line = head_of(*zombie, rules.body).centre - head_of(self, rules.body).centre;
  const float distance = glm::length(line);
  const Vec3 towards = level_direction(line, self.up);
  const Vec3 lead = zombie->velocity * (distance / rules.laser.bolt_speed);
  Intent intent{.gaze = unit_or(line + lead, towards) + aim_error};
  const float off_aim = glm::distance(view_direction(self.forward, self.up, status.pitch),
                                      glm::normalize(intent.gaze));
  const bool armed = can_fire(status, context);
  intent.fire = armed && off_aim * distance < rules.body.radius;

  const bool swing_is_ready =
      status.swung_at == 0 || context.tick() >= status.swung_at + rules.melee.cooldown_ticks;
  // The zombie keeps coming during the wind-up.
  const float closing = std::max(0.0F, -glm::dot(zombie->velocity, towards));
  const float reach = rules.melee.reach + closing * rules.melee.wind_up_ticks * tick_seconds;
  const bool in_reach = distance < reach - rules.body.radius / 2;
  if (swing_is_ready && in_reach && off_aim < radians(rules.melee.half_angle_degrees) / 2) {
    hands.tap(Action::melee, context);
  }
  if (distance < rules.zombie(zombie->zombie_kind).strike_reach && !swing_is_ready) {
    intent.stride = -towards;
  } else if (!armed && !in_reach && closing == 0) {
    // It will not come to us, and with furniture between there is no getting at it.
    const Vec3 way = flattened(line, self.up);
    if (context.space().free_fraction(bounds_of(self, rules.body), way) < 1) return std::nullopt;
    intent.stride = towards;
  }
  return intent;
}

}  // namespace zombs
