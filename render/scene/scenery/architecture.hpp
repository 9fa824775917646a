#pragma once

#include <vector>

#include "levels/geometry/level.hpp"
#include "render/scene/scenery/lamps.hpp"

namespace zombs::render::scene {

inline constexpr std::array wall_sides{Axis::plus_x, Axis::minus_x, Axis::plus_z, Axis::minus_z};

struct Atmosphere {
  Vec3 ambient{};
  float fog_density = 0;  ///< Halvings of light in a metre.
  float view_metres = 0;
  bool is_bright = false;  ///< Mostly arena: lit all round, with no lamps and no torch.
  bool has_sky = false;
  Vec3 tint{1};  ///< Of all the light that is baked. `ambient` has it already.
};

/// The visual features that are derived from a level and that the rules ignore: where lamps hang,
/// the lintels over doors, how thick the air is.
class Architecture {
public:
  explicit Architecture(const levels::Level& level);

  const levels::Level& level() const { return level_; }
  const levels::Grid& grid() const { return level_.grid(); }
  const std::vector<Lamp>& lamps() const { return lamps_; }
  /// What still smoulders on burnt floors.
  const std::vector<Lamp>& embers() const { return embers_; }
  const Atmosphere& atmosphere() const { return atmosphere_; }

  /// Walls, lintels, jambs and closed doors, without the furniture.
  levels::Space fabric(std::span<const DoorStatus> doors) const {
    return {grid(), fittings_, doors};
  }

  /// The last open cell on the way from `cell`.
  Cell last_open(Cell cell, Axis way) const;
  /// Where the way from `point` meets the first solid cell.
  Vec3 surface_from(Vec3 point, Axis way) const;
  /// Whether an open cell has a wall, floor or ceiling on this side. The sky has none at the edge
  /// of the grid.
  bool has_face(Cell cell, Axis side) const {
    const Cell next = cell + levels::step_of(side);
    return grid().contains(next) ? grid().is_solid(next) : grid().fill(cell) != levels::Fill::sky;
  }
  bool is_under_sky(Vec3 point) const;
  /// The height from floor to ceiling through an open cell.
  float height_through(Cell cell) const;
  /// The height at which the walls round an open cell have their skirting.
  float foot_of_walls(Cell cell) const;
  /// Whether an open cell is in a hall: an office so tall that it has a glass roof.
  bool is_in_hall(Cell cell) const;
  /// Whether a hall has glass, and no panels, over this point.
  static bool is_glazed(Vec3 point);
  /// Whether a door hangs in this cell or under it.
  bool is_doorway(Cell cell) const;

  /// The height of a doorway's opening.
  static float headroom_of(const levels::Doorway& doorway);

private:
  const levels::Level& level_;
  Buckets<levels::Obstacle> fittings_;
  std::vector<Lamp> lamps_;
  std::vector<Lamp> embers_;
  Atmosphere atmosphere_;
  float main_floor_ = 0;  ///< The height at which the first player starts.
};

}  // namespace zombs::render::scene
