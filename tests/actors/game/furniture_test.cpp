// No furniture is a refuge, and none is a trap.

#include <doctest/doctest.h>

#include "levels/navigation/search.hpp"
#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace levels;

namespace {

constexpr float room_cell = 1.5F;

Shared<Level> furnished_room(Cell size, LevelPlan plan) {
  Grid grid(size, room_cell);
  for_each_cell(Cell(0), size - 1, [&](Cell cell) { grid.set(cell, Fill::ward); });
  plan.cell = room_cell;
  return std::make_shared<const Level>(std::move(plan), std::move(grid), *shipped_rules());
}

/// Whether the only player is hurt in time. No body may ever be inside a solid.
bool is_hurt_within(int seconds, Playthrough& game, const Level& level) {
  for (int second = 0; second < seconds; ++second) {
    game.forget_log();
    game.run(ticks_per_second);
    for (const Character& each : game.world().characters)
      REQUIRE(level.space(game.world()).fits(bounds_of(each, body_rules())));
    if (game.world().characters[0].health < shipped_rules()->player.health) return true;
  }
  return false;
}

bool do_hunters_reach(const Waypoint& perch, const Shared<Level>& level,
                      const std::vector<Vec3>& from, const std::string& kind) {
  Playthrough game(level, {});
  game.send(the_director, SpawnPlayer{.position = perch.position, .up = perch.up});
  for (const Vec3 place : from)
    game.send(the_director,
              SpawnZombie{.position = place, .kind = zombie_named(kind), .hunting = true});
  return is_hurt_within(45, game, *level);
}

Waypoint middle_of_face(const Box& box, Axis up) {
  return {box.centre() + box.half_size() * direction_of(up), up};
}

Box bounds_of_first_piece(const Level& level) {
  return list_obstacles(level, *shipped_rules()).front().box;
}

bool has_room_at(const Waypoint& place, const Level& level) {
  const BodyRules& body = body_rules();
  return level.space(level.initial_doors())
      .with(level.initial_scenery())
      .fits(Box::standing(place.position, place.up, body.radius, body.height));
}

/// Half of a room is crammed with furniture at any angle. The player has the other half.
struct Clutter {
  static constexpr Vec3 player{17, 0, 4.5F};
  Shared<Level> level;
  Vec3 start{};

  Clutter(bus::Random& random, bool has_survivor) {
    const auto anywhere = [&] { return Vec3(random.between(0, 9), 0, random.between(0, 9)); };
    LevelPlan plan;
    while (plan.furniture.size() < 18) {
      const auto& kinds = shipped_rules()->furniture;
      const FurnitureRules& kind = kinds[random.below(kinds.size())];
      const Vec3 forward = turned(Vec3(1, 0, 0), level_up, random.between(-pi, pi));
      if (kind.solid && kind.size.x < 3)
        plan.furniture.push_back({.kind = kind.kind, .position = anywhere(), .forward = forward});
    }
    level = furnished_room({13, 4, 6}, plan);
    // Most places are not in a pocket, so it takes the most hemmed in of several.
    float least_room = 0;
    for (int tries = 0; tries < 200; ++tries) {
      const Vec3 place = anywhere();
      const Box bounds = Box::standing(place, level_up, body_rules().radius, body_rules().height);
      if (!has_room_at({place, level_up}, *level)) continue;
      float room = 0;
      for (const Axis way : {Axis::plus_x, Axis::minus_x, Axis::plus_z, Axis::minus_z})
        room += level->space_with_doors_open().free_fraction(bounds, direction_of(way) * 4.0F);
      if (start != Vec3(0) && room >= least_room) continue;
      start = place;
      least_room = room;
    }
    if (!has_survivor) return;
    plan.survivors.push_back({.position = start, .plight = SurvivorState::following});
    level = furnished_room({13, 4, 6}, plan);
  }
};

/// A shipped level's walls and furniture, with nothing locked and nobody in it.
Shared<Level> bare_level(const std::string& name) {
  const Shared<Level> level = shipped_level(name);
  const LevelPlan plan{.cell = level->plan().cell, .furniture = level->plan().furniture};
  return std::make_shared<const Level>(plan, level->grid(), *shipped_rules());
}

/// The farthest place on open floor, within a few metres, from which a point is in sight.
std::optional<Vec3> open_place_near(Vec3 point, const Level& level) {
  const Cell middle = level.grid().cell_at(point + direction_of(level_up) * 0.1F);
  std::optional<Vec3> best;
  for_each_cell(middle - Cell(5, 0, 5), middle + Cell(5, 0, 5), [&](Cell cell) {
    const Vec3 place = level.grid().floor_of(cell, level_up);
    if (level.graph().has_room(cell, level_up, level.initial_scenery()) &&
        (!best || glm::distance(place, point) > glm::distance(*best, point)) &&
        level.graph().reaches_at_least(level.graph().node(cell, level_up), 32) &&
        level.walls().is_clear(eyes_at(place, level_up, body_rules()),
                               eyes_at(point, level_up, body_rules())) &&
        level.walls().has_floor(place, point - place, level_up)) {
      best = place;
    }
  });
  return best;
}

/// Tries one in `stride` of a shipped level's pieces, and returns how many games that took.
int sweep_furniture(const std::string& name, std::size_t stride, bus::Random& random) {
  const Shared<Level> level = bare_level(name);
  const std::vector<Obstacle> pieces = list_obstacles(*level, *shipped_rules());
  int games = 0;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Box& box = pieces[i].box;
    const Vec3 base = middle_of_face(box, opposite(level_up)).position;
    const bool is_tried = i % stride == 0 || box.half_size().y > 1.2F;
    const std::optional<Vec3> open = is_tried ? open_place_near(base, *level) : std::nullopt;
    if (!open) continue;
    for (const Axis up : all_axes) {
      INFO(name, ": the piece at ", base.x, ", ", base.y, ", ", base.z, ", on its side ",
           name_of(up));
      const Waypoint perch = middle_of_face(box, up);
      if (has_room_at(perch, *level)) {
        CHECK_MESSAGE(do_hunters_reach(perch, level, std::vector(4, *open), "crawler"), "a refuge");
        ++games;
      }
      const Vec3 slip = flattened(flattened(random_point(random, -1, 1), up), level_up);
      const Vec3 beside =
          base + (box.half_size() + body_rules().radius) * (direction_of(up) + slip);
      // A corner behind a piece that goes through the ceiling can be neither left nor entered.
      if (dimension_of(up) != dimension_of(level_up) && level->walls().fits(box) &&
          has_room_at({beside, level_up}, *level) &&
          level->walls().has_floor(beside, *open - beside, level_up)) {
        CHECK_MESSAGE(do_hunters_reach({*open, level_up}, level, {beside}, "walker"), "a wedge");
        ++games;
      }
    }
  }
  return games;
}

}  // namespace

TEST_CASE("no furniture of the shipped levels is a refuge or a trap") {
  bus::Random random{19};
  for (const char* name : {"horde/lobby", "horde/morgue", "story/1", "story/2", "story/3",
                           "story/4", "story/5", "story/6"})
    CHECK(sweep_furniture(name, 16, random) > 10);
}

TEST_CASE("four crawlers reach a player on every face of every kind of furniture") {
  const std::vector<Vec3> corners{{1, 0, 1}, {17, 0, 1}, {1, 0, 17}, {17, 0, 17}};
  for (const FurnitureRules& kind : shipped_rules()->furniture) {
    if (!kind.solid) continue;
    const Vec3 by_a_wall(kind.size.x / 2, 0, 9);
    for (const Vec3 position : {Vec3(9, 0, 9), by_a_wall, Vec3(9, 3, 9)}) {
      const Shared<Level> level = furnished_room(
          {12, 8, 12},
          {.furniture = {{.kind = kind.kind, .position = position, .forward = {1, 0, 0}}}});
      for (const Axis up : all_axes) {
        const Waypoint perch = middle_of_face(bounds_of_first_piece(*level), up);
        const bool is_tried = position.y > 0 ? up == Axis::minus_y : up != Axis::minus_z;
        if (!is_tried || !has_room_at(perch, *level)) continue;
        CHECK_MESSAGE(do_hunters_reach(perch, level, corners, "crawler"),
                      to_json(kind.kind, shipped_names()), " at x ", position.x, ", up ",
                      name_of(up));
      }
    }
  }
}

TEST_CASE("a walker or a brute reaches a player on any low furniture, from any side") {
  for (const FurnitureRules& kind : shipped_rules()->furniture) {
    if (!kind.solid || kind.size.y > shipped_rules()->paths.clamber_height) continue;
    // In the second room he is in the middle of nine pieces.
    for (const int reach : {0, 1}) {
      LevelPlan plan;
      for_each_cell(Cell(-reach, 0, -reach), Cell(reach, 0, reach), [&](Cell place) {
        plan.furniture.push_back({.kind = kind.kind,
                                  .position = Vec3(7.5F, 0, 7.5F) + Vec3(place) * kind.size,
                                  .forward = {1, 0, 0}});
      });
      const Shared<Level> level = furnished_room({10, 2, 10}, plan);
      const Waypoint perch{{7.5F, kind.size.y, 7.5F}, level_up};
      INFO(to_json(kind.kind, shipped_names()), ", reach ", reach);
      CHECK(do_hunters_reach(perch, level, {{1, 0, 7.5F}}, "walker"));
      CHECK(do_hunters_reach(perch, level, {{7.5F, 0, 1}}, "brute"));
    }
  }
}

TEST_CASE("a hunter gets out of any pocket of furniture") {
  bus::Random random{16};
  for (int trial = 0; trial < 120; ++trial) {
    const Clutter room(random, false);
    const std::string kind = trial % 3 == 0 ? "crawler" : "walker";
    CHECK_MESSAGE(do_hunters_reach({Clutter::player, level_up}, room.level, {room.start}, kind),
                  "trial ", trial);
  }
}

TEST_CASE("crawlers reach a player in any pocket of furniture") {
  bus::Random random{17};
  for (int trial = 0; trial < 40; ++trial) {
    const Clutter room(random, false);
    CHECK_MESSAGE(
        do_hunters_reach({room.start, level_up}, room.level, {Clutter::player}, "crawler"),
        "trial ", trial);
  }
}

TEST_CASE("a follower gets out of any pocket of furniture") {
  bus::Random random{18};
  for (int trial = 0; trial < 60; ++trial) {
    const Clutter room(random, true);
    Playthrough game(room.level, {});
    game.send(the_director, SpawnPlayer{.position = Clutter::player});
    const auto is_with_him = [&] {
      return glm::distance(game.world().characters[1].position, Clutter::player) < 4;
    };
    do {
      game.forget_log();
      game.run(ticks_per_second);
    } while (!is_with_him() && game.bus().tick() < 45 * ticks_per_second);
    CHECK_MESSAGE(is_with_him(), "trial ", trial);
  }
}

}  // namespace zombs::testing
