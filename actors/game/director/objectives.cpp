#include "actors/game/director/objectives.hpp"

#include <algorithm>

#include "levels/physics/objectives.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::director {
namespace {

const std::vector<levels::ObjectivePlan>& chain(const bus::Context& context) {
  return context.level().plan().objectives;
}

bool is_reached(const levels::ObjectivePlan& objective, const bus::Context& context) {
  return std::ranges::any_of(
      levels::player_characters(context.world()), [&](const Character& player) {
        return player.is_alive() && levels::has_reached(player, objective, context.level(),
                                                        context.world(), context.rules().body);
      });
}

/// A follower stops as soon as she is near a player and sees him, which may be round a corner from
/// the place.
bool has_come_along(const Character& follower, const levels::ObjectivePlan& objective,
                    const bus::Context& context) {
  const WorldSnapshot& world = context.world();
  const levels::Level& level = context.level();
  const BodyRules& body = context.rules().body;
  const auto leads_her_there = [&](const Character& player) {
    return player.is_alive() && levels::has_reached(player, objective, level, world, body) &&
           context.space().is_clear(levels::head_of(follower, body).centre,
                                    levels::head_of(player, body).centre);
  };
  return glm::distance(follower.position, objective.position) <=
             context.rules().survivor.escorted_within &&
         (levels::sees_place(follower, objective, level, world, body) ||
          std::ranges::any_of(levels::player_characters(world), leads_her_there));
}

bool is_nobody_left_behind(const levels::ObjectivePlan& objective, const bus::Context& context) {
  return std::ranges::all_of(context.world().survivors, [&](const SurvivorStatus& survivor) {
    return survivor.plight != SurvivorState::following ||
           has_come_along(*levels::find_character(context.world(), survivor.id), objective,
                          context);
  });
}

/// A survivor who is not hiding never sends `SurvivorFound`, so it is enough to meet him.
bool is_met_in_the_open(const levels::ObjectivePlan& objective, const bus::Context& context) {
  const WorldSnapshot& world = context.world();
  const std::vector<std::uint32_t> targets = levels::targets_of(objective, context.level());
  return std::ranges::any_of(world.survivors, [&](const SurvivorStatus& survivor) {
    const Vec3 position = levels::find_character(world, survivor.id)->position;
    const auto meets_him = [&](const Character& player) {
      return player.is_alive() && levels::finds(player, position, context.space(), context.rules());
    };
    return survivor.plight != SurvivorState::hiding &&
           std::ranges::count(targets, survivor.index) > 0 &&
           std::ranges::any_of(levels::player_characters(world), meets_him);
  });
}

bool is_seen_to_be_met(const levels::ObjectivePlan& objective, Ticks set_at,
                       const bus::Context& context) {
  switch (objective.deed) {
    case levels::ObjectiveKind::wait:
      return context.tick() >= set_at + levels::ticks_in(objective.seconds);
    case levels::ObjectiveKind::reach: return is_reached(objective, context);
    case levels::ObjectiveKind::escort:
      return is_reached(objective, context) && is_nobody_left_behind(objective, context);
    case levels::ObjectiveKind::find: return is_met_in_the_open(objective, context);
    case levels::ObjectiveKind::take:
    case levels::ObjectiveKind::open:
    case levels::ObjectiveKind::use: break;
  }
  return false;
}

}  // namespace

void Objectives::begin(const bus::Context& context) {
  *this = {.met_by = std::vector(chain(context).size(), no_cause)};
  const std::vector<levels::DoorPlan>& doors = context.level().plan().doors;
  for (std::uint32_t i = 0; i < doors.size(); ++i) {
    if (doors[i].open) note_done(levels::ObjectiveKind::open, i, context);
  }
}

void Objectives::announce(const bus::Context& context) {
  set_at = context.tick();
  if (current >= met_by.size()) return;
  const levels::ObjectivePlan& objective = chain(context)[current];
  context.emit(ObjectiveSet{current, objective.text, objective.thought, objective.hint});
}

void Objectives::note_taken(const PickupTaken& event, const bus::Context& context) {
  for (std::size_t i = current; i < met_by.size(); ++i) {
    if (asks_for(chain(context)[i], event.item, event.position, context.level()))
      met_by[i] = context.cause();
  }
}

void Objectives::note_done(levels::ObjectiveKind deed, std::uint32_t index,
                           const bus::Context& context) {
  for (std::size_t i = current; i < met_by.size(); ++i) {
    const levels::ObjectivePlan& objective = chain(context)[i];
    if (objective.deed == deed &&
        std::ranges::count(levels::targets_of(objective, context.level()), index) > 0)
      met_by[i] = context.cause();
  }
}

void Objectives::note_used(Vec3 position, const bus::Context& context) {
  // A switch can be worked again, so it does not count before its turn.
  const std::size_t end =
      std::min<std::size_t>(levels::end_of_open_objectives(chain(context), current), met_by.size());
  for (std::size_t i = current; i < end; ++i) {
    const levels::ObjectivePlan& objective = chain(context)[i];
    if (objective.deed == levels::ObjectiveKind::use &&
        levels::lies_at(position, objective.up, objective, context.level()))
      met_by[i] = context.cause();
  }
}

void Objectives::watch(const bus::Context& context) {
  for (std::uint32_t i = current; i < levels::end_of_open_objectives(chain(context), current);
       ++i) {
    if (met_by[i] == no_cause && is_seen_to_be_met(chain(context)[i], set_at, context))
      met_by[i] = context.cause();
  }
}

std::optional<std::uint32_t> Objectives::advance(const bus::Context& context) {
  const std::uint32_t end = levels::end_of_open_objectives(chain(context), current);
  for (std::uint32_t i = current; i < end; ++i) {
    if (met_by[i] == no_cause) continue;
    current = i + 1;
    context.because(met_by[i]).emit(ObjectiveMet{i, chain(context)[i].text});
    announce(context.because(met_by[i]));
    return i;
  }
  return std::nullopt;
}

}  // namespace zombs::game::director
