#include "render/scene/view/lens.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace zombs {

glm::mat4 Lens::projection() const {
  const float top = half_height * near_metres;
  return glm::frustum(-top * aspect, top * aspect, -top, top, near_metres, far_metres) *
         glm::translate(glm::lookAt(Vec3(0), ahead, above), -position);
}

}  // namespace zombs
