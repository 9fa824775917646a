#include "levels/physics/player_movement.hpp"

#include <algorithm>

#include "levels/physics/blocking.hpp"
#include "levels/physics/queries.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::levels {
namespace {

bool backs_away(Buttons held) {
  return is_down(held, Action::back) && !is_down(held, Action::forward);
}

}  // namespace

bool Stamina::tick(bool wants_to_sprint, bool tireless, const PlayerRules& rules) {
  const bool sprints = wants_to_sprint && (tireless || !winded);
  left += sprints && !tireless ? -1.0F / rules.sprint_ticks : 1.0F / rules.recovery_ticks;
  left = std::clamp(left, 0.0F, 1.0F);
  winded = left == 0 || (winded && left < rules.second_wind);
  return sprints;
}

void turn_view(Motion& motion, float& pitch, float yaw, float tilt) {
  motion.forward = turned(motion.forward, motion.up, yaw);
  pitch = std::clamp(pitch + tilt, -pi / 2, pi / 2);
}

Vec3 wished_direction(const Motion& motion, Buttons held) {
  const auto axis = [&](Action more, Action less) {
    return static_cast<float>(is_down(held, more)) - static_cast<float>(is_down(held, less));
  };
  const Vec3 right = glm::cross(motion.forward, direction_of(motion.up));
  return unit_or(motion.forward * axis(Action::forward, Action::back) +
                     right * axis(Action::right, Action::left),
                 Vec3(0));
}

Activity activity_of(const Motion& motion, Buttons held, bool sprints) {
  if (!motion.on_ground) {
    const bool rises = glm::dot(motion.velocity, direction_of(motion.up)) > 0;
    return rises ? Activity::jumping : Activity::falling;
  }
  if (wished_direction(motion, held) == Vec3(0)) return Activity::idle;
  if (sprints) return Activity::sprinting;
  return is_down(held, Action::walk) ? Activity::walking : Activity::running;
}

bool limps(const Character& player, const WorldSnapshot& world, const Rules& rules) {
  if (player.health > rules.player.limps_at * rules.player.health ||
      rules.player.pace_in(world.contest.mode).limp_factor >= 1) {
    return false;
  }
  const PlayerStatus* status = find_player(world, PlayerId::from(player.id));
  return status != nullptr && status->adrenaline_until <= world.tick;
}

bool PlayerMovement::is_restrained() const {
  const Character* player = own();
  return player != nullptr &&
         (player->activity == Activity::held || player->activity == Activity::tumbling);
}

PlayerMovement::Refusal PlayerMovement::jump(Motion& motion) const {
  if (is_restrained()) return "no footing to jump from";
  if (!motion.on_ground) return "nothing to jump from";
  motion.velocity += direction_of(motion.up) * pace().jump_speed;
  motion.on_ground = false;
  return std::nullopt;
}

PlayerMovement::Refusal PlayerMovement::hook(Motion& motion, HookSide side, const Kit& kit) const {
  if (!has_hook(kit, rules)) return "no hook to use";
  if (is_restrained()) return "no free hand for the hook";
  if (motion.on_ground) return "the hook works only in the air";
  const Axis up = up_after_hook(motion.forward, motion.up, side);
  if (!can_hold(motion, up)) return "the hook has nothing to hold";
  if (!turn_gravity(motion, up)) return "no room to turn";
  return std::nullopt;
}

bool PlayerMovement::walk(Motion& motion, Stamina& stamina, Buttons held,
                          std::optional<float> boost) const {
  if (is_restrained()) {
    move_restrained(motion, stamina);
    return false;
  }
  const Vec3 direction = wished_direction(motion, held);
  const bool can_sprint = direction != Vec3(0) && (!backs_away(held) || pace().backing_factor >= 1);
  const bool sprints =
      stamina.tick(can_sprint && is_down(held, Action::sprint), boost.has_value(), rules.player);
  const float speed = speed_for(held, sprints);
  MoveIntent intent{direction * (speed * boost.value_or(1)), acceleration_of(motion),
                    push_from_players(self, motion, seen, rules.body)};
  Blockers(motion, level.grid(), seen, rules).hinder(motion, intent, level.space(world));
  move(motion, intent, level.space(world), rules.body);
  return sprints;
}

void PlayerMovement::move_corpse(Motion& motion, Stamina& stamina) const {
  stamina.tick(false, false, rules.player);
  move(motion, {.acceleration = acceleration_of(motion)}, level.space(world), rules.body);
}

bool PlayerMovement::release_hook(Motion& motion) const {
  return !can_hold(motion, motion.up) && turn_gravity(motion, level_up);
}

const Character* PlayerMovement::own() const {
  return find_character(seen, self);
}

float PlayerMovement::speed_for(Buttons held, bool sprints) const {
  const bool is_lame = own() != nullptr && limps(*own(), seen, rules);
  if (sprints) return pace().sprint_speed * (is_lame ? pace().limp_sprint_factor : 1);
  const float speed = (is_down(held, Action::walk) ? pace().walk_speed : pace().run_speed) *
                      (is_lame ? pace().limp_factor : 1);
  return backs_away(held) ? std::min(speed, pace().run_speed * pace().backing_factor) : speed;
}

/// No crowd stops him, since he is dragged or thrown into one.
void PlayerMovement::move_restrained(Motion& motion, Stamina& stamina) const {
  stamina.tick(false, false, rules.player);
  const Vec3 pull = drag(motion);
  if (own()->activity == Activity::held && motion.on_ground && pull == Vec3(0))
    motion.velocity = Vec3(0);
  move(motion, {pull, acceleration_of(motion)}, level.space(world), rules.body);
}

/// A holder that stands below him, or on a pile, pulls him off what he stands on.
Vec3 PlayerMovement::drag(const Motion& motion) const {
  const Character* holder = find_character(seen, find_player(seen, self)->held_by);
  if (holder == nullptr || !motion.on_ground || holder->up != motion.up ||
      seen.tick >= own()->activity_since + rules.holds.drag_ticks) {
    return Vec3(0);
  }
  const float above = glm::dot(motion.position - holder->position, direction_of(motion.up));
  const Space space = level.space(world);
  const bool is_pulled =
      above > rules.body.radius / 2 ||
      (!standing_at(holder->position, holder->forward, holder->up, space, rules.body).on_ground &&
       above > -rules.body.height / 4);
  return is_pulled ? holder->forward * -rules.holds.drag_speed : Vec3(0);
}

float PlayerMovement::acceleration_of(const Motion& motion) const {
  return motion.on_ground ? pace().ground_acceleration : pace().air_acceleration;
}

bool PlayerMovement::can_hold(const Motion& motion, Axis up) const {
  const Grid& grid = level.grid();
  return grid.can_hold(grid.cell_at(motion.bounds(rules.body).centre()), up);
}

bool PlayerMovement::turn_gravity(Motion& motion, Axis up) const {
  const std::optional<Motion> next = with_up(motion, up, level.space(world), rules.body);
  if (next) motion = *next;
  return next.has_value();
}

}  // namespace zombs::levels
