#include "assets/generator/modelling/charts.hpp"

#include <array>
#include <map>
#include <numeric>
#include <stdexcept>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <stb/stb_rect_pack.h>

namespace zombs::generator {
namespace {

using FlatTriangle = std::array<glm::vec2, 3>;

/// Whether all of `other` lies outside one of `triangle`'s edges. Touching counts as outside.
bool lies_beyond_an_edge(const FlatTriangle& triangle, const FlatTriangle& other) {
  for (int edge = 0; edge < 3; ++edge) {
    const glm::vec2 along = triangle[(edge + 1) % 3] - triangle[edge];
    const auto is_outside = [&](glm::vec2 point) {
      const glm::vec2 offset = point - triangle[edge];
      return along.x * offset.y - along.y * offset.x < 1e-7F;
    };
    if (std::ranges::all_of(other, is_outside)) return true;
  }
  return false;
}

/// For each corner, the triangle across the edge that starts there, or -1.
std::vector<int> find_neighbours(const TriangleMesh& mesh) {
  const auto edge_from = [&](int corner) {
    return std::pair(mesh.indices[corner], mesh.indices[corner / 3 * 3 + (corner + 1) % 3]);
  };
  std::map<std::pair<std::uint32_t, std::uint32_t>, int> owners;
  for (int corner = 0; corner < std::ssize(mesh.indices); ++corner) {
    owners[edge_from(corner)] = corner / 3;
  }
  std::vector<int> neighbours;
  for (int corner = 0; corner < std::ssize(mesh.indices); ++corner) {
    const auto [start, end] = edge_from(corner);
    const auto owner = owners.find({end, start});
    neighbours.push_back(owner == owners.end() ? -1 : owner->second);
  }
  return neighbours;
}

glm::vec3 nearest_axis(glm::vec3 direction) {
  const glm::vec3 lengths = glm::abs(direction);
  const int longer = lengths.x >= lengths.y ? 0 : 1;
  const int longest = lengths[longer] >= lengths.z ? longer : 2;
  glm::vec3 axis(0);
  axis[longest] = direction[longest] < 0 ? -1 : 1;
  return axis;
}

Chart grow_chart(const TriangleMesh& mesh, const std::vector<int>& neighbours, int seed,
                 std::vector<bool>& taken) {
  // A triangle seen more nearly edge-on than this would get too few texels.
  constexpr float least_facing = 0.38F;
  const glm::vec3 axis = nearest_axis(area_vector(mesh, seed));
  const glm::vec3 across(axis.y, axis.z, axis.x);
  const glm::vec3 upward = glm::cross(axis, across);
  Chart chart;
  std::vector<FlatTriangle> laid;
  const auto try_to_lay = [&](int triangle) {
    FlatTriangle flat;
    for (int corner = 0; corner < 3; ++corner) {
      const glm::vec3 position = mesh.positions[mesh.indices[triangle * 3 + corner]];
      flat[corner] = {glm::dot(position, across), glm::dot(position, upward)};
    }
    for (const FlatTriangle& other : laid) {
      if (!lies_beyond_an_edge(flat, other) && !lies_beyond_an_edge(other, flat)) return;
    }
    taken[triangle] = true;
    laid.push_back(flat);
    chart.triangles.push_back(triangle);
    chart.corners.insert(chart.corners.end(), flat.begin(), flat.end());
  };
  try_to_lay(seed);
  for (std::size_t corner = 0; corner < chart.corners.size(); ++corner) {
    const int next = neighbours[chart.triangles[corner / 3] * 3 + corner % 3];
    if (next < 0 || taken[next]) continue;
    const glm::vec3 area = area_vector(mesh, next);
    if (glm::dot(area, axis) > least_facing * glm::length(area)) try_to_lay(next);
  }
  return chart;
}

Chart turned_and_scaled(Chart chart, float degrees, float scale) {
  const glm::vec2 turn(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
  glm::vec2 low(std::numeric_limits<float>::max());
  glm::vec2 high = -low;
  for (glm::vec2& corner : chart.corners) {
    corner = scale * (corner.x * turn + corner.y * glm::vec2(-turn.y, turn.x));
    low = glm::min(low, corner);
    high = glm::max(high, corner);
  }
  for (glm::vec2& corner : chart.corners) corner -= low;
  chart.size = high - low;
  return chart;
}

/// Turned to fit the smallest rectangle, and to lie flat, which suits the packer.
Chart tightest_fit(const Chart& chart, float scale) {
  const auto cost = [](glm::vec2 size) { return size.x * size.y * (size.y > size.x ? 2 : 1); };
  Chart best = turned_and_scaled(chart, 0, scale);
  for (int degrees = 5; degrees < 180; degrees += 5) {
    Chart turned = turned_and_scaled(chart, degrees, scale);
    if (cost(turned.size) < cost(best.size)) best = std::move(turned);
  }
  return best;
}

}  // namespace

std::vector<Chart> cut_into_charts(const TriangleMesh& mesh, float magnification) {
  const std::vector<int> neighbours = find_neighbours(mesh);
  std::vector<int> seeds(mesh.indices.size() / 3);
  std::iota(seeds.begin(), seeds.end(), 0);
  // The front and back come first, so that seams run down the sides, where they show least.
  std::ranges::stable_sort(seeds, std::greater(), [&](int triangle) {
    const glm::vec3 area = area_vector(mesh, triangle);
    return std::pair(nearest_axis(area).x != 0, glm::length(area));
  });
  std::vector<Chart> charts;
  std::vector<bool> taken(seeds.size());
  for (const int seed : seeds) {
    if (taken[seed]) continue;
    charts.push_back(tightest_fit(grow_chart(mesh, neighbours, seed, taken), magnification));
  }
  return charts;
}

AtlasLayout pack_atlas(std::span<const glm::vec2> sizes, int side, int gutter) {
  float area = 0;
  for (const glm::vec2 size : sizes) area += size.x * size.y;
  std::vector<stbrp_node> nodes(side);
  AtlasLayout layout{.texels_per_unit = side / std::sqrt(area)};
  while (layout.texels_per_unit > 1) {
    std::vector<stbrp_rect> boxes;
    for (const glm::vec2 size : sizes) {
      const glm::ivec2 texels = glm::ivec2(glm::ceil(size * layout.texels_per_unit)) + 2 * gutter;
      boxes.push_back({.w = texels.x, .h = texels.y});
    }
    stbrp_context packer;
    stbrp_init_target(&packer, side, side, nodes.data(), side);
    if (stbrp_pack_rects(&packer, boxes.data(), static_cast<int>(boxes.size())) != 0) {
      for (const stbrp_rect& box : boxes)
        layout.origins.emplace_back(box.x + gutter, box.y + gutter);
      return layout;
    }
    layout.texels_per_unit *= 0.98F;
  }
  throw std::length_error("too many charts for the size of the skin");
}

}  // namespace zombs::generator
