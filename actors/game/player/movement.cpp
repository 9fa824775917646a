// A player's movement, and the events that report it. levels/physics/player_movement.hpp has the
// physics.

#include <algorithm>
#include <cmath>
#include <utility>

#include "actors/game/player/player.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::player {
namespace {

levels::PlayerMovement movement_in(const bus::Context& context, Ticks lag) {
  return {context.level(), context.world(), context.rules(), PlayerId::from(context.self()),
          levels::rewound(context.world(), lag)};
}

/// Fine enough for a bar on the screen, and coarse enough to keep the log readable.
float rounded(const levels::Stamina& stamina) {
  return std::round(stamina.left * 50) / 50;
}

}  // namespace

/// A client sends all of its controls in one message for each tick.
void Player::handle(const Steer& steer, const bus::Context& context) {
  steered = steer.sequence;
  const Ticks now = context.world().tick;
  lag = steer.view_tick > 0
            ? std::clamp(now - steer.view_tick, 0, context.rules().company.rewind_ticks)
            : 0;
  if (!is_dead()) {
    if (steer.yaw != 0 || steer.pitch != 0) handle(Look{steer.yaw, steer.pitch}, context);
    if (steer.weapon) handle(SelectWeapon{*steer.weapon}, context);
  }
  for (std::size_t i = 0; i < names_of(Action{}).size(); ++i) {
    const auto action = static_cast<Action>(i);
    if (is_down(steer.buttons, action) == is_down(held, action)) continue;
    is_down(held, action) ? handle(Release{action}, context) : handle(Press{action}, context);
  }
  // A client releases only what lasts, so its other presses are taps and no more.
  struggle.down &= lasting_buttons;
}

void Player::acknowledge_steering(const bus::Context& context) {
  if (steered == 0) return;
  const EffectRules* dose = boost(context);
  context.emit(Steered{std::exchange(steered, 0), motion.position, motion.velocity, motion.forward,
                       motion.up, motion.on_ground, pitch, stamina.left, stamina.winded,
                       std::max(boosted_until - context.tick(), 0),
                       dose != nullptr ? dose->speed_factor : 1});
}

void Player::walk(const bus::Context& context) {
  const levels::PlayerMovement movement = movement_in(context, lag);
  const levels::Motion before = motion;
  const float stamina_before = rounded(stamina);
  if (is_dead()) movement.move_corpse(motion, stamina);
  const EffectRules* dose = boost(context);
  const auto speed_factor = dose != nullptr ? std::optional(dose->speed_factor) : std::nullopt;
  const bool sprints = !is_dead() && movement.walk(motion, stamina, held, speed_factor);
  if (rounded(stamina) != stamina_before) report_stamina(context);
  if (motion.position != before.position) context.emit(Moved{motion.position, motion.forward});
  if (movement.release_hook(motion)) report_gravity(context);
  if (is_dead()) return;

  if (motion.on_ground && !before.on_ground) {
    land(-glm::dot(before.velocity, levels::direction_of(motion.up)), context);
  }
  show_pace(sprints, context);
}

/// Reports how he moves, which decides how far zombies can see and hear him.
void Player::show_pace(bool sprints, const bus::Context& context) {
  const Rules& rules = context.rules();
  const bool is_thrown = activity == Activity::tumbling && !motion.on_ground;
  const Activity next = hold        ? Activity::held
                        : is_thrown ? Activity::tumbling
                                    : levels::activity_of(motion, held, sprints);
  const bool sneaks = !sprints && is_down(held, Action::walk);
  const AttractionRules& ranges = rules.attraction;
  const float range = sprints ? ranges.sprinting : sneaks ? ranges.sneaking : ranges.usual;
  if (std::exchange(attraction, range) != range) context.emit(AttractionChanged{range});

  become(next, context);
  const bool is_loud = next == Activity::running || next == Activity::sprinting;
  if (is_loud && context.tick() % rules.noise.footfall_ticks == 0) {
    context.emit(NoiseMade{motion.position, sprints ? rules.noise.sprinting : rules.noise.running});
  }
}

void Player::jump(const bus::Context& context) {
  const levels::PlayerMovement::Refusal refusal = movement_in(context, lag).jump(motion);
  if (refusal) return context.refuse(std::string(*refusal));
  fall.cause = context.cause();
  context.emit(Jumped{});
}

void Player::hook(levels::HookSide side, const bus::Context& context) {
  if (hold) return context.refuse("no free hand for the hook");
  const levels::PlayerMovement::Refusal refusal =
      movement_in(context, lag).hook(motion, side, inventory.kit);
  if (refusal) return context.refuse(std::string(*refusal));
  fall = {context.cause()};  // That also frees him from a gravity bomb.
  report_gravity(context);
}

void Player::report_gravity(const bus::Context& context) const {
  context.emit(GravityChanged{motion.up});
  context.emit(Moved{motion.position, motion.forward});
}

void Player::report_stamina(const bus::Context& context) const {
  context.emit(StaminaChanged{rounded(stamina)});
}

}  // namespace zombs::game::player
