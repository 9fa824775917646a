#pragma once

#include <vector>

#include "assets/image.hpp"
#include "tools/generator/figures/baking.hpp"
#include "tools/generator/figures/rigged_mesh.hpp"

namespace zombs::figures {

/// A figure at one level of detail, ready to pose.
struct BuiltLevel {
  std::vector<RiggedMesh> meshes;  ///< One for each form.
  Image skin;
};

/// Meshes, simplifies, unwraps, weights and paints every form.
BuiltLevel build_level(const Figure& figure, int level, const Baker& baker);

}  // namespace zombs::figures
