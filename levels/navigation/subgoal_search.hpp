#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "levels/navigation/subgoal_graph.hpp"

namespace zombs::levels {

/// Shortest ways on a grid's lowest layer, for many queries on a map that does not change. It knows
/// no doors, furniture or climbing: the game's routes need those, and come from `Search`.
///
/// It is A* on the subgoal graph. The octile distance is a poor estimate where walls are long, so
/// it also knows each subgoal's distance from a few landmarks: two places are at least as far apart
/// as their distances from any landmark differ.
class SubgoalSearch {
public:
  explicit SubgoalSearch(const Grid& grid);

  /// Each cell from `start` to `goal`, with both, or none if there is no way. The two are cells of
  /// the grid. The answer lasts until the next call.
  std::span<const Cell> find(Cell start, Cell goal);

private:
  using Subgoal = SubgoalGraph::Subgoal;
  static constexpr std::size_t landmark_count = 16;
  using LandmarkDistances =
      std::array<PathCost, landmark_count>;  ///< The distance from each landmark.

  struct Visit {
    PathCost cost = 0;
    PathCost remaining = 0;
    /// The search that wrote this. For any other, the entry is unvisited.
    std::uint64_t search = 0;
    Subgoal previous = 0;  ///< At the start of the path, the subgoal itself.
    bool is_exit = false;  ///< The goal is straight ahead.
  };

  struct Candidate {
    PathCost estimate = 0;
    PathCost cost = 0;
    Subgoal subgoal = 0;

    /// Orders worse candidates first. A tie goes to the one that has come farther.
    bool operator<(const Candidate& other) const {
      return estimate != other.estimate ? estimate > other.estimate : cost < other.cost;
    }
  };

  struct Goal {
    Cell cell{};
    LandmarkDistances landmark_distances{};
  };

  std::vector<Subgoal> label_regions();
  void place_landmarks(std::vector<Subgoal> landmarks);

  void begin(const std::optional<Goal>& goal);
  Goal goal_at(Cell cell) const;
  Visit& visit(Subgoal subgoal);
  void reach(Subgoal subgoal, Subgoal previous, PathCost cost);
  std::optional<Subgoal> run_to_exit();
  void trace_back(Subgoal exit);

  SubgoalGraph graph_;
  std::vector<std::uint32_t> regions_;  ///< For each subgoal. No way leads from one to another.
  std::vector<LandmarkDistances>
      landmark_distances_;  ///< For each subgoal. Each region has its own landmarks.

  std::uint64_t search_ = 0;
  std::optional<Goal> goal_;  ///< With none, the search spreads to all that it can reach.
  std::vector<Visit> visits_;
  std::vector<Candidate> open_;
  std::vector<Subgoal> entries_;
  std::vector<Subgoal> exits_;
  std::vector<Subgoal> turns_;
  std::vector<Cell> path_;
};

/// In cells, of a path of neighbouring cells that is not empty.
double path_length(std::span<const Cell> path);

}  // namespace zombs::levels
