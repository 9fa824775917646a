#pragma once

#include <array>

#include <glm/ext/matrix_float4x4.hpp>

#include "messages/values/values.hpp"

namespace zombs::render::world {

/// The block `Frame` of assets/shaders/frame.glsl, which says what each member means.
struct FrameUniforms {
  static constexpr std::size_t most_lights = 4;

  glm::mat4 projection{1};
  glm::mat4 unprojection{1};
  glm::mat4 torch_projection{1};
  Vec3 eye{};
  float flicker = 1;
  Vec3 torch_position{};
  float torch_power = 0;
  Vec3 torch_direction{};
  float fog_density = 0;
  Vec3 volume_scale{};
  float half_voxel = 0;
  Vec3 ambient{};
  float brightness = 1;
  Vec3 tinge{1};
  float rush = 0;
  glm::vec4 mirror_plane{};
  glm::vec2 pixel_size{};
  float hurt = 0;
  float pallor = 0;
  float view_metres = 0;
  float near_metres = 0;
  float xray_metres = 0;
  float cell_metres = 0;
  std::array<glm::vec4, most_lights> light_places{};
  std::array<glm::vec4, most_lights> light_colours{};
  std::int32_t light_count = 0;
  float gore = 1;
  glm::vec2 padding{};  ///< A block is a whole number of 16 bytes.
};

}  // namespace zombs::render::world
