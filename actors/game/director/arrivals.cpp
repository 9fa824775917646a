#include "actors/game/director/arrivals.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "actors/game/director/floor_contents.hpp"
#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::director {
namespace {

levels::Box bounds_at(Vec3 feet, const SpawnZombie& zombie, const bus::Context& context) {
  const BodyRules body = context.rules().body_of(zombie.kind);
  return levels::Box::standing(feet, zombie.up, body.radius, body.height);
}

std::optional<Vec3> standing_place_of(const SpawnZombie& zombie, const bus::Context& context) {
  return context.level().standing_place(
      zombie.position, zombie.up, context.rules().body_of(zombie.kind), context.world().scenery);
}

/// Zombies stand closer than their boxes allow, and on each other, but none may touch a player.
bool are_too_close(const levels::Box& one, const Arrivals::Occupant& other, Axis up,
                   const BodyRules& body) {
  if (!levels::overlap(one.grown(Vec3(-levels::Space::tolerance)), other.bounds)) return false;
  const Vec3 apart = one.centre() - other.bounds.centre();
  return other.is_player ||
         (glm::length(levels::flattened(apart, up)) < 2 * body.crowd_radius &&
          std::abs(apart[levels::dimension_of(up)]) < body.pile_layer - levels::Space::tolerance);
}

/// Places in rows round a zombie's own, on its floor.
class Rows {
public:
  Rows(const SpawnZombie& zombie, const bus::Context& context)
      : zombie_(zombie),
        context_(context),
        spacing_(arrival_spacing(context.rules().body)),
        reach_((1 - glm::abs(levels::step_of(zombie.up))) *
               static_cast<int>(context.rules().paths.arrival_spread / spacing_)),
        size_(2 * reach_ + 1),
        taken_(size_.x * size_.y * size_.z) {}

  levels::Box bounds() const { return bounds_of(Cell(0)).grown(Vec3(reach_) * spacing_); }

  void take_those_under(const Arrivals::Occupant& body) {
    const levels::Box near = body.bounds.grown(Vec3(context_.rules().body.radius));
    const auto place_at = [&](Vec3 steps) { return glm::clamp(Cell(steps), -reach_, reach_); };
    const Cell first = place_at(glm::ceil((near.min - zombie_.position) / spacing_));
    const Cell last = place_at(glm::floor((near.max - zombie_.position) / spacing_));
    levels::for_each_cell(first, last, [&](Cell place) {
      if (are_too_close(bounds_of(place), body, zombie_.up, context_.rules().body))
        taken_[index_of(place)] = true;
    });
  }

  /// The free places that are the shortest walk from the middle.
  std::vector<Vec3> nearest_free(std::size_t count, const levels::Space& space) const {
    const Vec3 up = levels::direction_of(zombie_.up) * context_.rules().body.radius;
    const auto has_ground = [&](Cell place) {
      return !space.is_clear(feet_of(place) + up, feet_of(place) - up / 2.0F);
    };
    // One that is put in the air may have its neighbours there too.
    const bool needs_ground = has_ground(Cell(0));
    std::vector<Vec3> found;
    std::vector<bool> seen(taken_.size());
    std::vector<Cell> reached{Cell(0)};
    seen[index_of(Cell(0))] = true;
    for (std::size_t i = 0; i < reached.size() && found.size() < count; ++i) {
      const Cell here = reached[i];
      if (!taken_[index_of(here)]) found.push_back(feet_of(here));
      for (const Axis way : levels::all_axes) {
        const Cell next = here + levels::step_of(way);
        if (next != glm::clamp(next, -reach_, reach_) || seen[index_of(next)]) continue;
        seen[index_of(next)] = true;
        if (space.fits(bounds_of(here).stretched(levels::direction_of(way) * spacing_)) &&
            (!needs_ground || has_ground(next))) {
          reached.push_back(next);
        }
      }
    }
    return found;
  }

private:
  Vec3 feet_of(Cell place) const { return zombie_.position + Vec3(place) * spacing_; }
  levels::Box bounds_of(Cell place) const { return bounds_at(feet_of(place), zombie_, context_); }
  std::size_t index_of(Cell place) const {
    const Cell from_corner = place + reach_;
    return (from_corner.x * size_.y + from_corner.y) * size_.z + from_corner.z;
  }

  const SpawnZombie& zombie_;
  const bus::Context& context_;
  float spacing_;
  Cell reach_;
  Cell size_;
  std::vector<bool> taken_;
};

}  // namespace

float arrival_spacing(const BodyRules& body) {
  constexpr float least_metres = 0.25F;
  return std::max(2.04F * body.crowd_radius, least_metres);
}

std::uint32_t Arrivals::count_waiting() const {
  std::uint32_t count = 0;
  for (const Waiting& each : waiting) count += each.count;
  return count;
}

bool Arrivals::has_room_for(const SpawnZombie& zombie, const bus::Context& context) {
  return count_in_the_way(zombie, context) == 0;
}

void Arrivals::spawn(const SpawnZombie& zombie, const bus::Context& context) {
  spawn_zombie(zombie, context);
  if (const std::optional<Vec3> feet = standing_place_of(zombie, context))
    newcomers_now(context).push_back(bounds_at(*feet, zombie, context));
}

void Arrivals::add_now(const SpawnZombie& zombie, const bus::Context& context) {
  // A pair soon pushes apart, so a script that needs two in one place can have that.
  if (zombie.passive || count_in_the_way(zombie, context) <= 1) return spawn(zombie, context);
  const auto is_the_same = [&](const Waiting& each) {
    return each.zombie.position == zombie.position;
  };
  // It does not jump the queue, which also spares a search that would fail.
  if (std::ranges::any_of(waiting, is_the_same) || spawn_near(zombie, 1, context) == 0)
    queue({zombie, 1, context.cause()}, context);
}

void Arrivals::add_soon(const SpawnZombie& zombie, const bus::Context& context) {
  has_room_for(zombie, context) ? spawn(zombie, context) : queue_horde(zombie, 1, context);
}

void Arrivals::queue_horde(SpawnZombie zombie, std::uint32_t count, const bus::Context& context) {
  constexpr std::size_t most_entrances = 64;
  const Vec3 place = std::exchange(zombie.position, Vec3(0));
  const auto is_near = [&](Vec3 entrance) {
    return glm::distance(entrance, place) <= context.rules().paths.arrival_spread / 2;
  };
  if (entrances.size() < most_entrances && std::ranges::none_of(entrances, is_near))
    entrances.push_back(place);
  queue({zombie, count, context.cause(), true}, context);
}

void Arrivals::queue(const Waiting& more, const bus::Context& context) {
  constexpr std::size_t most_kinds_and_places = 1000;
  const auto all_of = [](const SpawnZombie& each) {
    return each.visit_fields([](const auto&... fields) { return std::tie(fields...); });
  };
  const auto like = std::ranges::find_if(waiting, [&](const Waiting& each) {
    return each.is_of_a_horde == more.is_of_a_horde && all_of(each.zombie) == all_of(more.zombie);
  });
  if (like != waiting.end()) {
    like->count += more.count;
  } else if (waiting.size() < most_kinds_and_places) {
    if (waiting.empty()) context.subscribe(Topic::ticks);
    waiting.push_back(more);
  } else {
    context.refuse("too many zombies are waiting for room");
  }
}

/// It tries one place in each tick, which bounds the work.
void Arrivals::tick(const bus::Context& context) {
  constexpr std::uint32_t most_in_a_tick = 64;
  if (waiting.empty()) return;
  std::rotate(waiting.begin(), waiting.begin() + 1, waiting.end());
  Waiting& turn = waiting.back();
  SpawnZombie zombie = turn.zombie;
  if (turn.is_of_a_horde) zombie.position = entrances.at(context.random().below(entrances.size()));
  turn.count -=
      spawn_near(zombie, std::min(turn.count, most_in_a_tick), context.because(turn.cause));
  if (turn.count == 0) waiting.pop_back();
  if (waiting.empty()) entrances.clear();
}

std::vector<levels::Box>& Arrivals::newcomers_now(const bus::Context& context) {
  if (!newcomers || newcomers->tick != context.tick()) newcomers.emplace().tick = context.tick();
  return newcomers->bounds;
}

std::vector<Arrivals::Occupant> Arrivals::bodies_in(const levels::Box& box,
                                                    const bus::Context& context) {
  const BodyRules& body = context.rules().body;
  std::vector<Occupant> bodies;
  for (const Character* each :
       levels::characters_in(context.level().grid(), context.world(), box, body))
    bodies.push_back({levels::bounds_of(*each, body), each->is_player()});
  for (const levels::Box& each : newcomers_now(context)) {
    if (levels::overlap(each, box)) bodies.push_back({each});
  }
  return bodies;
}

/// Nobody is in the way at a place inside a wall. `spawn` refuses it.
std::size_t Arrivals::count_in_the_way(const SpawnZombie& zombie, const bus::Context& context) {
  const std::optional<Vec3> feet = standing_place_of(zombie, context);
  if (!feet) return 0;
  const levels::Box bounds = bounds_at(*feet, zombie, context);
  return std::ranges::count_if(bodies_in(bounds, context), [&](const Occupant& other) {
    return are_too_close(bounds, other, zombie.up, context.rules().body);
  });
}

std::uint32_t Arrivals::spawn_near(SpawnZombie zombie, std::uint32_t count,
                                   const bus::Context& context) {
  const levels::Level& level = context.level();
  zombie.position = standing_place_of(zombie, context).value_or(zombie.position);
  Rows rows(zombie, context);
  for (const Occupant& body : bodies_in(rows.bounds(), context)) rows.take_those_under(body);
  // At the game's start the snapshot has no doors yet.
  const std::vector<DoorStatus> doors = level.initial_doors();
  const std::vector<Vec3> places = rows.nearest_free(
      count, context.world().tick == 0 ? level.space(doors).with(level.initial_scenery())
                                       : context.space());
  for (const Vec3 place : places) {
    zombie.position = place;
    spawn(zombie, context);
  }
  return places.size();
}

}  // namespace zombs::game::director
