#include "levels/physics/sight.hpp"

#include <optional>

namespace zombs::levels {

bool ViewCone::shows(const Box& box, const Space& space) const {
  // A box that reaches into a wall must not be seen by looking at the far side of that wall, so
  // only furniture and doors can stand for it.
  const Space walls = space.without_obstacles();
  const auto is_visible = [&](Vec3 point) {
    const float distance = glm::distance(eyes, point);
    if (distance > range || glm::dot(point - eyes, direction) < least_cosine * distance)
      return false;
    const Line line{eyes, point};
    const std::optional<Contact> hit = space.trace(line);
    if (!hit) return true;
    const Box spot = Box::around(line.at(hit->fraction), Vec3(Space::tolerance));
    return overlap(box, spot) && walls.is_clear(eyes, point);
  };
  const Vec3 gaze = eyes + direction * glm::distance(eyes, box.centre());
  const Box core = box.grown(-box.half_size() / 8.0F);
  return is_visible(box.centre()) || is_visible(glm::clamp(gaze, core.min, core.max));
}

}  // namespace zombs::levels
