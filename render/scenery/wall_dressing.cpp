// Skirting, handrails, pipes, and what hangs on walls.

#include "render/scenery/dressing.hpp"

namespace zombs {
namespace {

/// Each is given the foot of its stretch of wall.
using Hanger = void (*)(SurfaceBuilder&, const Mount&, Chance&);

void hang_notice_board(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  const Mount centre = foot.moved({0, 1.72F, 0}).spun(chance.around(0.05F));
  out.box(centre, {-0.5F, -0.39F, 0}, {0.5F, 0.39F, 0.022F}, finishes::varnish);
  out.decal(Decal::notice_board, centre.moved({0, 0, 0.022F}), {1.02F, 1.02F}, finishes::paper);
}

void hang_poster(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  out.decal(Decal::poster, foot.moved({chance.around(0.3F), 1.7F, 0}).spun(chance.around(0.08F)),
            {0.72F, 0.72F}, finishes::paper);
}

void hang_vent(SurfaceBuilder& out, const Mount& foot, Chance& /*chance*/) {
  out.decal(Decal::vent, foot.moved({0, 2.52F, 0}), {0.6F, 0.6F}, {Vec3(0.8F), 0.4F});
}

void hang_blood(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  out.decal(variant_of(Decal::splash, chance.below(4)),
            foot.moved({chance.around(0.1F), chance.between(1.1F, 1.7F), 0}),
            glm::vec2(chance.between(0.9F, 1.3F)), finishes::blood);
}

void hang_decay(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  const bool is_damp = chance.happens(0.6F);
  out.decal(is_damp ? Decal::mould : Decal::crack,
            foot.moved({0, is_damp ? 2.26F : chance.between(1.7F, 2.2F), 0}), glm::vec2(1.45F),
            {Vec3(0.8F), 0.1F});
}

void hang_extinguisher(SurfaceBuilder& out, const Mount& foot, Chance& /*chance*/) {
  const Mount base = foot.moved({0, 1.12F, 0.085F});
  out.rod(base.origin, base.at({0, 0.42F, 0}), 0.07F, finishes::red_paint, 10);
  out.box(base, {-0.05F, 0, -0.08F}, {0.05F, 0.44F, 0.048F}, finishes::red_paint);
  out.rod(base.at({0, 0.15F, 0}), base.at({0, 0.29F, 0}), 0.072F, finishes::enamel, 10);
  out.box(base, {-0.02F, 0.44F, -0.02F}, {0.02F, 0.5F, 0.02F}, finishes::steel);
  out.box(base.moved({0, 0.5F, 0}).spun(0.3F), {-0.03F, 0, -0.012F}, {0.1F, 0.015F, 0.012F},
          finishes::rubber);
  out.rod(base.at({-0.02F, 0.48F, 0}), base.at({-0.09F, 0.42F, 0}), 0.01F, finishes::rubber, 4);
  out.rod(base.at({-0.09F, 0.42F, 0}), base.at({-0.095F, 0.1F, 0}), 0.01F, finishes::rubber, 4);
}

void hang_clock(SurfaceBuilder& out, const Mount& foot, Chance& /*chance*/) {
  const Mount centre = foot.moved({0, 2.3F, 0});
  out.box(centre, {-0.17F, -0.17F, 0}, {0.17F, 0.17F, 0.04F}, finishes::rubber);
  const Mount dial = centre.moved({0, 0, 0.043F});
  out.plate(dial, {0.3F, 0.3F}, finishes::enamel);
  for (int hour = 0; hour < 12; ++hour) {
    out.plate(dial.spun(hour * pi / 6).moved({0, 0.12F, 0.002F}), {0.009F, 0.03F},
              finishes::rubber);
  }
  // They all stopped when the power failed, at ten past four.
  out.plate(dial.spun(-2.18F).moved({0, 0.03F, 0.003F}), {0.014F, 0.09F}, finishes::rubber);
  out.plate(dial.spun(-1.05F).moved({0, 0.045F, 0.004F}), {0.009F, 0.13F}, finishes::rubber);
}

void hang_dispenser(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  const Mount centre = foot.moved({chance.around(0.4F), 1.4F, 0});
  out.box(centre, {-0.065F, -0.08F, 0}, {0.065F, 0.14F, 0.09F}, finishes::enamel);
  out.box(centre, {-0.045F, -0.125F, 0}, {0.045F, -0.05F, 0.1F}, finishes::sign_blue);
}

void hang_fuse_box(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  const Mount centre = foot.moved({chance.around(0.3F), 1.65F, 0});
  out.box(centre, {-0.18F, -0.25F, 0}, {0.18F, 0.25F, 0.09F}, finishes::frame_paint);
  out.box(centre, {-0.16F, -0.23F, 0}, {0.16F, 0.23F, 0.1F}, finishes::steel);
  out.plate(centre.moved({0, 0.08F, 0.103F}).spun(pi / 4), {0.08F, 0.08F},
            {{0.6F, 0.4F, 0.02F}, 0.3F});
  out.plate(centre.moved({0.11F, -0.17F, 0.103F}), {0.016F, 0.016F}, {{0.1F, 1, 0.2F}, 0, 4});
  for (const float x : {-0.1F, 0.0F}) {
    out.rod(centre.at({x, 0.25F, 0.02F}), centre.at({x, 1.35F, 0.02F}), 0.013F, finishes::steel, 4);
  }
}

struct WallItem {
  Hanger hang;
  std::array<float, 4> odds;  ///< In a ward, a tiled room, a service room and an office.
};

constexpr auto wall_items = std::to_array<WallItem>({
    {hang_notice_board, {0.055F, 0, 0, 0.12F}},
    {hang_poster, {0.06F, 0.05F, 0.03F, 0.06F}},
    {hang_vent, {0.07F, 0.1F, 0.1F, 0.05F}},
    {hang_blood, {0.08F, 0.15F, 0.06F, 0.05F}},
    {hang_decay, {0.15F, 0.08F, 0.25F, 0.12F}},
    {hang_extinguisher, {0.025F, 0.02F, 0.05F, 0.02F}},
    {hang_clock, {0.02F, 0.03F, 0, 0.04F}},
    {hang_dispenser, {0.04F, 0.08F, 0, 0}},
    {hang_fuse_box, {0.025F, 0.02F, 0.12F, 0}},
});

/// Whether there is bare wall behind `point`, and air before it.
bool is_on_wall(const Site& site, Vec3 point, Vec3 out) {
  const Cell before = site.grid().cell_at(point + out * 0.05F);
  return site.grid().is_solid(site.grid().cell_at(point - out * 0.05F)) &&
         !site.grid().is_solid(before) && !site.building.is_doorway(before);
}

void hang_something(const Site& site, Fill fill, const Mount& foot) {
  for (const Vec3 edge :
       {Vec3(-0.7F, 2.8F, 0), Vec3(0.7F, 2.8F, 0), Vec3(-0.7F, 1, 0), Vec3(0.7F, 1, 0)}) {
    if (!is_on_wall(site, foot.at(edge), foot.out)) return;
  }
  // The wall beside a door is for its label.
  for (const float side : {-1.4F, 1.4F}) {
    if (site.building.is_doorway(site.grid().cell_at(foot.at({side, 1, -0.05F})))) return;
  }
  Chance chance(foot.origin, 3);
  float draw = chance.between(0, 1);
  for (const WallItem& item : wall_items) {
    draw -= item.odds[static_cast<std::size_t>(fill) - 1];
    if (draw < 0) return item.hang(site.surfaces, foot, chance);
  }
}

void put_up_handrail(const Site& site, const Mount& foot, float half) {
  const Mount rail = foot.moved({0, 0.92F, 0.075F});
  std::array<Vec3, 2> ends{};
  for (const int end : {0, 1}) {
    const float side = end == 0 ? -1.0F : 1.0F;
    const bool goes_on = is_on_wall(site, foot.at({side * (half + 0.1F), 0.9F, 0}), foot.out);
    ends[end] = rail.at({side * (goes_on ? half : std::max(half - 0.24F, 0.0F)), 0, 0});
    if (!goes_on) {
      site.surfaces.rod(ends[end] - rail.right * (side * 0.015F) + rail.out * 0.008F,
                        ends[end] + rail.right * (side * 0.06F) - rail.out * 0.09F, 0.028F,
                        finishes::varnish);
    }
  }
  site.surfaces.rod(ends[0], ends[1], 0.028F, finishes::varnish);
  const float middle = glm::dot(rail.origin, rail.right);
  for_each_slot(middle - half, middle + half, 1.5F, [&](float along) {
    site.surfaces.rod(rail.at({along - middle, -0.01F, 0}),
                      rail.at({along - middle, -0.09F, -0.08F}), 0.011F, finishes::steel, 4);
  });
}

void put_up_pipes(const Site& site, const Mount& foot, float half) {
  constexpr Finish rust{{0.2F, 0.08F, 0.035F}, 0.45F};
  if (!is_on_wall(site, foot.at({0, 2.8F, 0}), foot.out)) return;
  site.surfaces.rod(foot.at({-half, 2.76F, 0.1F}), foot.at({half, 2.76F, 0.1F}), 0.06F, rust);
  site.surfaces.rod(foot.at({-half, 2.6F, 0.06F}), foot.at({half, 2.6F, 0.06F}), 0.03F,
                    finishes::steel);
  site.surfaces.box(foot, {-0.02F, 2.54F, 0}, {0.02F, 2.84F, 0.17F}, finishes::dark_paint);
}

void dress_wall(const Site& site, Cell cell, Axis side) {
  const Grid& grid = site.grid();
  const Fill fill = grid.fill(cell);
  const float half = grid.cell_metres() / 2;
  const Mount foot = Mount::upright(grid.floor_of(cell, level_up) + direction_of(side) * half,
                                    -direction_of(side));
  if (fill != Fill::service) {
    const glm::vec2 board{2 * half, 0.12F};
    site.surfaces.plate(foot.moved({0, 0.06F, 0.014F}).tipped(-0.22F), board, finishes::dark_paint);
  }
  if (site.building.is_doorway(cell)) return;
  if (fill == Fill::ward && is_on_wall(site, foot.at({0, 0.9F, 0}), foot.out)) {
    put_up_handrail(site, foot, half);
  }
  if (fill == Fill::service) put_up_pipes(site, foot, half);
  const float middle = glm::dot(foot.origin, foot.right);
  for_each_slot(middle - half, middle + half, 1.5F, [&](float along) {
    hang_something(site, fill, foot.moved({along - middle, 0, 0}));
  });
}

}  // namespace

void dress_walls(const Site& site) {
  for (const Axis side : wall_sides) {
    site.for_each_face(side, [&](Cell cell) {
      if (site.grid().is_solid(cell - step_of(level_up))) dress_wall(site, cell, side);
    });
  }
}

}  // namespace zombs
