#pragma once

#include <functional>
#include <vector>

#include <glm/ext/vector_int3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "assets/generator/props/materials.hpp"

namespace zombs::generator::props {

struct PanelVertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 flat_m;  ///< Where it lies when the panel is laid flat.
  glm::vec3 part_position = position;
};

/// Another material wherever a panel passes through a box. Details finer than an MD2 file's 256
/// steps are painted so, and cost no triangles.
struct Marking {
  Material material;
  glm::vec3 centre;
  glm::vec3 size;
  bool is_round = false;  ///< Only the ellipsoid inside the box.
};

/// A piece of surface that takes one rectangle of the skin.
struct Panel {
  Material material;
  glm::vec2 size_m;
  bool has_edges = false;  ///< Whether its border is a real edge, which wears, or only a seam.
  std::vector<PanelVertex> vertices;
  std::vector<glm::ivec3> triangles;
  std::vector<Marking> markings;
};

/// A rounded rise under a cloth. `centre` and `radii` are in X and Z.
struct Lump {
  glm::vec2 centre;
  glm::vec2 radii;
  float height_m;
};

/// A sheet lying on a level top, and hanging over its edges.
struct Drape {
  glm::vec3 centre;
  glm::vec2 top_m;
  glm::vec2 overhang_m;  ///< Over the ends in X, and the sides in Z.
  float rumple_m;
  glm::ivec2 quads;
  std::vector<Lump> lumps;
};

/// A cut across a hull.
struct Rib {
  float x_m;
  float bottom_m;
  float top_m;
  float width_m;
};

/// A prop, or a part of one, put together shape by shape. Metres, +Y up, its front towards +X.
class Prop {
public:
  void box(const Material& material, glm::vec3 centre, glm::vec3 size, float bevel_m = 0);

  /// An open-ended pipe, bent round at each point of its path.
  void tube(const Material& material, float radius_m, const std::vector<glm::vec3>& path);

  /// A broken block: a box with its corners knocked out of place.
  void chunk(const Material& material, glm::vec3 centre, glm::vec3 size, int seed);

  /// A tube through (x, y, z, radius) points. A radius of nothing closes an end.
  void limb(const Material& material, int sides, const std::vector<glm::vec4>& joints);

  /// A skin over ribs, listed towards +X. They are ellipses at a `roundness` of 1, and squarer
  /// below.
  void hull(const Material& material, int sides, float roundness, const std::vector<Rib>& ribs);

  /// Turns a profile of (radius, height) points, listed from the bottom by way of the outside,
  /// about the Y axis.
  void lathe(const Material& material, glm::vec3 base, int sides,
             const std::vector<glm::vec2>& profile);

  /// A hoop about the Y axis.
  void ring(const Material& material, glm::vec3 centre, float radius_m, float thickness_m,
            int sides);

  void cushion(const Material& material, glm::vec3 centre, glm::vec3 size);
  void drape(const Material& material, const Drape& cloth);

  /// Pleated cloth in the YZ plane, seen from both sides.
  void curtain(const Material& material, glm::vec3 top_centre, float width_m, float drop_m,
               int pleats);

  /// Paints part of the latest shape.
  void mark(const Material& material, glm::vec3 centre, glm::vec3 size);
  void spot(const Material& material, glm::vec3 centre, glm::vec3 size);
  /// `count` marks, each a `step` on from the last.
  void stripes(const Material& material, glm::vec3 first, glm::vec3 size, glm::vec3 step,
               int count);

  /// Turns a part about X, then Z, then Y, and puts it in place.
  void add(const Prop& part, glm::vec3 position, glm::vec3 degrees = glm::vec3(0));

  void bleed(glm::vec3 centre, float radius_m) { bloodstains_.push_back({centre, radius_m}); }

  const std::vector<Panel>& panels() const { return panels_; }
  const std::vector<Bloodstain>& bloodstains() const { return bloodstains_; }

private:
  /// A smooth panel through `point(column, row)`. Seen from its front, columns run right and rows
  /// up.
  void add_grid(const Material& material, glm::ivec2 quads,
                const std::function<glm::vec3(int, int)>& point);
  void begin_shape() { latest_shape_ = panels_.size(); }

  std::vector<Panel> panels_;
  std::vector<Bloodstain> bloodstains_;
  std::size_t latest_shape_ = 0;
};

}  // namespace zombs::generator::props
