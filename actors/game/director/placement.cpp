#include "actors/game/director/placement.hpp"

#include <algorithm>

#include "levels/navigation/search.hpp"
#include "levels/physics/queries.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::game::director {
namespace {

struct Spot {
  float metres = 0;
  levels::Node node = 0;

  bool operator<(const Spot& other) const {
    return metres != other.metres ? metres < other.metres : node < other.node;
  }
};

/// Where one can walk to from `origin` without a key, but for doorways, and how far it is. The
/// nearest comes first.
std::vector<Spot> spots_round(Vec3 origin, Axis up, const bus::Context& context) {
  const levels::Level& level = context.level();
  const SceneryStatus& scenery =
      context.world().tick == 0 ? level.initial_scenery() : context.world().scenery;
  const std::optional<levels::Node> start = level.graph().locate(origin, up, scenery);
  if (!start) return {};
  std::vector<DoorStatus> doors =
      context.world().tick == 0 ? level.initial_doors() : context.world().doors;
  for (DoorStatus& door : doors) door.open = !door.lock && !door.sealed;
  levels::Search search(level);
  search.begin({.start = *start,
                .tolls = levels::door_tolls(doors, {}, context.rules().door),
                .scenery = scenery});
  search.advance(levels::Search::unlimited);

  std::vector<Spot> spots;
  for (int cell = 0; cell < level.grid().cell_count(); ++cell) {
    const levels::Node node = level.graph().first_node(up) + cell;
    const std::optional<double> cells = search.distance_to(node);
    if (cells && !level.door_in(cell))
      spots.push_back({static_cast<float>(*cells) * level.grid().cell_metres(), node});
  }
  std::sort(spots.begin(), spots.end());
  return spots;
}

/// Those that are `distance` from `origin` or, in a small level, in its farther half.
std::vector<Spot> spots_beyond(float distance, Vec3 origin, const bus::Context& context) {
  std::vector<Spot> spots = spots_round(origin, levels::level_up, context);
  if (spots.empty()) return {};
  const float least = std::min(distance, spots.back().metres / 2);
  std::erase_if(spots, [&](const Spot& spot) { return spot.metres < least; });
  return spots;
}

/// Keeps `count` of them, chosen at random.
template <class T>
void keep_some(std::vector<T>& items, std::size_t count, bus::Random& random) {
  count = std::min(count, items.size());
  for (std::size_t i = 0; i < count; ++i)
    std::swap(items[i], items[i + random.below(items.size() - i)]);
  items.resize(count);
}

/// Where a body has room in these cells, in rows that run on from each cell into the next.
std::vector<Vec3> rows_over(const std::vector<Spot>& spots, const bus::Context& context) {
  constexpr int most_rows_in_a_cell = 8;
  const levels::Level& level = context.level();
  const BodyRules& body = context.rules().body;
  const float spacing = arrival_spacing(body);
  const levels::Space space = level.space_with_doors_open().with(level.initial_scenery());
  const auto is_taken = [&](Vec3 feet) {
    const auto is_there = [&](const auto& other) {
      return glm::distance(other.position, feet) < spacing;
    };
    return std::ranges::any_of(level.plan().zombies, is_there) ||
           std::ranges::any_of(level.plan().survivors, is_there) ||
           std::ranges::any_of(level.plan().starts, is_there);
  };
  std::vector<Vec3> places;
  for (const Spot& spot : spots) {
    const levels::Box cell = level.grid().box_of(level.graph().cell_of(spot.node));
    const Cell first(levels::flattened(glm::ceil(cell.min / spacing), levels::level_up));
    const Cell last(levels::flattened(glm::ceil(cell.max / spacing) - 1.0F, levels::level_up));
    levels::for_each_cell(first, glm::min(last, first + most_rows_in_a_cell), [&](Cell row) {
      const Vec3 feet(row.x * spacing, cell.min.y, row.z * spacing);
      if (level.graph().is_straight_walk(level.graph().position_of(spot.node), feet,
                                         levels::level_up) &&
          space.fits(levels::Box::standing(feet, levels::level_up, body.radius, body.height)) &&
          !is_taken(feet)) {
        places.push_back(feet);
      }
    });
  }
  return places;
}

bool can_be_seen_by(const Character& player, const levels::Box& bounds,
                    const bus::Context& context) {
  constexpr float camera_metres = 3;
  const BodyRules& body = context.rules().body;
  const levels::Space space = context.space();
  const Vec3 eyes = levels::head_of(player, body).centre;
  if (levels::find_player(context.world(), PlayerId::from(player.id))->xray_until >
          context.tick() ||
      glm::distance(eyes, bounds.centre()) < camera_metres + body.height) {
    return true;
  }
  // He may turn round at any moment, which swings the camera to any side of him.
  std::vector<Vec3> viewpoints{eyes};
  for (const Axis side : levels::all_axes) {
    const levels::Line boom{
        eyes,
        eyes + levels::direction_of(side) *
                   (levels::dimension_of(side) == levels::dimension_of(player.up) ? body.radius
                                                                                  : camera_metres)};
    const std::optional<levels::Contact> wall = space.trace(boom);
    viewpoints.push_back(
        levels::approach(boom.at(wall ? wall->fraction : 1), eyes, body.head_radius));
  }
  const Vec3 half = bounds.half_size() - levels::Space::tolerance * 4;
  return levels::any_cell(Cell(0), Cell(1), [&](Cell corner) {
    const Vec3 point = bounds.centre() + half * Vec3(2 * corner - 1);
    return std::ranges::any_of(viewpoints,
                               [&](Vec3 from) { return space.is_in_sight(from, point); });
  });
}

std::optional<Vec3> central_place(const levels::Level& level) {
  const levels::Grid& grid = level.grid();
  const Vec3 middle =
      levels::flattened(Vec3(grid.size()) * (grid.cell_metres() / 2), levels::level_up);
  const std::vector<std::vector<levels::Node>> regions = level.graph().regions();
  if (regions.empty()) return std::nullopt;
  const auto off_middle = [&](levels::Node node) {
    return levels::length_squared(level.graph().position_of(node) - middle);
  };
  return level.graph().position_of(*std::min_element(
      regions[0].begin(), regions[0].end(),
      [&](levels::Node one, levels::Node other) { return off_middle(one) < off_middle(other); }));
}

}  // namespace

SpawnPlayer armed_for(Mode mode, SpawnPlayer start, const Rules& rules) {
  if (start.weapons.empty()) start.weapons = starting_weapons(mode, rules);
  return start;
}

std::optional<SpawnPlayer> first_start(const levels::Level& level, Mode mode, const Rules& rules) {
  if (!level.plan().starts.empty()) return armed_for(mode, level.plan().starts.front(), rules);
  const std::optional<Vec3> middle = central_place(level);
  return middle ? std::optional(armed_for(mode, {*middle}, rules)) : std::nullopt;
}

std::vector<SpawnPlayer> starts_for(std::uint32_t players, Mode mode, const bus::Context& context) {
  std::vector<SpawnPlayer> starts = context.level().plan().starts;
  if (const auto middle =
          starts.empty() ? first_start(context.level(), mode, context.rules()) : std::nullopt) {
    starts.push_back(*middle);
    const std::uint32_t more = traits_of(mode).is_cooperative() ? 0 : std::max(players, 1U) - 1;
    for (const Vec3 place : scattered_places(more, middle->position, 0, context))
      starts.push_back({place});
  }
  for (SpawnPlayer& start : starts) start = armed_for(mode, std::move(start), context.rules());
  return starts;
}

Vec3 place_near(Vec3 middle, const bus::Context& context) {
  const BodyRules& body = context.rules().body;
  const float leeway = std::max(0.0F, context.level().grid().cell_metres() / 2 - body.radius);
  bus::Random& random = context.random();
  const Vec3 offset{random.between(-leeway, leeway), 0, random.between(-leeway, leeway)};
  return context.level().standing_place(middle + offset, levels::level_up, body).value_or(middle);
}

std::vector<Vec3> scattered_places(std::uint32_t count, Vec3 origin, float distance,
                                   const bus::Context& context) {
  const levels::Level& level = context.level();
  const std::vector<Spot> spots =
      count == 0 ? std::vector<Spot>() : spots_beyond(distance, origin, context);
  if (spots.empty()) return {};
  std::vector<Vec3> places;
  while (places.size() < count) {
    const levels::Node node = spots[context.random().below(spots.size())].node;
    places.push_back(place_near(level.graph().position_of(node), context));
  }
  return places;
}

bool scatter_horde(std::uint32_t count, Vec3 origin, float distance, Arrivals& arrivals,
                   const bus::Context& context) {
  constexpr std::uint32_t most_entrances = 64;
  if (count == 0) return true;
  std::vector<Spot> spots = spots_beyond(distance, origin, context);
  if (spots.empty()) return false;
  std::vector<Spot> entrances(spots.begin() + std::ssize(spots) / 3, spots.end());
  keep_some(spots, count, context.random());
  std::vector<Vec3> places = rows_over(spots, context);
  keep_some(places, count, context.random());
  for (const Vec3 place : places)
    arrivals.spawn({.position = place, .forward = origin - place, .hunting = true}, context);

  std::uint32_t left = count - places.size();
  keep_some(entrances, std::min(left, most_entrances), context.random());
  for (; !entrances.empty(); entrances.pop_back()) {
    const std::uint32_t share = left / entrances.size();
    const Vec3 place = context.level().graph().position_of(entrances.back().node);
    arrivals.queue_horde({.position = place, .hunting = true}, share, context);
    left -= share;
  }
  return true;
}

std::vector<Vec3> places_round_start(std::uint32_t count, const bus::Context& context) {
  const Rules& rules = context.rules();
  const std::optional<SpawnPlayer> start = first_start(context.level(), Mode::sandbox, rules);
  if (!start) return {};
  std::vector<Spot> spots = spots_round(levels::centre_at(start->position, start->up, rules.body),
                                        levels::level_up, context);
  if (spots.empty()) return {};
  // Where there is room, nothing is taken before the player has moved.
  const float least = std::min(2 * rules.player.touch, spots.back().metres);
  std::erase_if(spots, [&](const Spot& spot) { return spot.metres < least; });
  std::vector<Vec3> places;
  while (places.size() < count)
    places.push_back(context.level().graph().position_of(spots[places.size() % spots.size()].node));
  return places;
}

bool is_hidden(const SpawnZombie& zombie, const bus::Context& context) {
  const BodyRules body = context.rules().body_of(zombie.kind);
  const levels::Box bounds =
      levels::Box::standing(zombie.position, zombie.up, body.radius, body.height);
  return std::ranges::none_of(
      levels::player_characters(context.world()),
      [&](const Character& player) { return can_be_seen_by(player, bounds, context); });
}

std::optional<SpawnZombie> moved_out_of_sight(SpawnZombie zombie, Arrivals& arrivals,
                                              const bus::Context& context) {
  const auto will_do = [&] {
    return arrivals.has_room_for(zombie, context) && is_hidden(zombie, context);
  };
  if (will_do()) return zombie;
  // A crawler can start on the floor, because it climbs the walls by itself.
  const Vec3 centre =
      levels::centre_at(zombie.position, zombie.up, context.rules().body_of(zombie.kind));
  zombie.up = levels::level_up;
  for (const Spot& spot : spots_round(centre, levels::level_up, context)) {
    zombie.position = context.level().graph().position_of(spot.node);
    if (will_do()) return zombie;
  }
  return std::nullopt;
}

std::vector<Vec3> hidden_places(std::uint32_t count, Arrivals& arrivals,
                                const bus::Context& context) {
  const DirectorRules& rules = context.rules().director;
  const std::span<const Character> players = levels::player_characters(context.world());
  const auto player = std::ranges::find_if(players, &Character::is_alive);
  if (player == players.end() || count == 0) return {};
  std::vector<Spot> spots =
      spots_round(levels::centre_of(*player, context.rules().body), levels::level_up, context);
  std::erase_if(spots, [&](const Spot& spot) {
    return spot.metres < rules.nearest_arrival || spot.metres > rules.farthest_arrival;
  });
  std::vector<Vec3> places;
  while (places.size() < count && !spots.empty()) {
    std::swap(spots[context.random().below(spots.size())], spots.back());
    const Vec3 place = context.level().graph().position_of(spots.back().node);
    spots.pop_back();
    if (arrivals.has_room_for({place}, context) && is_hidden({place}, context))
      places.push_back(place);
  }
  return places;
}

}  // namespace zombs::game::director
