#pragma once

#include "assets/generator/characters/rigged_mesh.hpp"

namespace zombs::characters {

/// The square of a skin that all the locks share, in texels.
struct HairPatch {
  glm::ivec2 origin;
  int side;
};

/// Ribbons with both their sides.
RiggedMesh grow_hair(const Hair& hair, const Skeleton& skeleton, const Detail& detail,
                     const HairPatch& patch);

/// Colour and alpha of a lock, whose root is at the top of the unit square.
glm::vec4 paint_lock(const Hair& hair, glm::vec2 place);

}  // namespace zombs::characters
