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

/// A block's light in parts. Lamps are switched by adding those up again, which traces no rays and
/// so is quick enough to do for every block in view at once.
struct BlockLight {
  /// How much of one lamp's light arrives at each voxel.
  struct Share {
    const Lamp* lamp = nullptr;
    std::vector<float> amounts;
  };

  Cell first_voxel{};
  Cell size{};  ///< In voxels.
  // These two leave out the lamps that have an id.
  BakedLight with_power;
  BakedLight without_power;
  std::vector<Share> shares;  ///< Of the lamps that have an id and reach the block.

  /// The sum, with the lamps as the building has them now.
  BakedLight mixed(const Architecture& building) const;
};

/// Into how many voxels each side of a cell is cut.
int voxels_per_cell(const levels::Grid& grid);

/// Bakes the cells from `first` to `last`, with the doors as they stand.
BlockLight bake_light(const Architecture& building, std::span<const DoorStatus> doors, Cell first,
                      Cell last);

}  // namespace zombs::render::scene
