#include "actors/game/director/pacing.hpp"

#include <algorithm>

#include "actors/game/director/placement.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::director {
namespace {

/// Counts the living zombies that are within the rules' `farthest_arrival` of a player.
struct Pressure {
  std::uint32_t roused = 0;
  std::uint32_t hunting = 0;
};

Pressure measure_pressure(const bus::Context& context) {
  Pressure pressure;
  for (const Character& zombie : levels::zombie_characters(context.world())) {
    const Character* player = levels::nearest_player(context.world(), zombie.position);
    if (!zombie.is_alive() || zombie.mind == Mind::idle || player == nullptr ||
        glm::distance(player->position, zombie.position) >
            context.rules().director.farthest_arrival) {
      continue;
    }
    ++pressure.roused;
    pressure.hunting += zombie.mind == Mind::hunting ? 1 : 0;
  }
  return pressure;
}

}  // namespace

void Ambushes::add(const std::vector<SpawnZombie>& zombies, const bus::Context& context) {
  constexpr std::size_t most_waiting = 10'000;
  if (arrivals.size() > most_waiting)
    return context.refuse("too many zombies are waiting to arrive");
  for (const SpawnZombie& zombie : zombies)
    arrivals.push_back({zombie, context.tick(), context.cause()});
}

void Ambushes::tick(Arrivals& entry, const bus::Context& context) {
  // The search for a hidden place can cover the whole floor, so a tick makes few.
  int searches_left = 2;
  std::erase_if(arrivals, [&](Arrival& arrival) {
    if (context.tick() < arrival.due || searches_left == 0) return false;
    const std::optional<SpawnZombie> hidden = moved_out_of_sight(arrival.zombie, entry, context);
    if (!hidden || hidden->position != arrival.zombie.position) --searches_left;
    if (hidden) entry.spawn(*hidden, context.because(arrival.cause));
    arrival.due = context.tick() + ticks_per_second;
    return hidden.has_value();
  });
}

void Pacing::tick(Arrivals& entry, const bus::Context& context) {
  const Ticks lasted = context.tick() - since;
  if (lasted == 0 || lasted % ticks_per_second != 0) return;
  const DirectorRules& rules = context.rules().director;
  const levels::PacingPlan& plan = context.level().plan().pacing;
  const Pressure pressure = measure_pressure(context);
  const bool is_pressed = pressure.hunting >= rules.peak_hunters;
  if (is_pressed && phase != Phase::peak) return enter(Phase::peak, context);
  const std::uint32_t room = rules.most_nearby - std::min(rules.most_nearby, pressure.roused);
  switch (phase) {
    case Phase::lull:
      if (lasted >= levels::ticks_in(plan.lull_seconds)) enter(Phase::build_up, context);
      break;
    case Phase::build_up:
      if (lasted >= rules.build_up_ticks) {
        enter(Phase::peak, context);
        add(std::min(plan.mob, room), true, entry, context);
      } else if (std::int64_t{lasted} * plan.roamers >
                 std::int64_t{rules.build_up_ticks} * roamers) {
        ++roamers;
        add(std::min(1U, room), false, entry, context);
      }
      break;
    case Phase::peak:
      if (!is_pressed && (lasted >= rules.peak_ticks || pressure.hunting == 0))
        enter(Phase::relief, context);
      break;
    case Phase::relief:
      if (lasted >= rules.relief_ticks) enter(Phase::build_up, context);
  }
}

void Pacing::enter(Phase next, const bus::Context& context) {
  *this = {.phase = next, .since = context.tick(), .added = added};
  context.emit(PhaseChanged{phase});
}

void Pacing::add(std::uint32_t count, bool hunting, Arrivals& entry, const bus::Context& context) {
  const std::vector<ZombieKind>& kinds = context.level().plan().pacing.kinds;
  for (const Vec3 place : hidden_places(count, entry, context)) {
    entry.spawn({.position = place,
                 .kind = kinds[added++ % kinds.size()],
                 .hunting = hunting,
                 .roams = true},
                context);
  }
}

}  // namespace zombs::game::director
