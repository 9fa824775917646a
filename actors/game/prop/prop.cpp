#include "actors/game/prop/prop.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include <fmt/core.h>

#include "levels/geometry/props.hpp"
#include "levels/physics/character_index.hpp"

namespace zombs::game::prop {
namespace {

std::optional<std::string> fault_in(const MoveProp& command, const levels::Grid& grid) {
  if (command.ticks < 0 || command.ticks > MoveProp::most_ticks)
    return fmt::format("a move takes 0 to {} ticks", MoveProp::most_ticks);
  if (std::max(std::abs(command.tilt_degrees.value_or(0)),
               std::abs(command.roll_degrees.value_or(0))) > MoveProp::most_degrees) {
    return fmt::format("a prop leans at most {} degrees", MoveProp::most_degrees);
  }
  const levels::Box level{Vec3(0), Vec3(grid.size()) * grid.cell_metres()};
  if (command.position &&
      !levels::overlap(level, levels::Sphere{*command.position, MoveProp::most_metres_outside})) {
    return fmt::format("a prop stays within {} m of the level", MoveProp::most_metres_outside);
  }
  return std::nullopt;
}

bool lies_flat(const PropPose& pose) {
  return std::max(std::abs(pose.tilt_degrees), std::abs(pose.roll_degrees)) ==
         MoveProp::most_degrees;
}

/// A zombie that dozes does not move, so it would stay inside a prop, or in the air above one.
void wake_sleepers_near(const levels::Box& box, const bus::Context& context) {
  const BodyRules& body = context.rules().body;
  for (const Character* character : levels::characters_in(context.level().grid(), context.world(),
                                                          box.grown(Vec3(body.radius)), body)) {
    if (character->is_zombie() && character->mind == Mind::idle)
      context.send(ZombieId::from(character->id), MakeWay{});
  }
}

}  // namespace

void Prop::handle(const StartProp& start, const bus::Context& context) {
  status = start.prop;
  status.id = PropId::from(context.self());
  is_moving = status.move.until > 0;
  moved_by = context.cause();
  status.move.since += context.tick();
  status.move.until += context.tick();
  context.emit(PropPlaced{status});
  // After a retry it may stand where a zombie starts.
  wakefulness.wake(context);
}

void Prop::handle(const MoveProp& command, const bus::Context& context) {
  if (const std::optional<std::string> fault = fault_in(command, context.level().grid()))
    return context.refuse(*fault);
  const PropPose from = levels::pose_at(status.move, context.tick());
  const PropPose to{
      command.position.value_or(from.position),
      levels::level_direction(command.forward.value_or(from.forward), levels::level_up),
      command.tilt_degrees.value_or(from.tilt_degrees),
      command.roll_degrees.value_or(from.roll_degrees)};
  status.move = {from, to, context.tick(), context.tick() + command.ticks, command.easing};
  is_moving = true;
  moved_by = context.cause();
  context.emit(PropSetOff{status.move});
  wakefulness.wake(context);
  if (command.ticks == 0) advance(context);
}

void Prop::handle(const Tick& /*tick*/, const bus::Context& context) {
  advance(context.because(moved_by));
  if (context.tick() > status.move.until) wakefulness.sleep(context);
}

void Prop::advance(const bus::Context& context) {
  const levels::Box before{status.low, status.high};
  levels::update_bounds(status, context.tick());
  if (status.is_solid) {
    wake_sleepers_near(before, context);
    wake_sleepers_near({status.low, status.high}, context);
  }
  if (!is_moving || context.tick() < status.move.until) return;
  is_moving = false;
  const PropMove& move = status.move;
  const bool has_toppled = lies_flat(move.to) && !lies_flat(move.from);
  context.emit(PropArrived{move.to.position, has_toppled});
  if (!has_toppled) return;
  // From its top, or it would muffle its own crash.
  const Vec3 middle = (status.low + status.high) / 2.0F;
  context.emit(NoiseMade{{middle.x, status.high.y, middle.z}, context.rules().noise.toppling});
}

}  // namespace zombs::game::prop
