#include "render/scene/scenery/arena_shell.hpp"

#include <cmath>

#include <glm/ext/vector_int2.hpp>

#include "render/scene/style/chance.hpp"
#include "render/scene/style/palette.hpp"

namespace zombs::render::scene {
namespace {

constexpr std::array<glm::ivec2, 4> face_sides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
constexpr std::array<glm::ivec2, 4> face_corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

struct ArenaFace {
  Cell cell;
  Axis up;

  Cell right() const {
    return levels::step_of(
        levels::axis_along((levels::dimension_of(up) + 1) % 3, levels::sign_of(up) > 0));
  }
  Cell top() const {
    return levels::step_of(levels::axis_along((levels::dimension_of(up) + 2) % 3, true));
  }
  Cell step(glm::ivec2 way) const { return right() * way.x + top() * way.y; }
  ArenaFace beside(glm::ivec2 way) const { return {cell + step(way), up}; }

  bool is_in(const levels::Grid& grid) const {
    return grid.fill(cell) == levels::Fill::arena && grid.is_solid(cell - levels::step_of(up));
  }
};

/// Light comes evenly from far away. What is near shades a place, and lends it some of its colour.
Vec3 gather_light(const levels::Space& fabric, const ArenaFace& face, Vec3 point) {
  constexpr int rays = 20;
  constexpr float reach_metres = 9;
  constexpr float golden_angle = 2.39996F;
  Vec3 sum{};
  for (int ray = 0; ray < rays; ++ray) {
    const float slant = std::sqrt((ray + 0.5F) / rays);
    const Vec3 way = Vec3(face.right()) * (slant * std::cos(ray * golden_angle)) +
                     Vec3(face.top()) * (slant * std::sin(ray * golden_angle)) +
                     levels::direction_of(face.up) * std::sqrt(1 - slant * slant);
    const std::optional<levels::Contact> wall = fabric.trace({point, point + way * reach_metres});
    sum += wall ? glm::mix(0.2F * colour_of(levels::nearest_axis(wall->normal)), Vec3(1),
                           std::sqrt(wall->fraction))
                : Vec3(1);
  }
  return sum / float{rays};
}

/// Where a corner's light is gathered: clear of the walls, and the same for all faces that meet.
Vec3 probe_point(const levels::Grid& grid, const ArenaFace& face, glm::ivec2 corner,
                 Vec3 position) {
  Vec3 away = levels::direction_of(face.up);
  for (const glm::ivec2 way : face_corners) {
    if (grid.is_solid(face.beside((corner + way) / 2).cell)) away -= Vec3(face.step(way));
  }
  return position + away * (0.02F * grid.cell_metres());
}

/// Markings lie a knight's move apart, so that every row and column of a surface has them.
Inlay inlay_of(const ArenaFace& face, Chance& chance) {
  const int dimension = levels::dimension_of(face.up);
  switch ((face.cell[(dimension + 1) % 3] + 2 * face.cell[(dimension + 2) % 3] + 3) % 5) {
    case 0: return static_cast<Inlay>(face.up);
    case 2: return chance.happens(0.7F) ? Inlay::lamp : Inlay::none;
    case 4: return chance.happens(0.4F) ? Inlay::vent : Inlay::none;
    default: return Inlay::none;
  }
}

void add_arena_face(const Architecture& building, const ArenaFace& face,
                    std::vector<PanelVertex>& vertices) {
  const levels::Grid& grid = building.grid();
  const Vec3 centre = grid.floor_of(face.cell, face.up);
  Chance chance(centre, 3);
  const Inlay inlay = inlay_of(face, chance);
  PanelVertex vertex{.colour = colour_of(face.up) * colour_of(face.up),
                     .inlay = static_cast<float>(inlay),
                     .chance = chance.between(0, 1)};
  if (inlay == Inlay::none) {
    const int cut = chance.below(4);
    vertex.seams = {cut != 0, cut != 1};
  }
  for (int index = 0; index < 4; ++index) {
    vertex.sides[index] = face.beside(face_sides[index]).is_in(grid) ? 0 : 1;
    vertex.corners[index] = face.beside(face_corners[index]).is_in(grid) ? 0 : 1;
  }
  for (const int index : {0, 1, 3, 2}) {
    const glm::ivec2 corner = face_corners[index];
    vertex.corner = corner;
    // From whole cells, so that faces meet without cracks.
    const Cell lattice = (2 * face.cell + 1 - levels::step_of(face.up) + face.step(corner)) / 2;
    vertex.position = Vec3(lattice) * grid.cell_metres();
    vertex.light =
        gather_light(building.fabric({}), face, probe_point(grid, face, corner, vertex.position));
    vertices.push_back(vertex);
  }
}

}  // namespace

std::vector<PanelVertex> build_arena_panels(const Architecture& building, Cell first, Cell last) {
  std::vector<PanelVertex> vertices;
  levels::for_each_cell(first, last, [&](Cell cell) {
    for (const Axis up : levels::all_axes) {
      const ArenaFace face{cell, up};
      if (face.is_in(building.grid())) add_arena_face(building, face, vertices);
    }
  });
  return vertices;
}

gl::GpuMesh make_panel_mesh(const std::vector<PanelVertex>& vertices) {
  gl::GpuMesh mesh({3, 2, 3, 3, 4, 4, 4});
  mesh.set_vertices(vertices);
  mesh.set_quad_indices(vertices.size());
  return mesh;
}

}  // namespace zombs::render::scene
