#pragma once

#include <span>
#include <vector>

#include "levels/geometry/grid.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::bench {

/// Another library's crowd, which hunts the nearest player as walkers do.
class CrowdPeer {
public:
  virtual ~CrowdPeer() = default;

  /// Puts a new crowd on the floor of a grid of one layer.
  virtual void begin(const levels::Grid& grid, const Rules& rules,
                     std::span<const Vec3> places) = 0;
  virtual void step(std::span<const Vec3> players) = 0;
  virtual std::vector<Vec3> places() = 0;
};

}  // namespace zombs::bench
