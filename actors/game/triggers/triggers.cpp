#include "actors/game/triggers/triggers.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace zombs::game::triggers {

void Triggers::observe(const bus::Context& context) {
  const Envelope& message = context.handled();
  if (std::exchange(tick, context.tick()) != context.tick()) open_tick(context);
  if (const auto* entered = message.body.as<FloorEntered>()) {
    enter(*entered);
  } else if (tick + 1 < begins_at) {
    return;  // The rest of the tick in which a floor is entered belongs to the last one.
  }
  things.note_start(message, level(context));
  if (message.body.as<Tick>() != nullptr && tick >= begins_at) run_tick(context);
  firing(context).match(message);

  if (message.body.as<GameStarted>() != nullptr)
    checkpoint = std::make_shared<Checkpoint>(Checkpoint{.tick = tick, .opening = message});
  if (const auto* met = message.body.as<ObjectiveMet>()) save_if_checkpoint(*met, context);
  if (const auto* gone = message.body.as<Despawned>()) things.forget(gone->actor);
}

void Triggers::handle(const StartTriggers& start, const bus::Context& context) {
  needs_players = start.needs_players;
  // The game is set up in rounds of its own, before the first `Tick`.
  begins_at = context.tick();
}

void Triggers::handle(const SetFlag& command, const bus::Context& context) {
  progress.flags.change(command.flag, command.value, context);
}

void Triggers::handle(const AddToFlag& command, const bus::Context& context) {
  const std::int64_t value = progress.flags.value_of(command.flag);
  progress.flags.change(command.flag, value + command.amount, context);
}

Firing Triggers::firing(const bus::Context& context) {
  return {levels::triggers_of(level(context)), progress, things,
          has_begun ? std::nullopt : std::optional(begins_at), context};
}

void Triggers::open_tick(const bus::Context& context) {
  // After a retry. It comes first, so that another checkpoint in this very tick keeps its sends.
  if (tick == begins_at && checkpoint && checkpoint->opening)
    firing(context).match(*checkpoint->opening);
  const bool has_checkpoints =
      std::ranges::any_of(level(context).plan().objectives, &levels::ObjectivePlan::checkpoint);
  before_this_tick = has_checkpoints ? std::make_shared<Progress>(progress) : nullptr;
}

void Triggers::run_tick(const bus::Context& context) {
  if (needs_players && context.world().players.empty()) return progress.postpone(1);
  if (!has_begun) begin(context);
  firing(context).send_what_is_due();
  const levels::TriggerSet& set = levels::triggers_of(level(context));
  progress.sensors.check_regions(set, things, context);
  progress.sensors.check_sights(set, things, context);
}

/// The director furnishes the floor in the next tick, and the snapshot shows that in the one after.
void Triggers::enter(const FloorEntered& event) {
  floor = event.floor;
  begins_at = tick + 2;
  has_begun = false;
  things = {};
  if (!event.is_retry || !checkpoint) {
    progress = {std::move(progress.flags)};
    checkpoint = nullptr;
    return;
  }
  progress = checkpoint->progress;
  progress.postpone(begins_at - checkpoint->tick);
}

void Triggers::begin(const bus::Context& context) {
  has_begun = true;
  // This waits until now for the flags that the last floor's last objective has set.
  if (!checkpoint) checkpoint = std::make_shared<Checkpoint>(Checkpoint{{progress.flags}, tick});
  things.restore(checkpoint->things, context);
  context.emit(FloorBegan{floor, context.world().chapter.is_retry});
}

void Triggers::save_if_checkpoint(const ObjectiveMet& event, const bus::Context& context) {
  if (!before_this_tick || !level(context).plan().objectives.at(event.index).checkpoint) return;
  // The snapshot does not yet show the things that `begin` has just brought back.
  std::vector<Body> kept = tick == begins_at && context.world().chapter.is_retry
                               ? checkpoint->things
                               : things.still_there(context.world());
  checkpoint = std::make_shared<Checkpoint>(
      Checkpoint{*before_this_tick, tick, context.handled(), std::move(kept)});
}

}  // namespace zombs::game::triggers
