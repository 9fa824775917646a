// Panes of glass, and what is left of a pane or a wall that has broken. A whole wall needs nothing
// here, since its cells are solid in the building's grid.

#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

constexpr Finish glazing{{0.55F, 0.75F, 0.75F}, 1};

/// One cell of an opening, and which of the opening's edges it has.
struct OpeningPiece {
  Mount centre;  ///< It faces along the way through.
  float half;
  std::vector<Mount> edges;  ///< In the middle of each, with `up` pointing into the opening.
  bool is_lowest;
};

OpeningPiece piece_of(const levels::Opening& opening, Cell cell, const levels::Grid& grid) {
  OpeningPiece piece{
      Mount::upright(grid.box_of(cell).centre(), levels::direction_of(opening.through)),
      grid.cell_metres() / 2,
      {},
      cell.y == opening.first.y};
  for (int side = 0; side < 4; ++side) {
    const Mount edge = piece.centre.spun(side * levels::pi / 2);
    const Cell beyond = cell - Cell(glm::round(edge.up));
    if (!opening.holds(beyond) || grid.is_solid(beyond))
      piece.edges.push_back(edge.moved({0, -piece.half, 0}));
  }
  return piece;
}

SurfaceBuilder::Quad glass_sheet(const Mount& centre, glm::vec2 size) {
  constexpr float sheet_metres = 3;
  const glm::vec2 middle{glm::dot(centre.origin, centre.right),
                         -glm::dot(centre.origin, centre.up)};
  return SurfaceBuilder::rectangle(centre, size, (middle - size / 2.0F) / sheet_metres,
                                   (middle + size / 2.0F) / sheet_metres, glazing);
}

void add_from_both_sides(SurfaceBuilder& out, SurfaceBuilder::Quad quad) {
  out.add(Material::glass, quad);
  std::ranges::reverse(quad);
  for (SurfaceVertex& corner : quad) corner.normal = -corner.normal;
  out.add(Material::glass, quad);
}

/// A triangle that stands on `foot`.
void add_shard(SurfaceBuilder& out, const Mount& foot, glm::vec2 size, float lean) {
  SurfaceBuilder::Quad quad = glass_sheet(foot.moved({0, size.y / 2, 0}), size);
  quad[2].position = quad[3].position = foot.at({lean * size.x, size.y, 0});
  // Its broken edges catch the light, without which it could not be seen.
  for (SurfaceVertex& corner : quad) corner.finish.tint *= 2.5F;
  add_from_both_sides(out, quad);
}

/// Calls `visitor` with places on the floor to both sides of a piece, most of them near it.
template <class Visitor>
void scatter_round(const Site& site, const OpeningPiece& piece, float count_per_metre,
                   Chance& chance, Visitor&& visitor) {
  if (!piece.is_lowest) return;
  for (int left = static_cast<int>(2 * piece.half * count_per_metre); left > 0; --left) {
    const float away = chance.around(1) * chance.between(0, 1) * (piece.half + 1);
    const Vec3 above = piece.centre.at({chance.around(piece.half), 0, away});
    if (site.grid().is_solid(site.grid().cell_at(above))) continue;
    visitor(Mount::facing(site.building.surface_from(above, levels::opposite(levels::level_up)),
                          levels::direction_of(levels::level_up), chance.around(levels::pi)));
  }
}

void build_pane(const Site& site, const OpeningPiece& piece, bool is_whole) {
  SurfaceBuilder& out = site.surfaces;
  for (const Mount& edge : piece.edges)
    out.box(edge, {-piece.half, 0, -0.05F}, {piece.half, 0.06F, 0.05F}, finishes::frame_paint);
  if (is_whole)
    return add_from_both_sides(out, glass_sheet(piece.centre, glm::vec2(2 * piece.half)));

  Chance chance(piece.centre.origin, 16);
  for (const Mount& edge : piece.edges) {
    for_each_slot(-piece.half, piece.half, 0.25F, [&](float along) {
      const float length = 0.05F + 0.4F * chance.between(0, 1) * chance.between(0, 1);
      add_shard(out, edge.moved({along, 0.06F, 0}), {0.25F, length}, chance.around(0.5F));
    });
  }
  scatter_round(site, piece, 40, chance, [&](const Mount& lying) {
    const glm::vec2 size{chance.between(0.03F, 0.14F), chance.between(0.05F, 0.22F)};
    add_shard(out, lying.moved({0, 0, 0.006F}), size, chance.around(0.8F));
  });
}

/// None of it is solid, so the rubble is low and the stumps are short.
void build_breach(const Site& site, const OpeningPiece& piece) {
  SurfaceBuilder& out = site.surfaces;
  Chance chance(piece.centre.origin, 17);
  const auto masonry = [&] {
    return Finish{finishes::concrete.tint * chance.between(0.5F, 1.4F), 0.05F};
  };
  for (const Mount& edge : piece.edges) {
    if (edge.up.y > 0.5F) continue;
    for_each_slot(-piece.half, piece.half, 0.25F, [&](float along) {
      const float depth = piece.half + chance.between(0.005F, 0.04F);
      out.box(edge.moved({along, 0, 0}).spun(chance.around(0.25F)), {-0.14F, -0.08F, -depth},
              {0.14F, chance.between(0.02F, 0.2F), depth}, masonry());
    });
  }
  scatter_round(site, piece, 36, chance, [&](const Mount& lying) {
    const Vec3 half = (chance.in_cube(0.4F) + 0.6F) * Vec3(0.2F, 0.13F, 0.09F);
    out.box(lying.tipped(chance.around(0.6F)), -half, half, masonry());
  });
}

}  // namespace

assets::Image make_glass_texture() {
  constexpr int side = 64;
  assets::Image image{side, side};
  for (int texel = 0; texel < side * side; ++texel) {
    // Dirt runs down it in streaks.
    Chance column(texel % side);
    const int row = texel / side;
    const float phase = 2 * levels::pi * (row + column.between(0, side)) / side;
    const float dirt = column.between(0, 1) * column.between(0, 1) * (1 + glm::sin(phase)) / 2;
    image.rgba.insert(image.rgba.end(), {200, 205, 200, static_cast<std::uint8_t>(30 + 40 * dirt)});
  }
  return image;
}

void build_breakables(const Site& site) {
  const levels::Level& level = site.building.level();
  for (std::uint32_t index = 0; index < level.openings().size(); ++index) {
    const levels::Opening& opening = level.openings()[index];
    const bool is_whole = levels::is_whole(site.building.scenery().breakables, index);
    const auto build = [&](Cell cell) {
      if (site.grid().is_solid(cell)) return;
      const OpeningPiece piece = piece_of(opening, cell, site.grid());
      level.plan().breakables[index].kind == BreakableKind::glass
          ? build_pane(site, piece, is_whole)
          : build_breach(site, piece);
    };
    levels::for_each_cell(glm::max(opening.first, site.first), glm::min(opening.last, site.last),
                          build);
  }
}

}  // namespace zombs::render::scene
