#pragma once

#include <optional>
#include <span>
#include <vector>

#include "levels/geometry/grid.hpp"
#include "messages/snapshot/snapshot.hpp"

namespace zombs::levels {

/// Something solid that stays in one place: furniture, stairs, a door while it is closed, or a
/// breakable while it is whole.
struct Obstacle {
  Box box;
  std::optional<std::uint32_t> door;       ///< An index into the level's doors.
  std::optional<std::uint32_t> breakable;  ///< An index into the level's breakables.
  bool is_glass = false;
};

/// A breakable whose index is beyond the end of the list counts as broken.
inline bool is_whole(std::span<const BreakableStatus> breakables, std::uint32_t index) {
  return index < breakables.size() && !breakables[index].is_broken;
}

/// Lists each obstacle under every cell that it touches.
Buckets<Obstacle> index_obstacles(const Grid& grid, std::span<const Obstacle> obstacles);

/// Everything that is solid at one moment, with the collision queries on it. It is a cheap view:
/// make one where it is needed, with `Level::space`.
class Space {
public:
  /// Boxes that overlap by less than this only touch, so that a body can rest on a floor and slide
  /// along a wall whatever the rounding.
  static constexpr float tolerance = 0.002F;

  /// A door whose index is beyond the end of `doors` counts as open.
  Space(const Grid& grid, const Buckets<Obstacle>& obstacles, std::span<const DoorStatus> doors)
      : grid_(grid), obstacles_(obstacles), doors_(doors) {}

  /// With the props and the whole breakables of `scenery`, of which a space has none at first.
  Space with(const SceneryStatus& scenery) const {
    Space space = *this;
    space.props_ = scenery.props;
    space.breakables_ = scenery.breakables;
    return space;
  }
  Space without_props() const {
    Space space = *this;
    space.props_ = {};
    return space;
  }
  /// What stops light and sight.
  Space without_glass() const {
    Space space = *this;
    space.has_glass_ = false;
    return space;
  }
  Space without_obstacles() const;
  bool has_obstacles() const { return !obstacles_.entries.empty(); }

  bool fits(const Box& box) const;
  /// The solids that touch a box, some of them more than once.
  std::vector<Box> solids_near(const Box& box) const;

  /// How much of `distance`, which may be negative, a box can travel along one dimension. A box
  /// that is already inside an obstacle is free to leave it.
  float free_distance(const Box& box, int dimension, float distance) const;

  /// How much of `travel`, from 0 to 1, a box can go in a straight line. Meant for a few cells.
  float free_fraction(const Box& box, Vec3 travel) const;

  /// Finds a free box of `wanted`'s size that contains `seed` and is as near to `wanted` as
  /// possible. It grows out of the seed, so it is never on the far side of a wall.
  std::optional<Box> make_room(Box seed, const Box& wanted) const;

  /// The shortest move along an axis that takes a box out of the props that have run into it, and
  /// through nothing else. It is zero if the box is clear of them, or has nowhere to go.
  Vec3 way_out_of_props(const Box& box) const;
  bool has_props() const { return !props_.empty(); }

  /// Whether there is floor under all of a level walk from `feet`.
  bool has_floor(Vec3 feet, Vec3 way, Axis up) const;

  std::optional<Contact> trace(const Line& line) const;
  bool is_clear(Vec3 from, Vec3 to) const { return !trace({from, to}); }
  bool is_in_sight(Vec3 from, Vec3 to) const { return without_glass().is_clear(from, to); }

private:
  template <class Test>
  bool any_solid_in(Cell cell, Test&& test) const;
  template <class Test>
  bool any_solid_near(const Box& box, Test&& test) const;

  const Grid& grid_;
  const Buckets<Obstacle>& obstacles_;
  std::span<const DoorStatus> doors_;
  std::span<const BreakableStatus> breakables_;
  std::span<const PropStatus> props_;
  bool has_glass_ = true;
};

}  // namespace zombs::levels
