#pragma once

#include <vector>

#include "assets/generator/characters/baking.hpp"
#include "assets/generator/characters/rigged_mesh.hpp"
#include "assets/loaders/image.hpp"

namespace zombs::characters {

/// A character at one level of detail, ready to pose.
struct BuiltLevel {
  std::vector<RiggedMesh> meshes;  ///< One for each form.
  Image skin;
};

/// Meshes, simplifies, unwraps, weights and paints every form.
BuiltLevel build_level(const Character& character, int level, const Baker& baker);

}  // namespace zombs::characters
