#include "render/scene/scenery/surfaces.hpp"

#include <cmath>

#include <glm/vector_relational.hpp>

#include "render/canvas/font.hpp"

namespace zombs::render::scene {

Mount Mount::upright(Vec3 origin, Vec3 out) {
  const Vec3 level = levels::level_direction(out, levels::level_up);
  return {origin, glm::cross(levels::direction_of(levels::level_up), level),
          levels::direction_of(levels::level_up), level};
}

Mount Mount::facing(Vec3 origin, Vec3 out, float angle) {
  const Vec3 right =
      levels::unit_or(glm::cross(levels::direction_of(levels::level_up), out), {1, 0, 0});
  return Mount{origin, right, glm::cross(out, right), out}.spun(angle);
}

Mount Mount::spun(float angle) const {
  const Vec3 new_right = right * std::cos(angle) + up * std::sin(angle);
  return {origin, new_right, glm::cross(out, new_right), out};
}

Mount Mount::tipped(float angle) const {
  const Vec3 new_up = up * std::cos(angle) + out * std::sin(angle);
  return {origin, right, new_up, glm::cross(right, new_up)};
}

SurfaceBuilder::Quad SurfaceBuilder::rectangle(const Mount& centre, glm::vec2 size,
                                               glm::vec2 uv_min, glm::vec2 uv_max,
                                               const Finish& finish) {
  const auto corner = [&](float right, float up) {
    return SurfaceVertex{centre.at({(right - 0.5F) * size.x, (up - 0.5F) * size.y, 0}), centre.out,
                         centre.right, glm::mix(uv_min, uv_max, glm::vec2(right, 1 - up)), finish};
  };
  return {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
}

void SurfaceBuilder::add(Material material, const Quad& quad) {
  std::vector<SurfaceVertex>& vertices = vertices_[static_cast<std::size_t>(material)];
  vertices.insert(vertices.end(), quad.begin(), quad.end());
}

void SurfaceBuilder::plate(const Mount& centre, glm::vec2 size, const Finish& finish) {
  const glm::vec2 middle{glm::dot(centre.origin, centre.right),
                         -glm::dot(centre.origin, centre.up)};
  add(Material::grime, rectangle(centre, size, middle - size / 2.0F, middle + size / 2.0F, finish));
}

void SurfaceBuilder::box(const Mount& mount, Vec3 low, Vec3 high, const Finish& finish) {
  const Vec3 centre = mount.at((low + high) / 2.0F);
  const Vec3 size = glm::abs(high - low);
  const std::array axes{mount.right, mount.up, mount.out};
  for (int out = 0; out < 3; ++out) {
    const int right = (out + 1) % 3;
    const int up = (out + 2) % 3;
    for (const float side : {-1.0F, 1.0F}) {
      plate({centre + axes[out] * (side * size[out] / 2), axes[right] * side, axes[up],
             axes[out] * side},
            {size[right], size[up]}, finish);
    }
  }
}

void SurfaceBuilder::rod(Vec3 from, Vec3 to, float radius, const Finish& finish, int sides) {
  const Mount axis = Mount::facing(from, levels::unit_or(to - from, {1, 0, 0}));
  const auto corner = [&](int side, Vec3 end) {
    const Vec3 normal = axis.spun(2 * levels::pi * side / sides).right;
    return SurfaceVertex{
        end + normal * radius, normal, axis.out, {glm::dot(end, axis.out), side * radius}, finish};
  };
  for (int side = 0; side < sides; ++side) {
    add(Material::grime,
        {corner(side, from), corner(side + 1, from), corner(side + 1, to), corner(side, to)});
  }
}

void SurfaceBuilder::cable(Vec3 from, Vec3 to, float sag, const Finish& finish) {
  constexpr float links = 6;
  for (int link = 0; link < links; ++link) {
    rod(along_cable(from, to, sag, link / links), along_cable(from, to, sag, (link + 1) / links),
        0.007F, finish, 3);
  }
}

void SurfaceBuilder::decal(Decal decal, const Mount& centre, glm::vec2 size, const Finish& finish) {
  constexpr glm::ivec2 tiles{7, 4};
  constexpr float inset = 0.006F;  // Keeps the next tile out of the filter.
  if (!has_gore_ && is_blood(decal)) return;
  const auto tile = static_cast<int>(decal);
  const glm::vec2 corner(glm::ivec2(tile % tiles.x, tile / tiles.x));
  add(Material::decals,
      rectangle(centre.moved({0, 0, 0.003F}), size, (corner + inset) / glm::vec2(tiles),
                (corner + 1.0F - inset) / glm::vec2(tiles), finish));
}

void SurfaceBuilder::lettering(const canvas::TextLine& line, const Mount& centre, glm::vec2 room,
                               const Finish& finish) {
  constexpr float half_capital_ems = 0.365F;
  const float em = std::min(room.y, room.x / std::max(line.width, 0.01F));
  for (const canvas::Glyph& glyph : line.glyphs) {
    const glm::vec2 middle = (glyph.min + glyph.max) / 2.0F;
    const Mount place = centre.moved(
        {(middle.x - line.width / 2) * em, -(middle.y + half_capital_ems) * em, 0.003F});
    add(Material::lettering,
        rectangle(place, (glyph.max - glyph.min) * em, glyph.uv_min, glyph.uv_max, finish));
  }
}

// Quads are built thing by thing, so those that follow one another lie together.
void SurfaceMesh::assign(const SurfaceBuilder& builder) {
  constexpr Vec3 largest_patch{1.6F, 3.1F, 1.6F};
  const auto joined = [](const levels::Box& first, const levels::Box& second) {
    return levels::Box{glm::min(first.min, second.min), glm::max(first.max, second.max)};
  };
  std::vector<SurfaceVertex> all;
  patches_.clear();
  for (std::size_t material = 0; material < material_count; ++material) {
    std::size_t quad = all.size() / 4;
    all.insert(all.end(), builder.vertices(material).begin(), builder.vertices(material).end());
    for (; 4 * quad < all.size(); ++quad) {
      levels::Box bounds{all[4 * quad].position, all[4 * quad].position};
      for (const SurfaceVertex& corner : std::span(all).subspan(4 * quad, 4)) {
        bounds = joined(bounds, {corner.position, corner.position});
      }
      const bool has_begun = patches_.size() > first_patches_[material];
      const levels::Box grown = has_begun ? joined(patches_.back().bounds, bounds) : bounds;
      if (has_begun && glm::all(glm::lessThan(grown.max - grown.min, largest_patch))) {
        patches_.back() = {grown, patches_.back().first, 6 * quad + 6};
      } else {
        patches_.push_back({bounds, 6 * quad, 6 * quad + 6});
      }
    }
    first_patches_[material + 1] = patches_.size();
  }
  mesh_.set_vertices(all);
  mesh_.set_quad_indices(all.size());
}

int SurfaceMesh::draw(Material material, const Filter& filter) const {
  return draw_between(material, material, filter);
}

int SurfaceMesh::draw_opaque(const Filter& filter) const {
  return draw_between(Material{}, Material::grime, filter);
}

int SurfaceMesh::draw_between(Material first, Material last, const Filter& filter) const {
  const std::size_t begin = first_patches_[static_cast<std::size_t>(first)];
  const std::size_t end = first_patches_[static_cast<std::size_t>(last) + 1];
  gl::IndexRanges ranges;
  for (const Patch& patch : std::span(patches_).subspan(begin, end - begin)) {
    if (!filter || filter(patch.bounds)) ranges.add(patch.first, patch.end);
  }
  return mesh_.draw(ranges);
}

}  // namespace zombs::render::scene
