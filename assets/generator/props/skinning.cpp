#include "assets/generator/props/skinning.hpp"

#include <glm/geometric.hpp>

#include "assets/generator/modelling/charts.hpp"
#include "assets/generator/modelling/skin_canvas.hpp"
#include "assets/generator/props/ambient_occlusion.hpp"

namespace zombs::generator::props {
namespace {

constexpr int skin_gutter = 2;
constexpr float deepest_shade = 0.22F;
constexpr float glowing_alpha = 0.6F;

struct Facet {
  const Panel* panel;
  glm::ivec3 vertices;

  template <class Value>
  Value blend(Value PanelVertex::* field, glm::vec3 weights) const {
    return panel->vertices[vertices.x].*field * weights.x +
           panel->vertices[vertices.y].*field * weights.y +
           panel->vertices[vertices.z].*field * weights.z;
  }
};

/// Undersides are seldom seen, so they give up most of their texels to the rest.
float texel_share(const Panel& panel) {
  const auto faces_down = [](const PanelVertex& vertex) { return vertex.normal.y < -0.5F; };
  return std::ranges::all_of(panel.vertices, faces_down) ? 0.25F : 1;
}

/// Negative inside it.
float metres_beyond(const Marking& marking, glm::vec3 position) {
  const glm::vec3 offset = glm::abs(position - marking.centre);
  const glm::vec3 half = marking.size / 2.F;
  if (marking.is_round)
    return (glm::length(offset / half) - 1) * std::min({half.x, half.y, half.z});
  return std::max({offset.x - half.x, offset.y - half.y, offset.z - half.z});
}

/// The later of two markings lies on top. Edges are softened over a texel.
Material marked_material(const Panel& panel, const SurfacePoint& at, float texel_m) {
  Material material = panel.material;
  for (const Marking& marking : panel.markings) {
    const float cover = ramp(texel_m / 2, -texel_m / 2, metres_beyond(marking, at.part_position));
    material.colour = glm::mix(material.colour, marking.material.colour, cover);
    if (cover > 0.5F) material.ageing = marking.material.ageing;
  }
  return material;
}

SurfacePoint exposure_of(const Facet& facet, glm::vec3 weights) {
  const glm::vec2 flat_m = facet.blend(&PanelVertex::flat_m, weights);
  const glm::vec2 to_edges = glm::min(flat_m, facet.panel->size_m - flat_m);
  return {facet.blend(&PanelVertex::position, weights),
          facet.blend(&PanelVertex::part_position, weights),
          glm::normalize(facet.blend(&PanelVertex::normal, weights)),
          facet.panel->has_edges ? std::min(to_edges.x, to_edges.y) : 1};
}

}  // namespace

SkinnedProp skin_prop(const Prop& prop, int skin_side) {
  std::vector<glm::vec2> sizes;
  for (const Panel& panel : prop.panels()) sizes.push_back(panel.size_m * texel_share(panel));
  const AtlasLayout layout = pack_atlas(sizes, skin_side, skin_gutter);

  assets::KeyframeMesh mesh{.frames = {{.name = "stand1"}}};
  SkinCanvas canvas(skin_side);
  std::vector<Facet> facets;
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    const Panel& panel = prop.panels()[index];
    const auto first_vertex = static_cast<std::uint32_t>(mesh.uvs.size());
    std::vector<glm::vec2> texels;
    for (const PanelVertex& vertex : panel.vertices) {
      // An MD2 file holds whole texels, so the skin is painted for those.
      texels.push_back(glm::vec2(layout.origins[index]) +
                       glm::round(vertex.flat_m * texel_share(panel) * layout.texels_per_unit));
      mesh.uvs.push_back(texels.back() / static_cast<float>(skin_side));
      mesh.frames[0].positions.push_back(vertex.position);
      mesh.frames[0].normals.push_back(vertex.normal);
    }
    for (const glm::ivec3 triangle : panel.triangles) {
      canvas.lay(static_cast<int>(facets.size()),
                 {texels[triangle.x], texels[triangle.y], texels[triangle.z]});
      facets.push_back({&panel, triangle});
      for (int corner = 0; corner < 3; ++corner)
        mesh.indices.push_back(first_vertex + triangle[corner]);
    }
  }

  const AmbientOcclusion occlusion(prop);
  assets::Image skin = canvas.paint([&](int facet, glm::vec3 weights) {
    const SurfacePoint at = exposure_of(facets[facet], weights);
    const Material material = marked_material(*facets[facet].panel, at, 1 / layout.texels_per_unit);
    if (material.ageing == Ageing::glows) return glm::vec4(material.colour, glowing_alpha);
    glm::vec3 colour = aged_colour(material, at);
    for (const Bloodstain& stain : prop.bloodstains())
      colour = bloodied(colour, stain, at.position);
    return glm::vec4(
        colour * glm::mix(deepest_shade, 1.F, occlusion.openness(at.position, at.normal)), 1);
  });
  return {std::move(mesh), std::move(skin)};
}

}  // namespace zombs::generator::props
