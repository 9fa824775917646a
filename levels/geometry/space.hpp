#pragma once

#include <optional>
#include <span>

#include "levels/geometry/grid.hpp"
#include "messages/snapshot/snapshot.hpp"

namespace zombs::levels {

/// Something solid that is smaller than a cell: furniture, stairs, or a door while it is closed.
struct Obstacle {
  Box box;
  std::optional<std::uint32_t> door;  ///< An index into the level's doors.
};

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

  Space without_obstacles() const;
  bool has_obstacles() const { return !obstacles_.entries.empty(); }

  bool fits(const Box& box) const;

  /// How much of `distance`, which may be negative, a box can travel along one dimension. A box
  /// that is already inside an obstacle is free to leave it.
  float free_distance(const Box& box, int dimension, float distance) const;

  /// How much of `travel`, from 0 to 1, a box can go in a straight line. Meant for a few cells.
  float free_fraction(const Box& box, Vec3 travel) const;

  /// Finds a free box of `wanted`'s size that contains `seed` and is as near to `wanted` as
  /// possible. It grows out of the seed, so it is never on the far side of a wall.
  std::optional<Box> make_room(Box seed, const Box& wanted) const;

  /// Whether there is floor under all of a level walk from `feet`.
  bool has_floor(Vec3 feet, Vec3 way, Axis up) const;

  std::optional<Contact> trace(const Line& line) const;
  bool is_clear(Vec3 from, Vec3 to) const { return !trace({from, to}); }

private:
  template <class Test>
  bool any_solid_in(Cell cell, Test&& test) const;
  template <class Test>
  bool any_solid_near(const Box& box, Test&& test) const;

  const Grid& grid_;
  const Buckets<Obstacle>& obstacles_;
  std::span<const DoorStatus> doors_;
};

}  // namespace zombs::levels
