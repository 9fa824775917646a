#pragma once

#include <string>
#include <vector>

#include <glm/ext/quaternion_float.hpp>

#include "assets/generator/characters/rigged_mesh.hpp"
#include "assets/loaders/md2.hpp"

namespace zombs::characters {

/// A rigid move as a dual quaternion. A blend of these is still rigid, where a blend of matrices
/// would pinch a raised shoulder to a point.
struct RigidMove {
  glm::quat turn{0, 0, 0, 0};
  glm::quat shift{0, 0, 0, 0};
};

struct PosedFrame {
  std::string name;
  BoneSpaces bones;
  std::array<RigidMove, bone_count> moves;  ///< From the sculpting pose.
  bool has_floor = true;
  float scale = 1;
};

/// Every frame of every clip, in order.
std::vector<PosedFrame> pose_frames(const Character& character);

Md2Frame deform(const RiggedMesh& mesh, const PosedFrame& frame);

}  // namespace zombs::characters
