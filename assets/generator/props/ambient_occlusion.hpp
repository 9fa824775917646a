#pragma once

#include <array>
#include <vector>

#include <glm/mat3x3.hpp>

#include "assets/generator/props/prop.hpp"

namespace zombs::generator::props {

/// Ambient occlusion, as the shadows that a prop casts on itself under lights from all around.
class AmbientOcclusion {
public:
  explicit AmbientOcclusion(const Prop& prop);

  /// The part of the light from a point's own side that reaches it.
  float openness(glm::vec3 position, glm::vec3 normal) const;

private:
  struct ShadowMap {
    glm::vec3 to_light;
    glm::mat3 axes;  ///< From the prop's axes to texels, with Z towards the light.
    std::vector<float> heights;

    void draw(const std::array<glm::vec3, 3>& corners);
  };

  glm::vec3 in_texels(const ShadowMap& map, glm::vec3 position) const;

  glm::vec3 centre_;
  float texel_m_;
  std::vector<ShadowMap> maps_;
};

}  // namespace zombs::generator::props
