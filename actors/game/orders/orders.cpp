#include "actors/game/orders/orders.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "actors/game/orders/limits.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::orders {
namespace {

/// Turns by one tick's worth, and returns whether it now faces that way.
bool turn_body(levels::Motion& motion, Vec3 direction, const bus::Context& context) {
  const float most = levels::radians(context.rules().scene.turn_degrees_per_second) * tick_seconds;
  const Vec3 wanted = levels::unit_or(levels::flattened(direction, motion.up), motion.forward);
  const float angle = levels::angle_between(motion.forward, wanted, motion.up);
  const bool reaches = std::abs(angle) <= most;
  motion.forward =
      reaches ? wanted : levels::turned(motion.forward, motion.up, std::copysign(most, angle));
  return reaches;
}

std::optional<Stride> carry_out_walk(Walk& walk, levels::Motion& motion, const Mover& mover,
                                     const bus::Context& context) {
  constexpr float stopping_seconds = 0.15F;
  const WalkTo& command = walk.command;
  if (walk.has_arrived(motion, mover.body)) {
    context.emit(WalkEnded{true, {}, command.label});
    return std::nullopt;
  }
  if (walk.checks_at == 0) walk.begin(motion, mover.body, context);
  if (const std::optional<std::string_view> failure = walk.check_progress(motion, context)) {
    context.emit(WalkEnded{false, std::string(*failure), command.label});
    return std::nullopt;
  }
  const Vec3 heading = walk.heading(motion, mover.body, context);
  if (heading == Vec3(0)) return Stride{};
  turn_body(motion, heading, context);
  const float pace = command.speed.value_or(command.runs ? mover.run_speed : mover.walk_speed);
  // It turns before it sets off, and slows so as to stop on the spot.
  const float speed = std::min(pace, walk.metres_left(motion) / stopping_seconds) *
                      std::max(glm::dot(motion.forward, heading), 0.0F);
  const bool runs = pace > (mover.walk_speed + mover.run_speed) / 2;
  return Stride{heading * speed, runs ? Activity::running : Activity::walking};
}

/// Returns whether it is over.
bool carry_out_turn(const TurnTo& turn, levels::Motion& motion, const bus::Context& context) {
  if (turn.point) return turn_body(motion, *turn.point - motion.position, context);
  const Character* target = levels::find_character(context.world(), turn.target);
  return target == nullptr || turn_body(motion, target->position - motion.position, context);
}

void report_dropped(const Order& order, std::string_view reason, const bus::Context& context) {
  if (order.walk) context.emit(WalkEnded{false, std::string(reason), order.walk->command.label});
  if (order.clip) context.emit(ClipEnded{order.clip->clip, order.clip->label});
}

}  // namespace

bool Orders::is_walking() const {
  return !queue.empty() && queue.front().walk && queue.front().began_at != 0;
}

void Orders::add(const WalkTo& command, Axis up, const BodyRules& body,
                 const bus::Context& context) {
  constexpr float slowest = 0.2F;
  constexpr float fastest = 12;
  if (!check_between("speed", command.speed.value_or(slowest), slowest, fastest, context) ||
      !check_letters("label", command.label, most_label_letters, context)) {
    return;
  }
  Walk walk{command};
  // A place with no room is kept, so that the walk fails in its turn and says so.
  walk.command.position =
      context.level().standing_place(command.position, up, body).value_or(command.position);
  push({.walk = std::move(walk)}, context);
}

void Orders::add(const TurnTo& command, Axis /*up*/, const BodyRules& /*body*/,
                 const bus::Context& context) {
  if (command.point.has_value() == static_cast<bool>(command.target))
    return context.refuse("a turn needs either `point` or `target`");
  push({.turn = command}, context);
}

void Orders::add(const PlayClip& command, Axis /*up*/, const BodyRules& /*body*/,
                 const bus::Context& context) {
  if (check_ticks(command.ticks, context) &&
      check_letters("clip", command.clip, most_label_letters, context) &&
      check_letters("label", command.label, most_label_letters, context)) {
    push({.clip = command}, context);
  }
}

void Orders::push(Order order, const bus::Context& context) {
  if (queue.size() == most)
    return context.refuse(fmt::format("a character keeps at most {} orders", most));
  order.cause = context.cause();
  order.given_at = context.tick();
  queue.push_back(std::move(order));
}

void Orders::drop_all(std::string_view reason, const bus::Context& context) {
  for (const Order& order : std::exchange(queue, {})) report_dropped(order, reason, context);
}

bool Orders::place(const PlaceCharacter& command, levels::Motion& motion, const BodyRules& body,
                   const bus::Context& context) {
  const std::optional<Vec3> feet =
      context.level().standing_place(command.position, levels::level_up, body);
  if (!feet) {
    context.refuse("there is no room to stand there");
    return false;
  }
  drop_all("it was put elsewhere", context);
  if (motion.up != levels::level_up) context.emit(GravityChanged{levels::level_up});
  motion = levels::standing_at(*feet, command.forward.value_or(motion.forward), levels::level_up,
                               context.space(), body);
  context.emit(Moved{motion.position, motion.forward});
  return true;
}

void Orders::take_route(const RouteFound& found, const bus::Context& context) {
  if (is_walking()) queue.front().walk->take_route(found.points, context);
}

void Orders::renew_route(const levels::Motion& motion, const bus::Context& context) {
  if (is_walking()) queue.front().walk->ask_for_route(motion, context);
}

Stride Orders::carry_out(levels::Motion& motion, const Mover& mover, const bus::Context& context) {
  follow_scene(context);
  while (!queue.empty() && queue.front().given_at < context.tick()) {
    if (const auto stride = carry_out_first(motion, mover, context.because(queue.front().cause)))
      return *stride;
    queue.erase(queue.begin());
  }
  return {};
}

/// Notes which scene the new orders belong to, and drops those of a scene that is over.
void Orders::follow_scene(const bus::Context& context) {
  const Staging& staging = context.world().staging;
  const Ticks playing = staging.is_in_scene() ? staging.scene->began_at : 0;
  for (Order& order : queue) {
    if (order.given_at == context.tick() - 1) order.scene_began_at = playing;
  }
  const auto is_left_over = [&](const Order& order) {
    return order.scene_began_at != 0 && order.scene_began_at != playing;
  };
  for (const Order& order : queue) {
    if (is_left_over(order)) report_dropped(order, "the scene ended", context.because(order.cause));
  }
  std::erase_if(queue, is_left_over);
}

std::optional<Stride> Orders::carry_out_first(levels::Motion& motion, const Mover& mover,
                                              const bus::Context& context) {
  Order& order = queue.front();
  const bool begins = order.began_at == 0;
  if (begins) order.began_at = context.tick();
  if (order.walk) return carry_out_walk(*order.walk, motion, mover, context);
  if (order.turn)
    return carry_out_turn(*order.turn, motion, context) ? std::nullopt : std::optional(Stride{});

  const PlayClip& clip = order.clip.value();
  if (begins) context.emit(ClipBegan{clip.clip, clip.loops, clip.label});
  const bool is_over = clip.ticks > 0 ? context.tick() >= order.began_at + clip.ticks
                                      : queue.size() > 1 && queue[1].given_at < context.tick();
  if (!is_over) return Stride{};
  context.emit(ClipEnded{clip.clip, clip.label});
  return std::nullopt;
}

}  // namespace zombs::game::orders
