#include "render/canvas/sketch.hpp"

#include <algorithm>
#include <cmath>

#include "levels/geometry/directions.hpp"

namespace zombs::render::canvas {
namespace {

/// One step of Chaikin's algorithm.
std::vector<Point> with_corners_cut(const std::vector<Point>& outline) {
  std::vector<Point> cut;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Point next = outline[(index + 1) % outline.size()];
    for (const float part : {0.25F, 0.75F}) cut.push_back(glm::mix(outline[index], next, part));
  }
  return cut;
}

}  // namespace

void Sketch::shape(Points outline, Rgba colour) const {
  fill(outline, colour);
}

void Sketch::blob(Points outline, Rgba colour) const {
  fill(with_corners_cut(with_corners_cut(outline)), colour);
}

void Sketch::box(Point min, Point max, Rgba colour) const {
  shape({min, {max.x, min.y}, max, {min.x, max.y}}, colour);
}

void Sketch::oval(Point centre, Point radii, Rgba colour) const {
  const int sides = std::clamp(static_cast<int>(3 * radii.x * scale), 10, 48);
  std::vector<Point> outline;
  for (int side = 0; side < sides; ++side) {
    const float turn = 2 * levels::pi * side / sides;
    outline.push_back(centre + Point(std::cos(turn), std::sin(turn)) * radii);
  }
  fill(std::move(outline), colour);
}

void Sketch::line(Points points, float width, Rgba colour) const {
  for (const Point* to = points.begin() + 1; to != points.end(); ++to) {
    const Point from = *(to - 1);
    const Point along = glm::normalize(*to - from) * (width / 2);
    const Point side(-along.y, along.x);
    // A little past each end, which closes the joints.
    const Point start = from - along / 2.0F;
    const Point end = *to + along / 2.0F;
    shape({start - side, end - side, end + side, start + side}, colour);
  }
}

void Sketch::fill(std::vector<Point> outline, Rgba colour) const {
  const Point right = Point(std::cos(angle), std::sin(angle)) * scale;
  for (Point& point : outline)
    point = origin + right * point.x + Point(-right.y, right.x) * point.y;
  canvas.fill(outline, colour);
}

}  // namespace zombs::render::canvas
