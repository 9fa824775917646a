// How a player gets about.

#include "actors/player/player.hpp"
#include "levels/figure_index.hpp"

namespace zombs {
namespace {

const PaceRules& pace_of_game(const Context& context) {
  return context.rules().player.pace_in(context.world().contest.mode);
}

bool can_hold(const Motion& motion, Axis up, const Context& context) {
  const Grid& grid = context.level().grid();
  return grid.can_hold(grid.cell_at(motion.bounds(context.rules().body).centre()), up);
}

}  // namespace

Vec3 Player::wished_direction() const {
  const auto axis = [&](Action more, Action less) {
    return static_cast<float>(holds(more)) - static_cast<float>(holds(less));
  };
  const Vec3 right = glm::cross(motion.forward, direction_of(motion.up));
  return unit_or(motion.forward * axis(Action::forward, Action::back) +
                     right * axis(Action::right, Action::left),
                 Vec3(0));
}

void Player::walk(const Context& context) {
  const Rules& rules = context.rules();
  const PaceRules& pace = pace_of_game(context);
  const Vec3 direction = is_dead() ? Vec3(0) : wished_direction();
  const bool sprints =
      stamina.tick(direction != Vec3(0) && holds(Action::sprint), is_boosted(context), context);
  const float speed = sprints               ? pace.sprint_speed
                      : holds(Action::walk) ? pace.walk_speed
                                            : pace.run_speed;
  Stride stride{direction * (is_boosted(context) ? speed * rules.adrenaline.speed_factor : speed),
                motion.on_ground ? pace.ground_acceleration : pace.air_acceleration};
  if (!is_dead()) {
    stride.drift = crowd_push(context.world(), FigureId::from(context.self()), motion.position,
                              motion.up, rules.body);
  }
  const Motion before = motion;
  move(motion, stride, context.space(), rules.body);
  if (motion.position != before.position) context.emit(Moved{motion.position, motion.forward});
  if (!can_hold(motion, motion.up, context)) turn_gravity(level_up, context);
  if (is_dead()) return;

  if (motion.on_ground && !before.on_ground) {
    context.emit(Landed{-glm::dot(before.velocity, direction_of(motion.up))});
  }
  show_pace(sprints, context);
}

/// What others see and hear of his way of moving.
void Player::show_pace(bool sprints, const Context& context) {
  const Rules& rules = context.rules();
  const bool sneaks = !sprints && holds(Action::walk);
  const AttractionRules& ranges = rules.attraction;
  const float range = sprints ? ranges.sprinting : sneaks ? ranges.sneaking : ranges.usual;
  if (std::exchange(attraction, range) != range) context.emit(AttractionChanged{range});

  if (!motion.on_ground) {
    const bool rises = glm::dot(motion.velocity, direction_of(motion.up)) > 0;
    return become(rises ? Activity::jumping : Activity::falling, context);
  }
  if (wished_direction() == Vec3(0)) return become(Activity::idle, context);
  become(sprints ? Activity::sprinting : sneaks ? Activity::walking : Activity::running, context);
  if (!sneaks && context.tick() % rules.noise.footfall_ticks == 0) {
    context.emit(NoiseMade{motion.position, sprints ? rules.noise.sprinting : rules.noise.running});
  }
}

void Player::jump(const Context& context) {
  if (!motion.on_ground) return context.refuse("nothing to jump from");
  motion.velocity += direction_of(motion.up) * pace_of_game(context).jump_speed;
  motion.on_ground = false;
  context.emit(Jumped{});
}

void Player::hook(HookSide side, const Context& context) {
  if (!inventory.kit.has(WeaponKind::hook)) return context.refuse("no hook to use");
  if (motion.on_ground) return context.refuse("the hook works only in the air");
  const Axis up = up_after_hook(motion.forward, motion.up, side);
  if (!can_hold(motion, up, context)) return context.refuse("the hook has nothing to hold");
  if (!turn_gravity(up, context)) context.refuse("no room to turn");
}

bool Player::turn_gravity(Axis up, const Context& context) {
  const std::optional<Motion> next = with_up(motion, up, context.space(), context.rules().body);
  if (!next) return false;
  motion = *next;
  context.emit(GravityChanged{motion.up});
  context.emit(Moved{motion.position, motion.forward});
  return true;
}

}  // namespace zombs
