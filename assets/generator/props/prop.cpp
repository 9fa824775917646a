#include "assets/generator/props/prop.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

#include <glm/common.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/quaternion_trigonometric.hpp>
#include <glm/geometric.hpp>

#include "assets/generator/modelling/noise.hpp"

namespace zombs::generator::props {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;

/// The point `step` of `steps` round the Y axis, anticlockwise from above.
glm::vec3 around(int step, int steps) {
  const float angle = 2 * half_turn * (step % steps) / steps;
  return {std::cos(angle), 0, -std::sin(angle)};
}

/// One side of a box, with its half of each bevel.
Panel box_side(const Material& material, glm::vec3 centre, glm::vec3 size, float bevel_m, int axis,
               float sign) {
  constexpr std::array<glm::vec2, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
  const int across = (axis + (sign > 0 ? 1 : 2)) % 3;
  const int up = 3 - axis - across;
  Panel panel{material, {size[across], size[up]}, true};
  glm::vec3 facing(0);
  facing[axis] = sign;
  for (int vertex = 0; vertex < (bevel_m > 0 ? 8 : 4); ++vertex) {
    glm::vec3 corner = facing;
    corner[across] = corners[vertex % 4].x;
    corner[up] = corners[vertex % 4].y;
    const glm::vec3 normal = vertex < 4 ? facing : glm::normalize(corner);
    const glm::vec3 offset = corner * (size / 2.F - bevel_m) + normal * bevel_m;
    panel.vertices.push_back(
        {centre + offset, normal, glm::vec2(offset[across], offset[up]) + panel.size_m / 2.F});
  }
  panel.triangles = {{0, 1, 2}, {0, 2, 3}};
  for (int side = 0; side < 4 && bevel_m > 0; ++side) {
    const int next = (side + 1) % 4;
    panel.triangles.insert(panel.triangles.end(),
                           {{side, side + 4, next + 4}, {side, next + 4, next}});
  }
  return panel;
}

/// Cuts off each corner of a path.
std::vector<glm::vec3> bent(const std::vector<glm::vec3>& path, float bend_m) {
  std::vector<glm::vec3> points{path.front()};
  for (std::size_t corner = 1; corner + 1 < path.size(); ++corner) {
    for (const glm::vec3 neighbour : {path[corner - 1], path[corner + 1]}) {
      const float part = std::min(bend_m / glm::distance(neighbour, path[corner]), 0.3F);
      points.push_back(glm::mix(path[corner], neighbour, part));
    }
  }
  points.push_back(path.back());
  return points;
}

/// Vertices in one place share a normal, which hides the seam where a grid meets itself.
void smooth_normals(Panel& panel) {
  for (const glm::ivec3 triangle : panel.triangles) {
    const std::array corners{panel.vertices[triangle.x].position,
                             panel.vertices[triangle.y].position,
                             panel.vertices[triangle.z].position};
    const glm::vec3 facing =
        glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    for (int corner = 0; corner < 3; ++corner) {
      const float cosine = glm::dot(glm::normalize(corners[(corner + 1) % 3] - corners[corner]),
                                    glm::normalize(corners[(corner + 2) % 3] - corners[corner]));
      for (PanelVertex& vertex : panel.vertices) {
        if (vertex.position == corners[corner]) vertex.normal += facing * (1.01F - cosine);
      }
    }
  }
  for (PanelVertex& vertex : panel.vertices) vertex.normal = glm::normalize(vertex.normal);
}

float height_over(const std::vector<Lump>& lumps, glm::vec2 point) {
  // A sum of cubes joins neighbours as a stretched cloth does.
  float cubes = 0;
  for (const Lump& lump : lumps) {
    const float reach = glm::length((point - lump.centre) / lump.radii);
    cubes += std::pow(lump.height_m / (1 + std::pow(reach, 5.F)), 3.F);
  }
  return std::cbrt(cubes);
}

}  // namespace

void Prop::box(const Material& material, glm::vec3 centre, glm::vec3 size, float bevel_m) {
  begin_shape();
  for (int axis = 0; axis < 3; ++axis) {
    for (const float sign : {-1.F, 1.F})
      panels_.push_back(box_side(material, centre, size, bevel_m, axis, sign));
  }
}

void Prop::chunk(const Material& material, glm::vec3 centre, glm::vec3 size, int seed) {
  box(material, centre, size);
  for (Panel& panel : std::span(panels_).subspan(latest_shape_)) {
    for (PanelVertex& vertex : panel.vertices) {
      const glm::ivec3 corner(glm::sign(vertex.position - centre));
      for (int axis = 0; axis < 3; ++axis)
        vertex.position[axis] -=
            corner[axis] * size[axis] * 0.2F * cell_noise(corner, 3 * seed + axis);
      vertex.part_position = vertex.position;
    }
    smooth_normals(panel);
  }
}

void Prop::tube(const Material& material, float radius_m, const std::vector<glm::vec3>& path) {
  std::vector<glm::vec4> joints;
  for (const glm::vec3 point : bent(path, 0.03F + 2 * radius_m))
    joints.emplace_back(point, radius_m);
  limb(material, radius_m < 0.008F ? 3 : radius_m < 0.03F ? 5 : 8, joints);
}

void Prop::limb(const Material& material, int sides, const std::vector<glm::vec4>& joints) {
  begin_shape();
  const std::vector<glm::vec3> points(joints.begin(), joints.end());
  const int last = static_cast<int>(points.size()) - 1;
  std::vector<glm::vec3> rims;
  glm::vec3 side(0.36F, 0.48F, 0.8F);  // Carried along the path, so that the pipe never twists.
  for (int point = 0; point <= last; ++point) {
    glm::vec3 along(0);
    if (point > 0) along += glm::normalize(points[point] - points[point - 1]);
    if (point < last) along += glm::normalize(points[point + 1] - points[point]);
    along = glm::normalize(along);
    side = glm::normalize(side - along * glm::dot(side, along));
    for (int step = 0; step < sides; ++step) {
      const glm::vec3 turn = around(step, sides) * joints[point].w;
      rims.push_back(points[point] + side * turn.x + glm::cross(side, along) * turn.z);
    }
  }
  add_grid(material, {sides, last},
           [&](int step, int point) { return rims[point * sides + step % sides]; });
}

void Prop::hull(const Material& material, int sides, float roundness,
                const std::vector<Rib>& ribs) {
  begin_shape();
  add_grid(material, {sides, ribs.size() - 1}, [&](int step, int row) {
    const Rib& rib = ribs[row];
    const glm::vec3 turn = around(step, sides);
    const auto squared = [&](float part) {
      return std::copysign(std::pow(std::abs(part), roundness), part) / 2;
    };
    const float height = rib.top_m - rib.bottom_m;
    return glm::vec3(rib.x_m, rib.bottom_m + height * (0.5F - squared(turn.x)),
                     rib.width_m * squared(turn.z));
  });
}

void Prop::lathe(const Material& material, glm::vec3 base, int sides,
                 const std::vector<glm::vec2>& profile) {
  begin_shape();
  const auto is_crease = [&](std::size_t point) {
    return glm::dot(glm::normalize(profile[point] - profile[point - 1]),
                    glm::normalize(profile[point + 1] - profile[point])) < 0.3F;
  };
  std::size_t first = 0;
  for (std::size_t last = 1; last < profile.size(); ++last) {
    if (last + 1 < profile.size() && !is_crease(last)) continue;
    add_grid(material, {sides, last - first}, [&](int step, int row) {
      const glm::vec2 point = profile[first + row];
      return base + around(step, sides) * point.x + glm::vec3(0, point.y, 0);
    });
    first = last;
  }
}

void Prop::ring(const Material& material, glm::vec3 centre, float radius_m, float thickness_m,
                int sides) {
  begin_shape();
  const int facets = thickness_m < 0.02F ? 3 : 4;
  add_grid(material, {sides, facets}, [&](int step, int facet) {
    const glm::vec3 section = around(facet, facets) * (thickness_m / 2);
    return centre + around(step, sides) * (radius_m + section.x) - glm::vec3(0, section.z, 0);
  });
}

void Prop::cushion(const Material& material, glm::vec3 centre, glm::vec3 size) {
  begin_shape();
  constexpr std::array<glm::vec2, 5> profile{
      {{0, -1}, {0.8F, -0.8F}, {1, 0}, {0.75F, 0.85F}, {0, 1}}};
  constexpr int sides = 8;
  add_grid(material, {sides, profile.size() - 1}, [&](int step, int row) {
    const glm::vec3 outline = around(step, sides) * (step % 2 == 1 ? 1.3F : 1.F);
    return centre + (outline * profile[row].x + glm::vec3(0, profile[row].y, 0)) * size / 2.F;
  });
}

void Prop::drape(const Material& material, const Drape& cloth) {
  begin_shape();
  // The outermost quads hang; all the rest go to the top, where the shape is.
  add_grid(material, {cloth.quads.y, cloth.quads.x}, [&](int column, int row) {
    const glm::vec2 place = (glm::vec2(row, column) - 1.F) / glm::vec2(cloth.quads - 2) * 2.F - 1.F;
    const glm::vec2 on_top = glm::clamp(place, -1.F, 1.F);
    const glm::vec2 outward = glm::sign(place - on_top);
    glm::vec3 point =
        cloth.centre + glm::vec3(on_top.x * cloth.top_m.x, 0, on_top.y * cloth.top_m.y) / 2.F;
    if (outward == glm::vec2(0)) {
      const float ridge =
          1 - 2 * std::abs(value_noise({point.x * 7 + point.z * 4, point.y, point.z * 3}) - 0.5F);
      point.y += height_over(cloth.lumps, {point.x, point.z}) + cloth.rumple_m * ridge * ridge;
      return point;
    }
    const float flare = 0.015F + 0.045F * cell_noise({row, column, 0});
    const glm::vec2 drop =
        glm::abs(outward) * cloth.overhang_m * (0.7F + 0.5F * value_noise(point * 3.F));
    return point + glm::vec3(outward.x * flare, -std::max(drop.x, drop.y), outward.y * flare);
  });
}

void Prop::curtain(const Material& material, glm::vec3 top_centre, float width_m, float drop_m,
                   int pleats) {
  begin_shape();
  const glm::ivec2 quads(pleats * 3, 2);
  for (const bool is_back : {false, true}) {
    add_grid(material, quads, [&](int column, int row) {
      const int thread = is_back ? column : quads.x - column;
      const float fall = 1 - static_cast<float>(row) / quads.y;
      const float chance = value_noise({thread * 0.6F + top_centre.z * 9, fall, 0});
      const float pleat = std::sin(thread * 2 * half_turn / 3 + 3 * chance * fall);
      return top_centre + glm::vec3(pleat * (0.012F + 0.03F * fall),
                                    -drop_m * fall * (0.96F + 0.06F * chance),
                                    width_m * (static_cast<float>(thread) / quads.x - 0.5F));
    });
  }
}

void Prop::mark(const Material& material, glm::vec3 centre, glm::vec3 size) {
  for (std::size_t panel = latest_shape_; panel < panels_.size(); ++panel) {
    panels_[panel].markings.push_back({material, centre, size});
  }
}

void Prop::spot(const Material& material, glm::vec3 centre, glm::vec3 size) {
  for (std::size_t panel = latest_shape_; panel < panels_.size(); ++panel) {
    panels_[panel].markings.push_back({material, centre, size, true});
  }
}

void Prop::stripes(const Material& material, glm::vec3 first, glm::vec3 size, glm::vec3 step,
                   int count) {
  for (int stripe = 0; stripe < count; ++stripe)
    mark(material, first + step * static_cast<float>(stripe), size);
}

void Prop::add(const Prop& part, glm::vec3 position, glm::vec3 degrees) {
  const glm::vec3 radians = degrees * (half_turn / 180);
  const glm::quat turn = glm::angleAxis(radians.y, glm::vec3(0, 1, 0)) *
                         glm::angleAxis(radians.z, glm::vec3(0, 0, 1)) *
                         glm::angleAxis(radians.x, glm::vec3(1, 0, 0));
  for (Panel panel : part.panels_) {
    for (PanelVertex& vertex : panel.vertices) {
      vertex.position = position + turn * vertex.position;
      vertex.normal = turn * vertex.normal;
    }
    panels_.push_back(std::move(panel));
  }
  for (const Bloodstain& stain : part.bloodstains_)
    bleed(position + turn * stain.centre, stain.radius_m);
}

void Prop::add_grid(const Material& material, glm::ivec2 quads,
                    const std::function<glm::vec3(int, int)>& point) {
  // Laid flat, each column and row is as wide as it is on average.
  std::vector<float> column_m(quads.x + 1);
  std::vector<float> row_m(quads.y + 1);
  for (int row = 0; row <= quads.y; ++row) {
    for (int column = 0; column <= quads.x; ++column) {
      const glm::vec3 here = point(column, row);
      if (column > 0)
        column_m[column] += glm::distance(here, point(column - 1, row)) / row_m.size();
      if (row > 0) row_m[row] += glm::distance(here, point(column, row - 1)) / column_m.size();
    }
  }
  std::partial_sum(column_m.begin(), column_m.end(), column_m.begin());
  std::partial_sum(row_m.begin(), row_m.end(), row_m.begin());

  Panel panel{material, {column_m.back(), row_m.back()}};
  for (int row = 0; row <= quads.y; ++row) {
    for (int column = 0; column <= quads.x; ++column) {
      panel.vertices.push_back({point(column, row), glm::vec3(0), {column_m[column], row_m[row]}});
      if (row == 0 || column == 0) continue;
      const int top = static_cast<int>(panel.vertices.size()) - 1;
      const int bottom = top - quads.x - 1;
      // At a pole a quad has only three corners.
      const auto has_width = [&](int right) {
        return panel.vertices[right].position != panel.vertices[right - 1].position;
      };
      if (has_width(bottom)) panel.triangles.emplace_back(bottom - 1, bottom, top);
      if (has_width(top)) panel.triangles.emplace_back(bottom - 1, top, top - 1);
    }
  }
  smooth_normals(panel);
  panels_.push_back(std::move(panel));
}

}  // namespace zombs::generator::props
