#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "levels/geometry/space.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::levels {

/// A face of an open cell against a solid one: a place to stand, with one of the six up axes.
using Node = std::uint32_t;

/// Every place where a body can stand, and the steps between them. Nodes of one up are numbered
/// like the cells, so a step is a constant offset and a node's links are a 16-bit mask.
class WalkGraph {
public:
  /// Links 0 to 3 go straight and 4 to 7 diagonally, on one surface. Links 8 to 11 go up onto a
  /// wall ahead, and 12 to 15 down over an edge.
  static constexpr int link_count = 16;
  static constexpr std::uint8_t no_link = 0xff;

  struct Link {
    Cell step{};
    Axis up{};              ///< At the far end.
    std::int32_t offset{};  ///< To the node at the far end.
    std::uint8_t back{};    ///< The link that returns from there.
    double length_cells{};
  };

  /// `space` should have its doors open, and no props or breakables: a search minds those itself.
  WalkGraph(const Grid& grid, const Space& space, const BodyRules& body);

  Node node(Cell cell, Axis up) const { return first_node(up) + grid_.index_of(cell); }
  Node first_node(Axis up) const { return static_cast<Node>(up) * grid_.cell_count(); }
  Axis up_of(Node node) const { return static_cast<Axis>(node / grid_.cell_count()); }
  Cell cell_of(Node node) const {
    return grid_.cell_of(static_cast<int>(node % grid_.cell_count()));
  }
  Vec3 position_of(Node node) const { return grid_.floor_of(cell_of(node), up_of(node)); }

  /// How far a body can be from the middle of a cell, and stay clear of the cells beside it.
  float leeway() const { return std::max(0.0F, grid_.cell_metres() / 2 - 1.1F * body_.radius); }

  bool can_stand(Cell cell, Axis up) const {
    return grid_.contains(cell) && standing_[node(cell, up)];
  }

  /// The same, unless a prop or a breakable is there.
  bool has_room(Cell cell, Axis up, const SceneryStatus& scenery) const;

  /// Bit `i` is set if link `i` leads somewhere from this node.
  unsigned links_from(Node node, Gait gait) const {
    return masks_[node] & (gait == Gait::walk ? 0xffU : 0xffffU);
  }
  const Link& link(Axis up, int index) const { return links_[static_cast<int>(up)][index]; }

  /// The connected walkable regions of the level, the largest first.
  std::vector<std::vector<Node>> regions() const;

  /// Whether one can walk from a node to at least this many, itself included.
  bool reaches_at_least(Node start, std::size_t count) const;

  /// The node under a body's feet. If furniture covers that, it is the nearest node that the body
  /// can walk straight to or, failing that, see.
  std::optional<Node> locate(Vec3 feet, Axis up, const SceneryStatus& scenery = {}) const;

  /// Whether a body can walk from `feet` to above or below `target` in a straight line.
  bool is_straight_walk(Vec3 feet, Vec3 target, Axis up, const SceneryStatus& scenery = {}) const {
    return space_.with(scenery).free_fraction(body_at(feet, up), flattened(target - feet, up)) == 1;
  }

  /// The same, for one who will break any glass that is in the way.
  bool is_straight_charge(Vec3 feet, Vec3 target, Axis up, const SceneryStatus& scenery) const {
    const Space space = space_.with(scenery).without_glass();
    return space.free_fraction(body_at(feet, up), flattened(target - feet, up)) == 1;
  }

  /// Whether a solid prop is so near to a cell that it may block a link from there.
  bool is_near_prop(Cell cell, const SceneryStatus& scenery) const;
  /// Whether a link from a node is free of props.
  bool is_link_free(Cell cell, Axis up, const Link& step, const SceneryStatus& scenery) const;

private:
  Box body_at(Vec3 feet, Axis up) const {
    return Box::standing(feet, up, body_.radius, body_.height);
  }
  void lay_out_links();
  bool is_passable(Cell cell, Axis up, int index) const;
  void cut(Node node);
  bool is_hemmed_in(Node node) const;
  void drop_pockets();

  const Grid& grid_;
  Space space_;
  BodyRules body_;
  std::array<std::array<Link, link_count>, all_axes.size()> links_{};
  std::vector<bool> standing_;
  std::vector<std::uint16_t> masks_;
};

}  // namespace zombs::levels
