#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>

#include "assets/generator/characters/builder/stages.hpp"

namespace zombs::generator::characters {
namespace {

RigidMove to_rigid_move(const glm::mat4& matrix) {
  const glm::quat turn = glm::quat_cast(matrix);
  return {turn, glm::quat(0, glm::vec3(matrix[3])) * turn * 0.5F};
}

RigidMove blend_moves(const PosedFrame& frame, const BoneWeights& weights) {
  const glm::quat leading = frame.moves[std::ranges::max_element(weights) - weights.begin()].turn;
  RigidMove sum;
  for (int bone = 0; bone < bone_count; ++bone) {
    if (weights[bone] == 0) continue;
    // A quaternion and its negative are the same turn. Only one of them blends the short way.
    const RigidMove& move = frame.moves[bone];
    const float weight = std::copysign(weights[bone], glm::dot(move.turn, leading));
    sum.turn += move.turn * weight;
    sum.shift += move.shift * weight;
  }
  const float length = glm::length(sum.turn);
  return {sum.turn / length, sum.shift / length};
}

}  // namespace

std::vector<PosedFrame> pose_frames(const Character& character) {
  const BoneSpaces sculpted = sculpting_bones(character.skeleton);
  std::vector<PosedFrame> frames;
  for (const Animation& animation : character.animations) {
    Skeleton skeleton = character.skeleton;
    skeleton.arms = animation.arms.value_or(skeleton.arms);
    for (int index = 0; index < animation.frames; ++index) {
      const Pose pose = pose_at(animation, static_cast<float>(index) / frame_gaps(animation));
      PosedFrame frame{fmt::format("{}{:02}", animation.name, index + 1),
                       pose_bones(skeleton, pose),
                       {},
                       character.has_floor,
                       character.scale};
      for (int bone = 0; bone < bone_count; ++bone) {
        frame.moves[bone] = to_rigid_move(frame.bones[bone] * glm::inverse(sculpted[bone]));
      }
      frames.push_back(std::move(frame));
    }
  }
  return frames;
}

assets::Md2Frame deform(const RiggedMesh& mesh, const PosedFrame& frame) {
  assets::Md2Frame keyframe{.name = frame.name};
  for (const RiggedVertex& vertex : mesh.vertices) {
    const RigidMove move = blend_moves(frame, vertex.weights);
    const glm::quat offset = move.shift * glm::conjugate(move.turn) * 2.0F;
    glm::vec3 position = move.turn * vertex.position + glm::vec3(offset.x, offset.y, offset.z);
    // Cloth and hair spread out on the floor; they do not sink through it.
    if (frame.has_floor) position.y = std::max(position.y, 0.0F);
    keyframe.positions.push_back(position * frame.scale);
    keyframe.normals.push_back(move.turn * vertex.normal);
  }
  return keyframe;
}

}  // namespace zombs::generator::characters
