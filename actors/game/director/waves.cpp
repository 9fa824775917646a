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

/// The kind of each of a wave's zombies, in their order of arrival. Each kind is spread evenly over
/// the places that those before it have left, and the usual zombie makes up the rest.
std::vector<ZombieKind> kinds_in_wave(std::uint32_t wave, std::uint32_t size, const Rules& rules) {
  std::vector<ZombieKind> kinds(size, usual_zombie);
  std::uint32_t left = size;
  for (const ZombieRules& row : rules.zombie_kinds) {
    if (row.kind == usual_zombie || wave < row.first_wave) continue;
    const std::uint32_t count =
        std::min({left, row.most_in_a_wave, static_cast<std::uint32_t>(size * row.wave_share)});
    if (count == 0) continue;
    std::uint64_t i = 0;
    for (ZombieKind& kind : kinds) {
      if (kind != usual_zombie) continue;
      if ((i + 1) * count / left > i * count / left) kind = row.kind;
      ++i;
    }
    left -= count;
  }
  return kinds;
}

void lay_out_unless_there(const SpawnPickup& pickup, const bus::Context& context) {
  const auto is_it = [&](const PickupStatus& other) {
    return other.position == pickup.position && other.item == pickup.item;
  };
  if (std::ranges::none_of(context.world().pickups, is_it)) context.send(the_director, pickup);
}

void replace_taken_pickups(const bus::Context& context) {
  for (const SpawnPickup& pickup : context.level().plan().pickups) {
    if (comes_back(pickup.item, context.rules())) lay_out_unless_there(pickup, context);
  }
}

/// Each supply keeps its place from wave to wave, so that what is not taken does not pile up.
void lay_out_supplies(std::uint32_t coming_wave, const bus::Context& context) {
  const Rules& rules = context.rules();
  std::vector<Item> supplies;
  for (const ItemRules& row : rules.items) supplies.insert(supplies.end(), row.per_wave, row.item);
  if (supplies.empty()) return;
  const std::vector<Vec3> places = places_round_start(supplies.size(), context);
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (coming_wave >= rules.of(supplies[i]).first_wave)
      lay_out_unless_there({supplies[i], places[i]}, context);
  }
}

}  // namespace

void Waves::begin(const bus::Context& context) {
  next_size = context.rules().waves.first_size;
  rest(context);
}

void Waves::tick(Tallies& tallies, std::uint32_t waiting, const bus::Context& context) {
  const bool time_is_up = context.tick() >= phase_ends_at;
  if (resting && !time_is_up) return;
  if (resting) return send_wave(waiting, context);
  const bool looks = context.tick() > all_in_at && context.tick() % ticks_per_second == 0;
  if (!time_is_up && !(looks && count_living_zombies(context.world()) + waiting == 0)) return;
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
  lay_out_supplies(wave + 1, context);
}

void Waves::send_wave(std::uint32_t waiting, const bus::Context& context) {
  const WaveRules& rules = context.rules().waves;
  const std::uint32_t room =
      rules.most_alive -
      std::min(rules.most_alive, count_living_zombies(context.world()) + waiting);
  const std::vector<Vec3> places =
      arrival_places(std::min(room, static_cast<std::uint32_t>(next_size)), context);
  const auto size = static_cast<std::uint32_t>(places.size());
  const std::vector<ZombieKind> kinds = kinds_in_wave(wave + 1, size, context.rules());
  for (std::uint64_t i = 0; i < size; ++i) {
    context.send_after(static_cast<Ticks>(i * rules.arrival_ticks / size), the_director,
                       SpawnZombie{.position = places[i], .kind = kinds[i], .hunting = true});
  }
  resting = false;
  next_size = std::min(next_size * rules.growth, static_cast<float>(rules.most_alive));
  all_in_at = context.tick() + rules.arrival_ticks;
  phase_ends_at = context.tick() + rules.wave_ticks;
  context.emit(WaveBegan{++wave, size, phase_ends_at + rules.rest_ticks});
}

}  // namespace zombs::game::director
