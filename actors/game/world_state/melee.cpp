// Holds and shoves. A survivor's activity says all that there is to know of a hold on her.

#include "actors/game/world_state/world_state.hpp"

namespace zombs::game::world_state {

void WorldState::handle(const Grabbed& event, const bus::Context& context) {
  if (sender_character(context).is_player()) sender_status(context).held_by = event.by;
}

void WorldState::handle(const Freed& /*event*/, const bus::Context& context) {
  if (!sender_character(context).is_player()) return;
  sender_status(context).held_by = {};
  sender_status(context).struggle = 0;
}

void WorldState::handle(const Struggled& event, const bus::Context& context) {
  sender_status(context).struggle = event.progress;
}

void WorldState::handle(const Shoved& /*event*/, const bus::Context& context) {
  sender_status(context).shoved_at = context.tick();
}

}  // namespace zombs::game::world_state
