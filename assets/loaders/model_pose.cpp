#include <algorithm>
#include <cmath>

#include <glm/gtc/quaternion.hpp>

#include "assets/loaders/model.hpp"

namespace zombs::assets {
namespace {

/// A looping clip has one more gap between frames than another: from its last to its first.
int frame_gaps(const Clip& clip) {
  return clip.loops ? clip.frame_count : clip.frame_count - 1;
}

Joint mix_joints(const Joint& from, const Joint& to, float amount) {
  return {glm::mix(from.position, to.position, amount),
          glm::slerp(from.rotation, to.rotation, amount)};
}

glm::mat4 joint_matrix(const Layer& layer, const LayerPose& pose) {
  const auto sample = [&](const FrameBlend& blend) {
    return mix_joints(layer.joints[blend.from], layer.joints[blend.to], blend.amount);
  };
  const Joint joint = mix_joints(sample(pose.playing), sample(pose.fading), pose.fading_weight);
  glm::mat4 matrix = glm::mat4_cast(glm::normalize(joint.rotation));
  matrix[3] = glm::vec4(joint.position, 1);
  return matrix;
}

}  // namespace

float Clip::seconds() const {
  return std::max(frame_gaps(*this), 1) / frames_per_second;
}

int level_at(const Model& model, float distance_metres) {
  int level = static_cast<int>(model.levels.size()) - 1;
  while (level > 0 && distance_metres < model.levels[level].from_metres) --level;
  return level;
}

FrameBlend sample_clip(const Clip& clip, float phase) {
  if (!std::isfinite(phase)) phase = 0;
  const float within = clip.loops ? phase - std::floor(phase) : std::clamp(phase, 0.0F, 1.0F);
  const float position = within * frame_gaps(clip);
  const int last = clip.frame_count - 1;
  const int from = std::min(static_cast<int>(position), last);
  const int to = clip.loops ? (from + 1) % clip.frame_count : std::min(from + 1, last);
  return {clip.first_frame + from, clip.first_frame + to, position - from};
}

glm::mat4 place_layer(const Model& model, int layer, std::span<const LayerPose> poses) {
  glm::mat4 placement(1);
  for (; model.layers[layer].parent >= 0; layer = model.layers[layer].parent) {
    const Layer& child = model.layers[layer];
    placement = joint_matrix(child, poses[child.parent]) *
                glm::inverse(joint_matrix(child, poses[layer])) * placement;
  }
  return placement;
}

}  // namespace zombs::assets
