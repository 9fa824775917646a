#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "levels/geometry/level.hpp"

namespace zombs::levels {

struct SearchQuery {
  Node start = 0;
  std::optional<Node> goal;  ///< With none, the search spreads to all that it can reach.
  Gait gait = Gait::walk;
  /// For each door, what passing it adds to a route, in cells; `barred` if it cannot be passed.
  std::vector<float> tolls;
  std::vector<Node> more_starts;
  SceneryStatus scenery;      ///< Its solid props and whole breakables bar the way.
  float glass_toll = barred;  ///< For a fragile pane.
  ZOMBS_FIELDS(start, goal, gait, tolls, more_starts, scenery, glass_toll)
  ZOMBS_OPTIONAL(scenery, glass_toll)

  static constexpr float barred = -1;
};

std::vector<float> door_tolls(std::span<const DoorStatus> doors, std::span<const Item> keys,
                              const DoorRules& rules);

/// What a door or a breakable in a cell adds to a route, or `barred`.
float toll_at(const Level& level, Cell cell, std::span<const float> door_tolls,
              const SceneryStatus& scenery, float glass_toll);

/// A* over the walk graph, which can stop after any number of expansions and go on later. It keeps
/// its memory from one search to the next.
class Search {
public:
  static constexpr std::uint32_t unlimited = std::numeric_limits<std::uint32_t>::max();

  explicit Search(const Level& level) : level_(level), graph_(level.graph()) {}

  void begin(SearchQuery query);

  /// Expands at most `budget` nodes, and returns how many it did.
  std::uint32_t advance(std::uint32_t budget);
  bool is_done() const { return open_.empty(); }

  // The results, which are valid once the search is done.

  /// The length in cells of the best way to a node, with its tolls, if the search got there.
  std::optional<double> distance_to(Node node) const;
  /// From the start to `node`, with both. Empty if the search did not get there.
  std::vector<Node> path_to(Node node) const;

private:
  struct Visit {
    double distance = 0;
    /// The search that wrote this. For any other, the entry is unvisited.
    std::uint32_t search = 0;
    std::uint8_t link_back = WalkGraph::no_link;
    bool settled = false;
  };

  struct Candidate {
    double estimate = 0;
    float remaining = 0;
    Node node = 0;

    /// Orders worse candidates first. A tie goes to the one nearer the goal, which saves expansions
    /// on open floors.
    bool operator<(const Candidate& other) const {
      if (estimate != other.estimate) return estimate > other.estimate;
      return remaining != other.remaining ? remaining > other.remaining : node > other.node;
    }
  };

  const Visit* settled_visit(Node node) const;
  void reach(Node node, Cell cell, double distance, std::uint8_t link_back);
  void expand(Node node);

  const Level& level_;
  const WalkGraph& graph_;
  SearchQuery query_;
  Cell goal_cell_{};
  Node first_node_ = 0;
  std::uint32_t search_ = 0;
  std::vector<Visit> visits_;
  std::vector<Candidate> open_;
};

}  // namespace zombs::levels
