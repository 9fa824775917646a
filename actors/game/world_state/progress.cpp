// The world state's handlers for the director's events: objectives, scores, waves and floors.

#include "actors/game/world_state/world_state.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::world_state {

void WorldState::handle(const ObjectiveSet& event, const bus::Context& context) {
  WorldSnapshot& world = next(context);
  world.objective = event.index;
  world.objective_since = context.tick();
}

void WorldState::handle(const GameEnded& event, const bus::Context& context) {
  next(context).outcome = event.outcome;
  next(context).contest.winner = event.winner;
}

void WorldState::handle(const GameStarted& event, const bus::Context& context) {
  next(context).contest = {event.mode, event.teams, event.score_limit};
}

void WorldState::handle(const KillScored& event, const bus::Context& context) {
  // The last snapshot still knows a killer who has left in this tick.
  if (const PlayerStatus* killer = levels::find_player(context.world(), event.killer))
    next(context).contest.team_scores.add_kill(killer->team);
}

void WorldState::handle(const TallyChanged& event, const bus::Context& context) {
  if (PlayerStatus* status = status_of(event.player, context)) status->tally = event.tally;
}

void WorldState::handle(const WaveBegan& event, const bus::Context& context) {
  Contest& contest = next(context).contest;
  contest.wave = event.wave;
  contest.wave_since = context.tick();
  contest.next_wave_at = event.next_wave_at;
}

void WorldState::handle(const WaveEnded& event, const bus::Context& context) {
  next(context).contest.next_wave_at = event.next_wave_at;
}

void WorldState::handle(const AwarenessChanged& event, const bus::Context& context) {
  next(context).chapter.awareness = event.level;
}

void WorldState::handle(const PhaseChanged& event, const bus::Context& context) {
  next(context).chapter.phase = event.phase;
}

void WorldState::handle(const CheckpointReached& /*event*/, const bus::Context& context) {
  next(context).chapter.checkpoint_at = context.tick();
}

void WorldState::handle(const FloorEntered& event, const bus::Context& context) {
  WorldSnapshot& world = next(context);
  world.chapter = {.floor = event.floor,
                   .entered_at = context.tick(),
                   .is_retry = event.is_retry,
                   .retries = world.chapter.retries + (event.is_retry ? 1 : 0),
                   .survivors_found = event.survivors_found,
                   .awareness = Awareness::calm};
  world.doors = context.floors().at(event.floor)->initial_doors();
  // The props are added as they start, since after a retry they may not be where the level has
  // them.
  world.scenery = {.is_power_cut = event.is_power_cut,
                   .breakables = context.floors()[event.floor]->initial_scenery().breakables};
  world.noises.clear();
  world.routes.clear();
  world.past.clear();
  world.staging = {};
  world.objective.reset();
  world.outcome = Outcome::running;
}

}  // namespace zombs::game::world_state
