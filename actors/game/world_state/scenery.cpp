// The world state's handlers for the events of lamps, props and breakables. One whose sender is not
// in the snapshot belongs to a floor that has just been left.

#include <algorithm>

#include "actors/game/world_state/world_state.hpp"

namespace zombs::game::world_state {
namespace {

template <class Status>
Status* senders_entry(std::vector<Status>& statuses, const bus::Context& context) {
  const auto found = std::ranges::find_if(
      statuses, [&](const Status& each) { return each.id == context.handled().from; });
  return found != statuses.end() ? &*found : nullptr;
}

template <class Status>
void put_by_index(std::vector<Status>& statuses, const Status& status) {
  const auto place = std::ranges::lower_bound(statuses, status.index, {}, &Status::index);
  if (place != statuses.end() && place->index == status.index) {
    *place = status;
  } else {
    statuses.insert(place, status);
  }
}

}  // namespace

void WorldState::handle(const LampHung& event, const bus::Context& context) {
  WorldSnapshot& world = next(context);
  const levels::Level& level = *context.floors()[world.chapter.floor];
  const std::vector<levels::LampPlan>& plans = level.plan().lamps;
  for (const LampStatus& lamp : level.initial_scenery().lamps) {
    if (plans[lamp.index].id != plans.at(event.index).id) continue;
    put_by_index(world.scenery.lamps,
                 {LampId::from(context.handled().from), lamp.index, event.state});
  }
}

void WorldState::handle(const LampSwitched& event, const bus::Context& context) {
  for (LampStatus& lamp : next(context).scenery.lamps) {
    if (lamp.id == context.handled().from) lamp.state = event.state;
  }
}

void WorldState::handle(const PowerSwitched& event, const bus::Context& context) {
  next(context).scenery.is_power_cut = !event.on;
}

void WorldState::handle(const PropPlaced& event, const bus::Context& context) {
  put_by_index(next(context).scenery.props, event.prop);
}

void WorldState::handle(const PropSetOff& event, const bus::Context& context) {
  if (PropStatus* prop = senders_entry(next(context).scenery.props, context))
    prop->move = event.move;
}

void WorldState::handle(const BreakablePlaced& event, const bus::Context& context) {
  next(context).scenery.breakables.at(event.index) = {BreakableId::from(context.handled().from),
                                                      event.broken};
}

void WorldState::handle(const Broken& /*event*/, const bus::Context& context) {
  if (BreakableStatus* breakable = senders_entry(next(context).scenery.breakables, context))
    breakable->is_broken = true;
}

}  // namespace zombs::game::world_state
