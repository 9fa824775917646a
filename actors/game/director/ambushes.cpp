#include "actors/game/director/ambushes.hpp"

#include "actors/game/director/contents.hpp"
#include "actors/game/director/placement.hpp"

namespace zombs {

void Ambushes::add(const std::vector<SpawnZombie>& zombies, Ticks delay, const Context& context) {
  for (const SpawnZombie& zombie : zombies)
    arrivals.push_back({zombie, context.tick() + delay, context.cause()});
}

void Ambushes::tick(const Context& context) {
  // The search for a hidden place can cover the whole floor, so a tick makes few.
  int searches_left = 2;
  std::erase_if(arrivals, [&](Arrival& arrival) {
    if (context.tick() < arrival.due || searches_left == 0) return false;
    const std::optional<SpawnZombie> hidden = moved_out_of_sight(arrival.zombie, context);
    if (!hidden || hidden->position != arrival.zombie.position) --searches_left;
    if (hidden) spawn_zombie(*hidden, context.because(arrival.cause));
    arrival.due = context.tick() + ticks_per_second;
    return hidden.has_value();
  });
}

}  // namespace zombs
