#include "render/effects/debug_lines.hpp"

#include <cmath>

#include <glm/ext/vector_bool3.hpp>

namespace zombs::render::effects {

void DebugLines::add(const levels::Line& line, Vec3 colour) {
  ends_.push_back({line.from, colour});
  ends_.push_back({line.to, colour});
}

void DebugLines::add(const levels::Box& box, Vec3 colour) {
  const auto corner = [&](int bits) {
    return glm::mix(box.min, box.max,
                    glm::bvec3((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0));
  };
  for (int low = 0; low < 8; ++low) {
    for (const int bit : {1, 2, 4}) {
      if ((low & bit) == 0) add(levels::Line{corner(low), corner(low | bit)}, colour);
    }
  }
}

void DebugLines::add(const levels::Sphere& sphere, Vec3 colour) {
  const int sides = sphere.radius > 1 ? 48 : 16;
  for (int dimension = 0; dimension < 3; ++dimension) {
    const auto corner = [&](int side) {
      Vec3 point = sphere.centre;
      point[dimension] += sphere.radius * std::cos(2 * levels::pi * side / sides);
      point[(dimension + 1) % 3] += sphere.radius * std::sin(2 * levels::pi * side / sides);
      return point;
    };
    for (int side = 0; side < sides; ++side)
      add(levels::Line{corner(side), corner(side + 1)}, colour);
  }
}

}  // namespace zombs::render::effects
