#pragma once

// What the tests of crowds and piles share.

#include <algorithm>
#include <map>
#include <tuple>

#include "levels/physics/movement.hpp"
#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

/// One room, in cells of 1.5 m.
inline levels::Grid hall_of(Cell size) {
  levels::Grid grid(size, 1.5F);
  levels::for_each_cell(Cell(0), size - 1, [&](Cell cell) { grid.set(cell, levels::Fill::ward); });
  return grid;
}

inline void fill_solid(levels::Grid& grid, Cell first, Cell last) {
  levels::for_each_cell(first, last, [&](Cell cell) { grid.set(cell, levels::Fill::solid); });
}

/// A game in which walkers hunt a player who stands still, and whom they cannot kill.
class Siege : public Playthrough {
public:
  struct Options {
    levels::LevelPlan plan;
    std::string rules;  ///< Laid over the shipped ones.
    std::uint64_t seed = 1;
    unsigned threads = 1;
  };

  Siege(levels::Grid grid, const SpawnPlayer& prey, const Options& options)
      : Siege(std::move(grid), options,
              std::make_shared<const Rules>(
                  rules_with("player.health = 1000000.0\n" + options.rules))) {
    send(the_director, prey);
  }
  Siege(levels::Grid grid, const SpawnPlayer& prey) : Siege(std::move(grid), prey, {}) {}

  /// Fills the free places on the floor that are nearest to `model`'s, beyond `least_metres`.
  void add_zombies(std::size_t count, const SpawnZombie& model, float least_metres = 0) {
    constexpr float spacing = 0.75F;
    const levels::Space space = bus().setting().floors.front()->space_with_doors_open();
    const Vec3 along = levels::level_direction(Vec3(0), model.up) * spacing;
    const Vec3 across = glm::cross(along, levels::direction_of(model.up));
    std::vector<Vec3> places;
    for (int i = -100; i <= 100; ++i) {
      for (int j = -100; j <= 100; ++j) {
        const Vec3 way = along * static_cast<float>(i) + across * static_cast<float>(j);
        const levels::Motion body{.position = model.position + way, .up = model.up};
        if (glm::length(way) >= least_metres && space.fits(body.bounds(body_rules())))
          places.push_back(body.position);
      }
    }
    std::ranges::stable_sort(places, {},
                             [&](Vec3 place) { return glm::distance(place, model.position); });
    REQUIRE(places.size() >= count);
    for (const Vec3 place : std::span(places).first(count)) {
      SpawnZombie spawn = model;
      spawn.position = place;
      send(the_director, spawn);
    }
  }

  /// Plays for a while, and keeps no log of it.
  void pass(float seconds) {
    for (Ticks tick = 0; tick < levels::ticks_in(seconds); ++tick) {
      forget_log();
      run(1);
    }
  }

  /// Whether the player is hurt within this time.
  bool reaches_prey_in(int seconds) {
    for (int second = 0; second < seconds && !is_prey_hurt(); ++second) pass(1);
    return is_prey_hurt();
  }

  bool is_prey_hurt() const {
    return !world().characters.empty() && prey().health < bus().setting().rules->player.health;
  }
  const Character& prey() const { return world().characters.front(); }
  std::span<const Character> zombies() const { return levels::zombie_characters(world()); }

  template <class Test>
  std::ptrdiff_t count(Test&& test) const {
    return std::ranges::count_if(zombies(), test);
  }

  /// The most living zombies in a cubic metre, among cubes that are a half metre apart.
  int fullest_cubic_metre() const {
    std::map<std::tuple<int, int, int>, int> counts;
    int most = 0;
    for (const Character& zombie : zombies()) {
      if (!zombie.is_alive()) continue;
      const Cell cell(levels::centre_of(zombie, body_rules()) * 2.0F);
      levels::for_each_cell(cell - 1, cell, [&](Cell cube) {
        most = std::max(most, ++counts[{cube.x, cube.y, cube.z}]);
      });
    }
    return most;
  }

  std::ptrdiff_t count_in_walls() const {
    const levels::Space space = bus().setting().floors.front()->space(world());
    return count(
        [&](const Character& each) { return !space.fits(levels::bounds_of(each, body_rules())); });
  }

  /// Plays a second, and counts the zombies that turn back in at least a sixth of its ticks.
  std::ptrdiff_t count_trembling() {
    constexpr int most_turns = ticks_per_second / 6;
    std::vector<Vec3> last(zombies().size(), Vec3(0));
    std::vector<int> turns(last.size());
    for (Ticks tick = 0; tick < ticks_per_second; ++tick) {
      pass(tick_seconds);
      for (std::size_t i = 0; i < last.size(); ++i) {
        const Vec3 velocity = zombies()[i].velocity;
        turns[i] += glm::dot(velocity, last[i]) < 0 ? 1 : 0;
        if (velocity != Vec3(0)) last[i] = velocity;
      }
    }
    return std::ranges::count_if(turns, [](int each) { return each >= most_turns; });
  }

private:
  Siege(levels::Grid grid, const Options& options, const Shared<Rules>& rules)
      : Playthrough(level_of(std::move(grid), options.plan, *rules), {}, options.seed,
                    options.threads, {}, rules) {}

  static Shared<levels::Level> level_of(levels::Grid grid, levels::LevelPlan plan,
                                        const Rules& rules) {
    plan.cell = grid.cell_metres();
    // A worker builds its level from these.
    plan.layers.resize(grid.size().y);
    for (int index = 0; index < grid.cell_count(); ++index) {
      const Cell cell = grid.cell_of(index);
      plan.layers[cell.y] += levels::fill_legend[static_cast<std::size_t>(grid.fill(cell))];
      if (cell.x == grid.size().x - 1) plan.layers[cell.y] += '\n';
    }
    return std::make_shared<const levels::Level>(std::move(plan), std::move(grid), rules);
  }
};

}  // namespace zombs::testing
