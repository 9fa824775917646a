#pragma once

// The triangles of a level's walls and trim, and the shapes that they are made in. Like its doors
// and furniture, all this stands along `level_up`, which is +Y.

#include <array>
#include <functional>
#include <vector>

#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float4.hpp>

#include "levels/geometry/grid.hpp"
#include "levels/geometry/shapes.hpp"
#include "render/gl/mesh.hpp"

namespace zombs::render::canvas {
struct TextLine;
}  // namespace zombs::render::canvas

namespace zombs::render::scene {

/// Each has the texture of its name, but for `glass` and `lettering`. Before `ceiling` they have
/// normal maps, and after `grime` they are blended.
ZOMBS_ENUM(Material, ward_wall, tiled_wall, service_wall, office_wall, nursery_wall, morgue_wall,
           burnt_wall, roof_wall, ward_upper_wall, service_upper_wall, office_upper_wall,
           ward_floor, tiled_floor, service_floor, office_floor, hall_floor, nursery_floor,
           morgue_floor, burnt_floor, roof_floor, burnt_ceiling, ceiling, grime, helipad, decals,
           glass, lettering)

inline constexpr std::size_t material_count = static_cast<std::size_t>(Material::lettering) + 1;

constexpr Material next_after(Material material) {
  return static_cast<Material>(static_cast<int>(material) + 1);
}

/// The tiles of the decal atlas. Some have variants in the tiles after them.
enum class Decal {
  splash = 0,
  handprints = 3,
  pool = 4,
  trail = 6,
  footprints,
  page,
  notice_board = 10,
  poster,
  mould,
  scorch,
  crack,
  vent,
  drawing,
  mural = 19,
  drain = 22,
  radiograph,
  embers,
  soot,
  burnt_hole,
  missing_person
};

constexpr bool is_blood(Decal decal) {
  return decal <= Decal::footprints;
}

constexpr Decal variant_of(Decal decal, int variant) {
  return static_cast<Decal>(static_cast<int>(decal) + variant);
}

struct Finish {
  Vec3 tint{1};  ///< Linear.
  float gloss = 1;
  float glow = 0;
  float flickering_glow = 0;
};

struct SurfaceVertex {
  Vec3 position;
  Vec3 normal;
  Vec3 tangent;
  glm::vec2 uv;
  Finish finish;
};

/// Axes on a surface, as one who faces it would name them.
struct Mount {
  Vec3 origin{};
  Vec3 right{1, 0, 0};
  Vec3 up{0, 1, 0};
  Vec3 out{0, 0, 1};

  static Mount upright(Vec3 origin, Vec3 out);
  /// On any surface, turned by `angle` about its normal.
  static Mount facing(Vec3 origin, Vec3 out, float angle = 0);

  Vec3 at(Vec3 local) const { return origin + right * local.x + up * local.y + out * local.z; }
  Mount moved(Vec3 local) const { return {at(local), right, up, out}; }
  /// Turned anticlockwise about `out`.
  Mount spun(float angle) const;
  /// With its top leaning out.
  Mount tipped(float angle) const;
};

/// The point that is `part` of the way along a cable.
inline Vec3 along_cable(Vec3 from, Vec3 to, float sag, float part) {
  return glm::mix(from, to, part) -
         levels::direction_of(levels::level_up) * (4 * sag * part * (1 - part));
}

/// Collects quads by material.
class SurfaceBuilder {
public:
  using Quad = std::array<SurfaceVertex, 4>;

  /// Without gore it leaves out the decals of blood.
  explicit SurfaceBuilder(bool has_gore = true) : has_gore_(has_gore) {}

  /// Anticlockwise from the bottom left. The texture runs from `uv_min` at the top left.
  static Quad rectangle(const Mount& centre, glm::vec2 size, glm::vec2 uv_min, glm::vec2 uv_max,
                        const Finish& finish = {});

  void add(Material material, const Quad& quad);
  void plate(const Mount& centre, glm::vec2 size, const Finish& finish);
  /// `low` and `high` are opposite corners, along the mount's axes.
  void box(const Mount& mount, Vec3 low, Vec3 high, const Finish& finish);
  void rod(Vec3 from, Vec3 to, float radius, const Finish& finish, int sides = 6);
  /// A cable that sags between two points.
  void cable(Vec3 from, Vec3 to, float sag, const Finish& finish);
  void decal(Decal decal, const Mount& centre, glm::vec2 size, const Finish& finish);
  /// Centred, and as large as fits in `room`.
  void lettering(const canvas::TextLine& line, const Mount& centre, glm::vec2 room,
                 const Finish& finish);

  const std::vector<SurfaceVertex>& vertices(std::size_t material) const {
    return vertices_[material];
  }

private:
  std::array<std::vector<SurfaceVertex>, material_count> vertices_;
  bool has_gore_;
};

/// A builder's quads on the GPU, in patches of about a cell that can be left out one by one.
class SurfaceMesh {
public:
  /// Whether to draw the patch that has these bounds. With none, all are drawn.
  using Filter = std::function<bool(const levels::Box&)>;

  void assign(const SurfaceBuilder& builder);

  int draw(Material material, const Filter& filter = {}) const;
  int draw_opaque(const Filter& filter) const;

private:
  struct Patch {
    levels::Box bounds;
    std::size_t first;  ///< Of its indices.
    std::size_t end;
  };

  int draw_between(Material first, Material last, const Filter& filter) const;

  gl::GpuMesh mesh_{{3, 3, 3, 2, 4, 2}};
  std::vector<Patch> patches_;
  std::array<std::size_t, material_count + 1> first_patches_{};  ///< By material.
};

}  // namespace zombs::render::scene
