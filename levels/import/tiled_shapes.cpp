#include <algorithm>
#include <cmath>

#include "levels/geometry/directions.hpp"
#include "levels/import/tiled_conversion.hpp"

namespace zombs::editing::tiled {
namespace {

struct Extent {
  glm::dvec2 low;
  glm::dvec2 high;

  glm::dvec2 middle() const { return (low + high) / 2.0; }
};

Extent extent_of(const std::vector<glm::dvec2>& points) {
  Extent extent{points.front(), points.front()};
  for (const glm::dvec2 point : points) {
    extent = {glm::min(extent.low, point), glm::max(extent.high, point)};
  }
  return extent;
}

glm::dvec2 clockwise(glm::dvec2 point, double degrees) {
  const float angle = levels::radians(static_cast<float>(std::remainder(degrees, 360)));
  return point * double{levels::cosine(angle)} +
         glm::dvec2(-point.y, point.x) * double{levels::sine(angle)};
}

/// In pixels from the object's position, before it is turned.
glm::dvec2 own_middle(const TiledObject& object) {
  if (!object.points.empty()) return extent_of(object.points).middle();
  if (!object.tile) return object.size / 2.0;
  const TiledTile& tile = *object.tile;
  // A tile that is stretched has its offset stretched too.
  const bool has_size = tile.size.x >= 1 && tile.size.y >= 1;
  const glm::dvec2 scale = has_size ? object.size / tile.size : glm::dvec2(1);
  return (0.5 - tile.anchor) * object.size + tile.offset * scale;
}

glm::dvec2 on_map(glm::dvec2 own, const TiledObject& object, const TiledLayer& layer,
                  const TiledMap& map) {
  return (layer.offset + object.position + clockwise(own, object.degrees)) / map.tile_size;
}

std::vector<glm::ivec2> cells_along(const std::vector<glm::dvec2>& corners) {
  std::vector<glm::ivec2> cells;
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const glm::dvec2 stretch = corners[i] - corners[i - 1];
    const int steps = static_cast<int>(std::ceil(2 * glm::length(stretch)));
    for (int step = 0; step < steps; ++step) {
      cells.push_back(cell_of(corners[i - 1] + stretch * ((step + 0.5) / steps)));
    }
  }
  return cells;
}

std::vector<glm::ivec2> cells_inside(const std::vector<glm::dvec2>& corners) {
  const Extent extent = extent_of(corners);
  std::vector<glm::ivec2> cells;
  std::vector<int> crossings;
  for (int row = cell_of(extent.low).y; row <= cell_of(extent.high).y; ++row) {
    const double y = row + 0.5;
    crossings.clear();
    glm::dvec2 from = corners.back();
    for (const glm::dvec2 to : corners) {
      if ((from.y < y) != (to.y < y)) {
        const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        crossings.push_back(cell_of({x + 0.5, y}).x);
      }
      from = to;
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
      for (int x = crossings[i - 1]; x < crossings[i]; ++x) cells.emplace_back(x, row);
    }
  }
  return cells;
}

}  // namespace

glm::dvec2 middle_of(const TiledObject& object, const TiledLayer& layer, const TiledMap& map) {
  return on_map(own_middle(object), object, layer, map);
}

Outline outline_of(const TiledObject& object, const TiledLayer& layer, const TiledMap& map) {
  constexpr int degrees_per_side = 10;
  Outline outline{object.points, object.shape != TiledObject::Shape::polyline};
  if (object.points.empty()) {
    const glm::dvec2 middle = own_middle(object);
    const glm::dvec2 half = glm::max(glm::abs(object.size), map.tile_size) / 2.0;
    if (object.shape == TiledObject::Shape::ellipse) {
      for (int degrees = 0; degrees < 360; degrees += degrees_per_side) {
        outline.corners.push_back(middle + half * clockwise({1, 0}, degrees));
      }
    } else {
      const glm::dvec2 other_half(half.x, -half.y);
      outline.corners = {middle - half, middle + other_half, middle + half, middle - other_half};
    }
  }
  // The sine's error must not decide about a cell whose middle lies just on an edge.
  constexpr double steps_per_tile = 1024;
  for (glm::dvec2& corner : outline.corners) {
    corner = glm::round(on_map(corner, object, layer, map) * steps_per_tile) / steps_per_tile;
  }
  return outline;
}

double cost_of(const Outline& outline) {
  const Extent extent = extent_of(outline.corners);
  const glm::dvec2 size = extent.high - extent.low + 2.0;
  const auto corners = static_cast<double>(outline.corners.size());
  return outline.is_closed ? size.y * (size.x + corners) : 2 * (size.x + size.y) * corners;
}

std::vector<glm::ivec2> cells_under(const Outline& outline) {
  std::vector<glm::ivec2> cells =
      outline.is_closed ? cells_inside(outline.corners) : cells_along(outline.corners);
  if (cells.empty()) cells.push_back(cell_of(extent_of(outline.corners).middle()));
  return cells;
}

glm::ivec2 cell_of(glm::dvec2 point) {
  constexpr double farthest = 1 << 28;
  return glm::clamp(glm::floor(point), -farthest, farthest);
}

}  // namespace zombs::editing::tiled
