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

  void update(const SceneryStatus& scenery);

  const levels::Level& level() const { return level_; }
  /// The level's cells, in which a breakable wall is solid while it is whole. So it is built,
  /// dressed and lit like the wall about it.
  const levels::Grid& grid() const { return grid_; }
  const SceneryStatus& scenery() const { return scenery_; }
  const std::vector<Lamp>& lamps() const { return lamps_; }
  /// What still smoulders on burnt floors.
  const std::vector<Lamp>& embers() const { return embers_; }
  const Atmosphere& atmosphere() const { return atmosphere_; }

  /// `on`, `flickering` or `off`, if the scenery were as given.
  LampState light_of(const Lamp& lamp, const SceneryStatus& scenery) const;
  LampState light_of(const Lamp& lamp) const { return light_of(lamp, scenery_); }

  /// Walls, lintels, jambs, glass and closed doors, without the furniture.
  levels::Space fabric(std::span<const DoorStatus> doors) const {
    return levels::Space(grid(), fittings_, doors).with(scenery_).without_props();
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
  levels::Grid grid_;
  SceneryStatus scenery_;
  Buckets<levels::Obstacle> fittings_;
  std::vector<Lamp> lamps_;
  std::vector<Lamp> embers_;
  Atmosphere atmosphere_;
  float main_floor_ = 0;  ///< The height at which the first player starts.
};

}  // namespace zombs::render::scene
