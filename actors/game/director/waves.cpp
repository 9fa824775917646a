#include "actors/game/director/waves.hpp"

#include <algorithm>

#include "actors/game/director/floor_contents.hpp"
#include "actors/game/director/placement.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::director {
namespace {

std::uint32_t count_living_zombies(const WorldSnapshot& world) {
  return std::ranges::count_if(levels::zombie_characters(world), &Character::is_alive);
}

/// At the level's gates or, if it has none, well away from the first player.
std::vector<Vec3> arrival_places(std::uint32_t count, const bus::Context& context) {
  const std::vector<levels::GatePlan>& gates = context.level().plan().gates;
  if (gates.empty()) {
    return scattered_places(
        count, levels::centre_of(context.world().characters.front(), context.rules().body),
        context.rules().director.horde_distance, context);
  }
  std::vector<Vec3> places;
  while (places.size() < count) {
    places.push_back(place_near(gates[context.random().below(gates.size())].position, context));
  }
  return places;
}

void replace_taken_pickups(const bus::Context& context) {
  const std::vector<PickupStatus>& lying = context.world().pickups;
  for (const SpawnPickup& pickup : context.level().plan().pickups) {
    const auto is_it = [&](const PickupStatus& other) {
      return other.position == pickup.position && other.item == pickup.item;
    };
    if (comes_back(pickup.item) && std::ranges::none_of(lying, is_it))
      context.send(the_director, pickup);
  }
}

}  // namespace

void Waves::begin(const bus::Context& context) {
  next_size = context.rules().waves.first_size;
  rest(context);
}

void Waves::tick(Tallies& tallies, const bus::Context& context) {
  const bool time_is_up = context.tick() >= phase_ends_at;
  if (resting && !time_is_up) return;
  if (resting) return send_wave(context);
  const bool looks = context.tick() > all_in_at && context.tick() % ticks_per_second == 0;
  if (!time_is_up && !(looks && count_living_zombies(context.world()) == 0)) return;
  for (const Character& player : levels::player_characters(context.world())) {
    const auto reward = static_cast<std::int32_t>(wave) * context.rules().waves.wave_score;
    const auto id = PlayerId::from(player.id);
    if (player.is_alive() && tallies.of(id).alive_since <= context.world().contest.wave_since)
      tallies.add(id, {.score = reward}, context);
  }
  replace_taken_pickups(context);
  rest(context);
}

void Waves::rest(const bus::Context& context) {
  resting = true;
  phase_ends_at = context.tick() + context.rules().waves.rest_ticks;
  context.emit(WaveEnded{wave, phase_ends_at});
}

void Waves::send_wave(const bus::Context& context) {
  const WaveRules& rules = context.rules().waves;
  const std::uint32_t room =
      rules.most_alive - std::min(rules.most_alive, count_living_zombies(context.world()));
  const std::vector<Vec3> places =
      arrival_places(std::min(room, static_cast<std::uint32_t>(next_size)), context);
  const auto size = static_cast<std::uint32_t>(places.size());
  const std::uint32_t crawlers =
      wave == 0
          ? 0
          : std::min(rules.most_crawlers, static_cast<std::uint32_t>(size * rules.crawler_share));
  for (std::uint64_t i = 0; i < size; ++i) {
    // Both the arrivals and the crawlers among them are spread evenly.
    const bool crawls = (i + 1) * crawlers / size > i * crawlers / size;
    context.send_after(static_cast<Ticks>(i * rules.arrival_ticks / size), the_director,
                       SpawnZombie{.position = places[i],
                                   .kind = crawls ? ZombieKind::crawler : ZombieKind::walker,
                                   .hunting = true});
  }
  resting = false;
  next_size = std::min(next_size * rules.growth, static_cast<float>(rules.most_alive));
  all_in_at = context.tick() + rules.arrival_ticks;
  phase_ends_at = context.tick() + rules.wave_ticks;
  context.emit(WaveBegan{++wave, size, phase_ends_at + rules.rest_ticks});
}

}  // namespace zombs::game::director
