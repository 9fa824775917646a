#pragma once

#include <optional>
#include <vector>

#include "actors/game/triggers/firing.hpp"

namespace zombs::game::triggers {

/// What the triggers go back to when the director goes back to its own checkpoint.
struct Checkpoint {
  Progress progress;
  Ticks tick = 0;  ///< When it was taken.
  /// The `GameStarted` or `ObjectiveMet` that led to it. It is not sent again, so it is matched
  /// again.
  std::optional<Envelope> opening;
  std::vector<Body> things;  ///< See `Things::still_there`.
  ZOMBS_FIELDS(progress, tick, opening, things)
};

/// Runs the triggers of the floor that is being played. It subscribes to nothing: the bus gives it
/// a copy of every message that the floor's `TriggerSet` watches.
struct Triggers {
  bool needs_players = false;
  std::uint32_t floor = 0;
  Ticks begins_at = 0;  ///< The first tick whose snapshot shows the floor's things.
  bool has_begun = false;
  Progress progress;
  Things things;
  Shared<Checkpoint> checkpoint;
  Ticks tick = 0;  ///< Of the last message.
  /// The director's checkpoint is of the last snapshot, so it lacks the effects of what was sent in
  /// the tick of the objective. Null on a floor without checkpoints.
  Shared<Progress> before_this_tick;
  ZOMBS_FIELDS(needs_players, floor, begins_at, has_begun, progress, things, checkpoint, tick,
               before_this_tick)

  /// Every message comes here, and then goes to its handler if it is addressed to this actor.
  void observe(const bus::Context& context);

  void handle(const StartTriggers& start, const bus::Context& context);
  void handle(const SetFlag& command, const bus::Context& context);
  void handle(const AddToFlag& command, const bus::Context& context);
  static void handle(const NearbyFound& /*answer*/, const bus::Context& /*context*/) {}

private:
  /// In the tick in which a floor is entered, the context's level is still the last one.
  const levels::Level& level(const bus::Context& context) const {
    return *context.floors().at(floor);
  }
  Firing firing(const bus::Context& context);

  void open_tick(const bus::Context& context);
  void run_tick(const bus::Context& context);
  void enter(const FloorEntered& event);
  void begin(const bus::Context& context);
  void save_if_checkpoint(const ObjectiveMet& event, const bus::Context& context);
};

}  // namespace zombs::game::triggers
