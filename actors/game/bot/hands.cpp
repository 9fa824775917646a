#include "actors/game/bot/hands.hpp"

#include <algorithm>
#include <cmath>

#include "levels/physics/movement.hpp"

namespace zombs::game::bot {

void Hands::perform(const Intent& intent, const OwnPlayer& own, const bus::Context& context) {
  const Character& self = own.character;
  if (intent.gaze != Vec3(0)) {
    // The turn slows as it nears its target, which also keeps a spectator's camera steady.
    constexpr float easing = 0.25F;
    constexpr float near_enough = 0.002F;
    const float most = levels::radians(own.skill.turn_degrees_per_second) * tick_seconds;
    const auto step = [&](float angle) { return std::clamp(angle * easing, -most, most); };
    const float yaw = levels::angle_between(self.forward, intent.gaze, self.up);
    const float tilt = levels::pitch_of(intent.gaze, self.up) - own.status.pitch;
    if (std::abs(yaw) + std::abs(tilt) > near_enough)
      context.send(player, Look{step(yaw), step(tilt)});
  }
  // Four keys give eight directions. The sine of 22.5 degrees is the boundary between two of them.
  constexpr float divide = 0.383F;
  const float ahead = glm::dot(intent.stride, self.forward);
  const float aside =
      glm::dot(intent.stride, glm::cross(self.forward, levels::direction_of(self.up)));
  hold(Action::forward, ahead > divide, context);
  hold(Action::back, ahead < -divide, context);
  hold(Action::right, aside > divide, context);
  hold(Action::left, aside < -divide, context);
  hold(Action::fire, intent.fire, context);
  hold(Action::sprint, intent.sprint && !own.is_meek, context);
  hold(Action::walk, intent.sneak, context);
  hold(Action::struggle, intent.struggle, context);
}

void Hands::let_go(const bus::Context& context) {
  for (std::size_t i = 0; i < names_of(Action{}).size(); ++i)
    hold(static_cast<Action>(i), false, context);
}

void Hands::tap(Action action, const bus::Context& context) {
  if (try_tap(context)) context.send(player, Press{action});
}

bool Hands::take_in_hand(WeaponKind weapon, const OwnPlayer& own, const bus::Context& context) {
  if (own.status.kit.in_hand == weapon) return true;
  if (try_tap(context)) context.send(player, SelectWeapon{weapon});
  return false;
}

void Hands::hook_for(Axis up, const Character& self, const bus::Context& context) {
  for (const levels::HookSide side : levels::all_hook_sides) {
    if (levels::up_after_hook(self.forward, self.up, side) != up) continue;
    tap(levels::motion_of(self).on_ground ? Action::jump : levels::action_of(side), context);
  }
}

bool Hands::try_tap(const bus::Context& context) {
  constexpr Ticks tap_interval_ticks = ticks_per_second / 8;
  if (context.tick() < next_tap_at) return false;
  next_tap_at = context.tick() + tap_interval_ticks;
  return true;
}

void Hands::hold(Action action, bool down, const bus::Context& context) {
  if (is_down(held, action) == down) return;
  held ^= button_of(action);
  down ? context.send(player, Press{action}) : context.send(player, Release{action});
}

}  // namespace zombs::game::bot
