// Trim for the edges that stick out: of ledges and pits, of what overhangs, and of corners.

#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

/// The rail that shows where the roof ends.
void put_up_railing(SurfaceBuilder& out, const Mount& edge, float half) {
  for (const float y : {0.5F, 1.0F}) {
    out.rod(edge.at({-half, y, -0.1F}), edge.at({half, y, -0.1F}), 0.02F, finishes::galvanised, 4);
  }
  out.rod(edge.at({0, 0, -0.1F}), edge.at({0, 1, -0.1F}), 0.024F, finishes::galvanised, 4);
}

/// `edge` faces out over the drop. `lift` keeps trims that cross at a corner from sharing a plane.
void trim_ledge(SurfaceBuilder& out, const Style& style, const Mount& edge, float half,
                float lift) {
  if (style.is_burnt()) return break_off_slab(out, edge, half);
  if (style.is_outdoors()) {
    const float shade = Chance(edge.origin, 11).between(0.75F, 1.25F);
    return out.box(edge, {0.006F - half, -0.1F - lift, -0.38F},
                   {half - 0.006F, 0.03F + lift, 0.06F}, {style.trim.tint * shade, 0.5F});
  }
  out.box(edge, {-half, -0.2F - lift, -0.2F}, {half, 0.012F + lift, 0.035F}, style.trim);
  out.box(edge, {-half, -0.03F - lift, -0.06F}, {half, 0.02F + lift, 0.06F},
          style.has_bare_ceiling() ? finishes::hazard_paint : finishes::varnish);
}

void trim_overhang(SurfaceBuilder& out, const Style& style, const Mount& edge, float half,
                   float lift) {
  if (style.is_burnt()) return break_off_slab(out, edge.moved({0, 0.12F, 0}), half);
  out.box(edge, {-half, -0.03F - lift, -0.16F}, {half, 0.16F + lift, 0.04F}, style.trim);
}

/// Trims the edges of a cell's floor or ceiling, wherever that ends in open air.
void trim_level_face(const Site& site, Cell cell, Axis face) {
  const levels::Grid& grid = site.grid();
  const float half = grid.cell_metres() / 2;
  for (const Axis side : wall_sides) {
    const Cell next = cell + levels::step_of(side);
    const Cell past = next + levels::step_of(face);
    const Mount edge = Mount::upright(
        grid.floor_of(cell, levels::opposite(face)) + levels::direction_of(side) * half,
        levels::direction_of(side));
    if (face != levels::level_up && !grid.contains(next) && grid.fill(cell) == levels::Fill::sky)
      put_up_railing(site.surfaces, edge, half);
    if (grid.is_solid(next) || grid.is_solid(past)) continue;
    const float lift = 0.002F * levels::dimension_of(side);
    const Style style = style_of(grid.fill(past));
    (face == levels::level_up ? trim_overhang : trim_ledge)(site.surfaces, style, edge, half, lift);
  }
}

/// Each outer corner is the right-hand end of one wall.
void guard_corner(const Site& site, const WallPiece& wall) {
  const Style style = style_of(wall.fill);
  const levels::Grid& grid = site.grid();
  const Cell beside = wall.cell + Cell(wall.foot.right);
  const Cell round = beside - Cell(wall.foot.out);
  if (style.is_outdoors() || grid.is_solid(beside) || grid.is_solid(round)) return;
  if (site.building.is_doorway(wall.cell) || site.building.is_doorway(round)) return;
  site.surfaces.box(wall.foot, {wall.half - 0.06F, 0, -0.06F},
                    {wall.half + 0.008F, 2 * wall.half, 0.008F}, style.trim);
}

}  // namespace

void break_off_slab(SurfaceBuilder& out, const Mount& edge, float half) {
  Chance chance(edge.origin, 12);
  const Mount flat{edge.origin, edge.right, -edge.out, edge.up};
  for_each_slot(-half, half, 0.375F, [&](float x) {
    const Mount lump = flat.moved({x, 0, chance.between(-0.04F, 0.012F)})
                           .spun(chance.around(0.7F))
                           .tipped(chance.between(0, 0.25F));
    const Vec3 reach{chance.between(0.14F, 0.26F), chance.between(0.08F, 0.26F),
                     chance.between(0.12F, 0.24F)};
    out.box(lump, -reach, {reach.x, 0.1F, 0},
            {finishes::cinder.tint * chance.between(0.7F, 2.2F), 0.05F});
    if (chance.happens(0.35F)) return;
    const Vec3 bend = edge.at({x + chance.around(0.1F), -0.12F, chance.between(0.25F, 0.45F)});
    out.rod(edge.at({x, -0.1F, 0}), bend, 0.01F, finishes::rust, 3);
    out.rod(bend, bend + edge.out * 0.15F + chance.in_cube(0.12F) - edge.up * 0.18F, 0.01F,
            finishes::rust, 3);
  });
}

void dress_edges(const Site& site) {
  for (const Axis face : {levels::level_up, levels::opposite(levels::level_up)}) {
    site.for_each_face(face, [&](Cell cell) { trim_level_face(site, cell, face); });
  }
  site.for_each_wall([&](const WallPiece& wall) { guard_corner(site, wall); });
}

}  // namespace zombs::render::scene
