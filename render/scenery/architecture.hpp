#pragma once

#include <vector>

#include "levels/level.hpp"

namespace zombs {

struct Lamp {
  Vec3 mount{};  ///< On the ceiling.
  Vec3 along{};  ///< The way that its tubes lie.
  LampKind kind = LampKind::cold;
  float range = 0;
  float power = 0;

  Vec3 source() const { return mount - direction_of(level_up) * 0.22F; }
};

/// Linear, with its brightest channel at 1.
Vec3 colour_of(LampKind kind);

struct Atmosphere {
  Vec3 ambient{};
  float fog_density = 0;  ///< Halvings of light in a metre.
  float view_metres = 0;
  bool is_bright = false;  ///< Mostly arena: lit all round, with no lamps and no torch.
};

/// What follows from a level for the eye, though the rules know nothing of it: where lamps hang,
/// the lintels over doors, how thick the air is.
class Architecture {
public:
  explicit Architecture(const Level& level);

  const Level& level() const { return level_; }
  const Grid& grid() const { return level_.grid(); }
  /// The plan's; if it has none, enough to see by.
  const std::vector<Lamp>& lamps() const { return lamps_; }
  const Atmosphere& atmosphere() const { return atmosphere_; }

  /// Walls, lintels, jambs and closed doors, without the furniture.
  Space fabric(std::span<const DoorStatus> doors) const { return {grid(), fittings_, doors}; }

  /// The last open cell on the way from `cell`.
  Cell last_open(Cell cell, Axis way) const;
  /// Where the way from `point` meets the first solid cell.
  Vec3 surface_from(Vec3 point, Axis way) const;
  /// Whether a door hangs in this cell or under it.
  bool is_doorway(Cell cell) const;

  /// The height of a doorway's opening.
  static float headroom_of(const Doorway& doorway);

private:
  Lamp hang_lamp(Vec3 under, LampKind kind) const;
  void hang_lamps_by_rule();

  const Level& level_;
  Buckets<Obstacle> fittings_;
  std::vector<Lamp> lamps_;
  Atmosphere atmosphere_;
};

}  // namespace zombs
