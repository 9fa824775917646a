#pragma once

// Where light comes from. A plan gives only a point under each lamp; what holds it up follows from
// the room.

#include <optional>
#include <vector>

#include "levels/geometry/grid.hpp"
#include "levels/geometry/plan.hpp"

namespace zombs::render::scene {

class Architecture;

enum class Fixing {
  ceiling,  ///< Flush, or on cables if its anchor is higher.
  wall,     ///< On an arm.
  pole,     ///< On an arm at the top of a pole.
  post,     ///< Upright at knee height: a beacon.
};

struct Lamp {
  Vec3 mount{};   ///< The top of its housing.
  Vec3 anchor{};  ///< On the surface that bears it.
  Vec3 along{};   ///< The way that its tubes lie.
  Fixing fixing = Fixing::ceiling;
  levels::LampKind kind = levels::LampKind::cold;
  Vec3 colour{};
  float range = 0;
  float power = 0;
  bool is_shaded = true;  ///< Most of its light goes down.
  bool is_fire = false;
  std::optional<std::uint32_t> index;  ///< Into the plan's lamps, if it is one of them.

  Vec3 source() const { return mount - levels::direction_of(levels::level_up) * 0.22F; }
};

/// Linear, with its brightest channel at 1.
Vec3 colour_of(levels::LampKind kind);

/// The plan's lamps; if it has none, enough to see by.
std::vector<Lamp> hang_lamps(const Architecture& building);

/// The glow of each bed of embers, which lies at its anchor.
std::vector<Lamp> find_embers(const levels::Grid& grid);

}  // namespace zombs::render::scene
