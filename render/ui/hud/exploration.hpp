#pragma once

#include <vector>

#include "levels/geometry/level.hpp"
#include "messages/snapshot/seen_floor.hpp"

namespace zombs::render::ui {

/// What the player has seen of one floor, which is all that his maps show.
class Exploration {
public:
  static constexpr int reach_cells = 9;

  Exploration(const levels::Level& level, std::uint32_t floor);

  /// Adds the open cells within reach that a way leads to without turning back towards `eyes` or
  /// passing a shut door, and the pickups within reach that are in plain view.
  void look_round(Vec3 eyes, const WorldSnapshot& world);

  /// Adds what was seen before, if that was of this floor.
  void recall(const SeenFloor& earlier);

  const SeenFloor& seen() const { return seen_; }
  bool has_seen(Cell cell) const;
  /// Whether he has seen any cell above or below `cell`, or that one.
  bool has_seen_column(Cell cell) const;
  /// It goes by place, so a pickup that is laid out again after a death is still known.
  bool has_seen(const PickupStatus& pickup) const;
  /// Round all the cells that were seen.
  const std::optional<levels::Box>& bounds() const { return bounds_; }

private:
  void flood_from(Cell origin, const WorldSnapshot& world);
  void add(Cell cell);

  const levels::Level* level_;
  SeenFloor seen_;
  std::vector<bool> is_seen_;  ///< For each cell.
  std::optional<levels::Box> bounds_;
};

}  // namespace zombs::render::ui
