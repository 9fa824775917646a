#pragma once

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "levels/geometry/directions.hpp"

namespace zombs::render::scene {

/// A point of view, with its perspective.
struct CameraView {
  Vec3 position{};
  Vec3 ahead{1, 0, 0};
  Vec3 above{0, 1, 0};      ///< At right angles to `ahead`.
  float half_height = 0.5;  ///< Of the picture, one metre ahead.
  float aspect = 1;
  float near_metres = 0.1F;
  float far_metres = 50;

  Vec3 right() const { return glm::cross(ahead, above); }
  /// From the world to clip space.
  glm::mat4 projection() const;
};

inline glm::mat4 CameraView::projection() const {
  const float top = half_height * near_metres;
  return glm::frustum(-top * aspect, top * aspect, -top, top, near_metres, far_metres) *
         glm::translate(glm::lookAt(Vec3(0), ahead, above), -position);
}

}  // namespace zombs::render::scene
