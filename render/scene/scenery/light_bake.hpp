#pragma once

#include <vector>

#include <glm/ext/vector_uint4_sized.hpp>

#include "render/scene/scenery/architecture.hpp"

namespace zombs::render::scene {

/// The lamps' light at the middles of a block of voxels, x first, then y. Voxels inside walls are
/// black: so light cannot be filtered through a wall, and corners fall dark.
struct BakedLight {
  /// The root of a quarter of the light, and in alpha how open the place is.
  std::vector<glm::u8vec4> light;
  /// The mean direction to the lamps, and in alpha the part of their light that flickers.
  std::vector<glm::u8vec4> direction;
};

/// Into how many voxels each side of a cell is cut.
int voxels_per_cell(const levels::Grid& grid);

/// Bakes the cells from `first` to `last`, with the doors as they stand.
BakedLight bake_light(const Architecture& building, std::span<const DoorStatus> doors, Cell first,
                      Cell last);

}  // namespace zombs::render::scene
