#include "actors/game/door/door.hpp"

#include <algorithm>

#include "levels/physics/character_index.hpp"

namespace zombs::game::door {
namespace {

CharacterId pusher(const bus::Context& context) {
  return CharacterId::from(context.handled().from);
}

}  // namespace

void Door::handle(const StartDoor& start, const bus::Context& context) {
  *this = {start.position, start.lock, start.open, start.sealed, start.index};
  context.emit(DoorHung{index, is_open, lock, sealed});
}

void Door::handle(const OpenDoor& command, const bus::Context& context) {
  // Two players can push in the same tick. Zombies should hear one creak.
  if (is_open) return;
  if (sealed) return context.emit(DoorRattled{position, pusher(context)});
  if (lock) {
    if (std::find(command.keys.begin(), command.keys.end(), *lock) == command.keys.end()) {
      return context.emit(DoorRattled{position, pusher(context), lock});
    }
    lock.reset();
    context.emit(DoorUnlocked{position, pusher(context)});
  }
  swing_open(context);
}

void Door::handle(const CloseDoor& /*command*/, const bus::Context& context) {
  if (!is_open) return;
  const Rules& rules = context.rules();
  const levels::Doorway& doorway = context.level().doorways().at(index);
  // The snapshot is a tick old, and the others see the door shut only in the next.
  const float stride =
      2 * rules.player.pace_in(context.world().contest.mode).sprint_speed * tick_seconds;
  const levels::Box sweep = doorway.box.grown(levels::direction_of(doorway.through) * stride);
  if (!levels::characters_in(context.level().grid(), context.world(), sweep, rules.body).empty()) {
    return context.refuse("something is in the doorway");
  }
  is_open = false;
  context.emit(DoorClosed{position, pusher(context)});
  context.emit(NoiseMade{position, rules.noise.door});
}

void Door::handle(const BatterDoor& command, const bus::Context& context) {
  if (is_open) return;
  context.emit(DoorBattered{position, pusher(context)});
  if (lock || sealed) return;
  blows += command.blows;
  if (blows >= context.rules().door.blows_to_burst) swing_open(context);
}

void Door::handle(const ReleaseDoor& /*command*/, const bus::Context& context) {
  if (lock || sealed) context.emit(DoorUnlocked{position});
  lock.reset();
  sealed = false;
  if (!is_open) swing_open(context);
}

void Door::swing_open(const bus::Context& context) {
  is_open = true;
  blows = 0;
  context.emit(DoorOpened{position, pusher(context)});
  context.emit(NoiseMade{position, context.rules().noise.door});
}

}  // namespace zombs::game::door
