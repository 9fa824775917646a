#pragma once

// Builds the field of routes that a horde shares.

#include <optional>
#include <vector>

#include "levels/geometry/level.hpp"

namespace zombs::levels {

struct NodeCost {
  Node node = 0;
  float cells = 0;
  ZOMBS_FIELDS(node, cells)
};

struct FieldQuery {
  Gait gait = Gait::walk;
  Axis up = level_up;           ///< Of a walk.
  std::vector<NodeCost> goals;  ///< Each with what it costs to end there.
  /// The ends for those who have no way to any goal.
  std::vector<NodeCost> second_bests;
  std::vector<NodeCost> crowded;  ///< What a crowd adds to the cost of crossing a node.
  std::vector<float> tolls;       ///< As in a `SearchQuery`, and so are the next two.
  SceneryStatus scenery;
  float glass_toll = 0;
  std::uint32_t hunters = 0;  ///< This and the rest are passed on to the field.
  std::optional<Vec3> ledge;
  std::optional<Vec3> foot;
  ZOMBS_FIELDS(gait, up, goals, second_bests, crowded, tolls, scenery, glass_toll, hunters, ledge,
               foot)
};

/// Dijkstra's search outwards from the goals, which can stop after any number of expansions and go
/// on later. For a walk it is the fast marching method: distances are those of straight lines at
/// any angle, so their slope does not draw a horde onto the grid's eight directions.
class FieldSearch {
public:
  explicit FieldSearch(const Level& level) : level_(level), graph_(level.graph()) {}

  void begin(FieldQuery query);

  /// Expands at most `budget` nodes, and returns how many it did.
  std::uint32_t advance(std::uint32_t budget);
  bool is_done() const { return open_.empty(); }

  /// Valid once the search is done.
  const RouteField& field() const { return field_; }

private:
  struct Visit {
    double distance = 0;
    float crowd_toll = 0;
    bool settled = false;
  };

  struct Candidate {
    double distance = 0;
    Node node = 0;

    /// Orders worse candidates first.
    bool operator<(const Candidate& other) const {
      return distance != other.distance ? distance > other.distance : node > other.node;
    }
  };

  Visit& visit_of(Node node) { return visits_[node - field_.first_node]; }
  void reach(Node node, double distance, std::uint8_t link);
  void expand(Node node);
  double distance_across(Node node, int link, double behind, double cost);
  double drop_along(Node node, int link);
  bool is_in_the_open(Node node, Cell cell) const;

  const Level& level_;
  const WalkGraph& graph_;
  FieldQuery query_;
  RouteField field_;
  std::vector<Visit> visits_;
  std::vector<Candidate> open_;
};

}  // namespace zombs::levels
