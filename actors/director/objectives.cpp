#include "actors/director/objectives.hpp"

#include "levels/queries.hpp"

namespace zombs {
namespace {

const std::vector<ObjectivePlan>& chain(const Context& context) {
  return context.level().plan().objectives;
}

}  // namespace

void Objectives::begin(const Context& context) {
  met_by.assign(chain(context).size(), no_cause);
  const std::vector<DoorPlan>& doors = context.level().plan().doors;
  for (std::size_t i = 0; i < doors.size(); ++i) {
    if (doors[i].open) note_deed(Deed::open, context.level().doorways()[i].position, context);
  }
  announce(context);
}

void Objectives::note_deed(Deed deed, Vec3 position, const Context& context) {
  for (std::size_t i = current; i < met_by.size(); ++i) {
    const ObjectivePlan& objective = chain(context)[i];
    if (objective.deed == deed && objective.covers(position)) met_by[i] = context.cause();
  }
}

void Objectives::note_where_players_are(const Context& context) {
  const std::uint32_t end = end_of_open(context);
  for (std::uint32_t i = current; i < end; ++i) {
    const ObjectivePlan& objective = chain(context)[i];
    if (objective.deed != Deed::reach) continue;
    for (const Figure& player : player_figures(context.world())) {
      if (player.is_alive() && player.up == objective.up && objective.covers(player.position)) {
        met_by[i] = context.cause();
      }
    }
  }
}

std::optional<std::uint32_t> Objectives::advance(const Context& context) {
  const std::uint32_t end = end_of_open(context);
  for (std::uint32_t i = current; i < end; ++i) {
    if (met_by[i] == no_cause) continue;
    current = i + 1;
    context.because(met_by[i]).emit(ObjectiveMet{i, chain(context)[i].text});
    announce(context.because(met_by[i]));
    return i;
  }
  return std::nullopt;
}

std::uint32_t Objectives::end_of_open(const Context& context) const {
  std::uint32_t end = current;
  while (end < met_by.size() && chain(context)[end++].optional) {
  }
  return end;
}

void Objectives::announce(const Context& context) const {
  if (current < met_by.size()) context.emit(ObjectiveSet{current, chain(context)[current].text});
}

}  // namespace zombs
