#include "actors/director/objectives.hpp"

#include <algorithm>

#include "levels/queries.hpp"

namespace zombs {
namespace {

const std::vector<ObjectivePlan>& chain(const Context& context) {
  return context.level().plan().objectives;
}

bool is_reached(const ObjectivePlan& objective, const WorldSnapshot& world) {
  return std::ranges::any_of(player_figures(world), [&](const Figure& player) {
    return player.is_alive() && player.up == objective.up && objective.covers(player.position);
  });
}

bool is_nobody_left_behind(const ObjectivePlan& objective, const Context& context) {
  return std::ranges::all_of(context.world().survivors, [&](const SurvivorStatus& survivor) {
    return survivor.plight != Plight::following ||
           glm::distance(find_figure(context.world(), survivor.id)->position, objective.position) <=
               context.rules().survivor.escorted_within;
  });
}

}  // namespace

void Objectives::begin(const Context& context) {
  *this = {.met_by = std::vector(chain(context).size(), no_cause)};
  const std::vector<DoorPlan>& doors = context.level().plan().doors;
  for (std::size_t i = 0; i < doors.size(); ++i) {
    if (doors[i].open) note_deed(Deed::open, context.level().doorways()[i].position, context);
  }
}

void Objectives::announce(const Context& context) {
  set_at = context.tick();
  if (current >= met_by.size()) return;
  const ObjectivePlan& objective = chain(context)[current];
  context.emit(ObjectiveSet{current, objective.text, objective.thought, objective.hint});
}

void Objectives::note_deed(Deed deed, Vec3 position, const Context& context) {
  // A switch can be worked again, so it does not count before its turn.
  const std::size_t end = deed == Deed::use ? end_of_open(chain(context), current) : met_by.size();
  for (std::size_t i = current; i < std::min(end, met_by.size()); ++i) {
    const ObjectivePlan& objective = chain(context)[i];
    if (objective.deed == deed && objective.covers(position)) met_by[i] = context.cause();
  }
}

void Objectives::watch(const Context& context) {
  for (std::uint32_t i = current; i < end_of_open(chain(context), current); ++i) {
    const ObjectivePlan& objective = chain(context)[i];
    const bool is_met =
        objective.deed == Deed::wait
            ? context.tick() >= set_at + ticks_in(objective.seconds)
            : (objective.deed == Deed::reach ||
               (objective.deed == Deed::escort && is_nobody_left_behind(objective, context))) &&
                  is_reached(objective, context.world());
    if (is_met) met_by[i] = context.cause();
  }
}

std::optional<std::uint32_t> Objectives::advance(const Context& context) {
  const std::uint32_t end = end_of_open(chain(context), current);
  for (std::uint32_t i = current; i < end; ++i) {
    if (met_by[i] == no_cause) continue;
    current = i + 1;
    context.because(met_by[i]).emit(ObjectiveMet{i, chain(context)[i].text});
    announce(context.because(met_by[i]));
    return i;
  }
  return std::nullopt;
}

}  // namespace zombs
