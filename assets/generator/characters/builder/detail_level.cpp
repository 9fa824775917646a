#include <map>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/generator/characters/builder/stages.hpp"
#include "assets/generator/modelling/charts.hpp"
#include "assets/generator/modelling/meshing.hpp"
#include "assets/generator/modelling/parallel.hpp"
#include "assets/generator/modelling/skin_canvas.hpp"

namespace zombs::generator::characters {
namespace {

constexpr float hair_patch_metres = 0.3;

/// A part's final triangles, before they have a place on the skin.
struct SimplifiedPart {
  TriangleMesh shell;
  std::vector<RiggedVertex> vertices;
  std::vector<Chart> charts;
  bool has_hair = false;
};

SimplifiedPart simplify_part(const Character& character, const PartPlan& part, int level) {
  const DetailPlan& detail = character.levels[level];
  const PartSdf sdf(part, character.skeleton, detail.swell);
  const TriangleMesh dense = mesh_field([&](glm::vec3 point) { return sdf.distance(point); },
                                        sdf.extent(), part.cell_size * detail.coarseness);
  SimplifiedPart cut{.shell = simplify_mesh(dense, part.triangles[level]),
                     .has_hair = part.hair && detail.hair_locks > 0};
  const std::vector<glm::vec3> normals = smooth_normals(cut.shell);
  for (std::size_t vertex = 0; vertex < normals.size(); ++vertex) {
    const glm::vec3 position = cut.shell.positions[vertex];
    cut.vertices.push_back({position, normals[vertex], {}, sdf.weights(position)});
  }
  cut.charts = cut_into_charts(cut.shell, part.magnification);
  return cut;
}

/// Gives each part's charts a place, and after them its hair.
AtlasLayout lay_out(const std::vector<SimplifiedPart>& cuts, int skin_size) {
  std::vector<glm::vec2> sizes;
  for (const SimplifiedPart& cut : cuts) {
    for (const Chart& chart : cut.charts) sizes.push_back(chart.size);
    if (cut.has_hair) sizes.emplace_back(hair_patch_metres);
  }
  return pack_atlas(sizes, skin_size, skin_size >= 512 ? 3 : 2);
}

RiggedMesh map_chart(const SimplifiedPart& cut, const Chart& chart, glm::vec2 origin,
                     float texels_per_unit) {
  RiggedMesh mesh;
  std::map<std::uint32_t, std::uint32_t> copies;
  for (std::size_t corner = 0; corner < chart.corners.size(); ++corner) {
    const std::uint32_t source = cut.shell.indices[chart.triangles[corner / 3] * 3 + corner % 3];
    const auto [copy, is_new] = copies.try_emplace(source, mesh.vertices.size());
    if (is_new) {
      mesh.vertices.push_back(cut.vertices[source]);
      // MD2 holds whole texels, and the skin must be painted for what it holds.
      mesh.vertices.back().texel = origin + glm::round(chart.corners[corner] * texels_per_unit);
    }
    mesh.indices.push_back(copy->second);
  }
  return mesh;
}

/// The triangles on a skin, and what each one shows.
class SkinPlan {
public:
  explicit SkinPlan(const DetailPlan& detail) : detail_(detail), canvas_(detail.skin_size) {}

  void add_surface(int part, const RiggedMesh& mesh) {
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      Facet facet{.part = part};
      std::array<glm::vec2, 3> texels{};
      for (int corner = 0; corner < 3; ++corner) {
        const RiggedVertex& vertex = mesh.vertices[mesh.indices[first + corner]];
        facet.positions[corner] = vertex.position;
        facet.normals[corner] = vertex.normal;
        texels[corner] = vertex.texel;
      }
      add(facet, texels);
    }
  }

  void add_hair(int part, const Hair& hair, const HairPatch& patch) {
    for (const glm::mat3& half :
         {glm::mat3(0, 0, 0, 1, 0, 0, 0, 1, 0), glm::mat3(1, 1, 0, 0, 1, 0, 1, 0, 0)}) {
      const auto texel = [&](int corner) {
        return glm::vec2(patch.origin + glm::ivec2(half[corner]) * patch.side);
      };
      add({.part = part, .hair = &hair, .positions = half}, {texel(0), texel(1), texel(2)});
    }
  }

  assets::Image paint(const Baker& baker) const {
    return canvas_.paint([&](int triangle, glm::vec3 weights) {
      const Facet& facet = facets_[triangle];
      const glm::vec3 position = facet.positions * weights;
      if (facet.hair != nullptr) return paint_lock(*facet.hair, position);
      return baker.bake(facet.part, detail_, position, glm::normalize(facet.normals * weights));
    });
  }

private:
  struct Facet {
    int part = 0;
    const Hair* hair = nullptr;  ///< If so, the positions are in the lock's unit square.
    glm::mat3 positions{0};
    glm::mat3 normals{0};
  };

  void add(const Facet& facet, const std::array<glm::vec2, 3>& texels) {
    canvas_.lay(static_cast<int>(facets_.size()), texels);
    facets_.push_back(facet);
  }

  const DetailPlan& detail_;
  SkinCanvas canvas_;
  std::vector<Facet> facets_;
};

}  // namespace

BuiltLevel build_level(const Character& character, int level, const Baker& baker) {
  const DetailPlan& detail = character.levels[level];
  const int part_count = static_cast<int>(character.parts.size());
  std::vector<SimplifiedPart> cuts(part_count);
  for_each_in_parallel(part_count, [&](int part) {
    cuts[part] = simplify_part(character, character.parts[part], level);
  });

  const AtlasLayout layout = lay_out(cuts, detail.skin_size);
  auto origin = layout.origins.begin();
  SkinPlan plan(detail);
  BuiltLevel built;
  for (int part = 0; part < part_count; ++part) {
    RiggedMesh& mesh = built.meshes.emplace_back();
    for (const Chart& chart : cuts[part].charts) {
      mesh.append(map_chart(cuts[part], chart, *origin++, layout.texels_per_unit));
    }
    plan.add_surface(part, mesh);
    const std::optional<Hair>& hair = character.parts[part].hair;
    if (!hair || !cuts[part].has_hair) continue;
    const HairPatch patch{*origin++, static_cast<int>(hair_patch_metres * layout.texels_per_unit)};
    mesh.append(grow_hair(*hair, character.skeleton, detail, patch));
    plan.add_hair(part, *hair, patch);
  }
  built.skin = plan.paint(baker);
  return built;
}

}  // namespace zombs::generator::characters
