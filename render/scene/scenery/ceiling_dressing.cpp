// What is on ceilings: the wreckage of fallen panels, pipes, mobiles, beams and a hall's glass.

#include <algorithm>

#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

constexpr float panel_metres = 0.75F;

/// What is left of a sodden panel, which hangs from `hinge` and has broken off along a jagged line.
void dangle_panel(SurfaceBuilder& out, const Mount& hinge, Material material, Chance& chance) {
  constexpr int strips = 7;
  constexpr float panel_uv = 0.25F;
  const int column = chance.below(4);
  const glm::vec2 first_uv = glm::vec2(column, chance.below(4)) * panel_uv;
  const auto corner = [&](int strip, float part) {
    const glm::vec2 place(static_cast<float>(strip) / strips, part);
    return SurfaceVertex{hinge.at(Vec3(place.x - 0.5F, place.y, 0) * panel_metres),
                         hinge.out,
                         hinge.right,
                         first_uv + place * panel_uv,
                         {glm::mix(Vec3(0.7F, 0.67F, 0.6F), Vec3(0.3F, 0.22F, 0.12F), part)}};
  };
  const float slant = chance.around(0.09F);
  float length = 0.68F - 3.5F * slant;
  for (int strip = 0; strip < strips; ++strip) {
    const float next = std::clamp(length + slant + chance.around(0.13F), 0.15F, 1.0F);
    SurfaceBuilder::Quad quad{corner(strip, 0), corner(strip + 1, 0), corner(strip + 1, next),
                              corner(strip, length)};
    out.add(material, quad);
    std::ranges::reverse(quad);
    for (SurfaceVertex& vertex : quad) vertex.normal = -vertex.normal;
    out.add(material, quad);
    length = next;
  }
}

void knock_out_panel(SurfaceBuilder& out, const Mount& hole, Material material, Chance& chance) {
  constexpr float half = panel_metres / 2 - 0.015F;
  out.plate(hole.moved({0, 0, 0.004F}), glm::vec2(2 * half), finishes::hole);
  const auto somewhere = [&](float drop) {
    return hole.at({chance.around(half), chance.around(half), drop});
  };
  for (int cable = chance.below(4); cable > 0; --cable) {
    const Vec3 from = somewhere(0);
    const Vec3 to = somewhere(chance.happens(0.4F) ? 0.55F : 0);
    out.cable(from, to, chance.between(0.15F, 0.4F), finishes::rubber);
  }
  if (chance.happens(0.3F)) {
    dangle_panel(out, hole.moved({0, -half, 0}).tipped(chance.between(0.4F, 0.8F)), material,
                 chance);
  }
}

void hang_mobile(SurfaceBuilder& out, const Mount& hook, Chance& chance) {
  out.rod(hook.origin, hook.at({0, 0, 0.25F}), 0.003F, finishes::enamel, 3);
  float angle = chance.around(levels::pi);
  for (const Finish& paint : finishes::toy_paints) {
    const Vec3 tip = hook.spun(angle += levels::pi / 2).at({0.24F, 0, 0.27F});
    const Vec3 end = tip + hook.out * chance.between(0.12F, 0.35F);
    out.rod(hook.at({0, 0, 0.25F}), tip, 0.005F, finishes::varnish, 3);
    out.rod(tip, end, 0.003F, finishes::enamel, 3);
    const Mount star = Mount::upright(end, chance.in_cube(1));
    for (const float turn : {0.0F, levels::pi / 4}) {
      out.box(star.spun(turn), {-0.045F, -0.045F, -0.003F}, {0.045F, 0.045F, 0.003F}, paint);
    }
  }
}

void dress_panel(SurfaceBuilder& out, levels::Fill fill, Vec3 centre) {
  Chance chance(centre, 4);
  const bool has_fallen = chance.happens(fill == levels::Fill::burnt ? 0.1F : 0.035F);
  const Mount panel = Mount::facing(centre, -levels::direction_of(levels::level_up),
                                    chance.below(4) * levels::pi / 2);
  if (has_fallen) {
    knock_out_panel(out, panel, style_of(fill).ceiling, chance);
  } else if (fill == levels::Fill::burnt && chance.happens(0.035F)) {
    out.decal(Decal::embers, panel, glm::vec2(panel_metres), finishes::embers);
  } else if (fill == levels::Fill::nursery && chance.happens(0.015F)) {
    hang_mobile(out, panel, chance);
  }
}

void glaze(SurfaceBuilder& out, Vec3 centre) {
  const Mount pane = Mount::facing(centre, -levels::direction_of(levels::level_up));
  const float clearness = Chance(centre, 13).between(0.45F, 1);
  out.plate(pane.moved({0, 0, 0.004F}), glm::vec2(panel_metres), finishes::rubber);
  out.plate(pane.moved({0, 0, 0.012F}), glm::vec2(panel_metres - 0.07F),
            {Vec3(0.05F, 0.09F, 0.15F) * clearness, 1, 0.8F});
}

/// Calls `visitor` with a mount on each of the lines, `pitch` apart both ways, that cross a cell's
/// ceiling. Its `right` runs along the line, and its `out` is down.
template <class Visitor>
void for_each_ceiling_line(const levels::Box& cell, float pitch, Visitor&& visitor) {
  const Vec3 down = -levels::direction_of(levels::level_up);
  for (const int across : {0, 2}) {
    for_each_slot(cell.min[across], cell.max[across], pitch, [&](float coordinate) {
      Vec3 middle{cell.centre().x, cell.max.y, cell.centre().z};
      middle[across] = coordinate;
      const Vec3 along = levels::direction_of(levels::axis_along(2 - across, true));
      visitor(Mount{middle, along, glm::cross(down, along), down});
    });
  }
}

void run_pipes(SurfaceBuilder& out, const Mount& line, float half) {
  Chance chance(line.up * glm::dot(line.origin, line.up), 14);
  if (chance.happens(0.3F)) return;
  // Those that run one way pass under those that run the other.
  const float drop = line.right.x > 0.5F ? 0.09F : 0.24F;
  const std::array paints{finishes::rust, finishes::galvanised, finishes::frame_paint,
                          finishes::dark_paint};
  for (const float aside : {0.28F, 0.44F}) {
    out.rod(line.at({-half, aside, drop}), line.at({half, aside, drop}),
            chance.between(0.03F, 0.07F), paints[chance.below(4)]);
  }
  out.box(line, {-0.02F, 0.35F, 0}, {0.02F, 0.37F, drop + 0.07F}, finishes::dark_paint);
  out.box(line, {-0.02F, 0.19F, drop + 0.06F}, {0.02F, 0.53F, drop + 0.08F}, finishes::dark_paint);
}

void dress_ceiling(const Site& site, Cell cell) {
  const levels::Fill fill = site.grid().fill(cell);
  const Style style = style_of(fill);
  const levels::Box box = site.grid().box_of(cell);
  const float half = site.grid().cell_metres() / 2;
  if (site.building.height_through(cell) > 1.4F * storey_metres) {
    for_each_ceiling_line(box, 3, [&](const Mount& line) {
      site.surfaces.box(line, {-half, -0.13F, 0}, {half, 0.13F, 0.09F + 0.02F * line.right.x},
                        style.trim);
    });
  }
  if (style.has_bare_ceiling()) {
    return for_each_ceiling_line(box, 4.5F,
                                 [&](const Mount& line) { run_pipes(site.surfaces, line, half); });
  }
  const bool is_in_hall = site.building.is_in_hall(cell);
  for_each_slot(box, box.max.y, panel_metres, [&](Vec3 centre) {
    if (is_in_hall && Architecture::is_glazed(centre)) return glaze(site.surfaces, centre);
    dress_panel(site.surfaces, fill, centre);
  });
}

}  // namespace

void dress_ceilings(const Site& site) {
  site.for_each_face(levels::level_up, [&](Cell cell) {
    if (!site.building.is_doorway(cell)) dress_ceiling(site, cell);
  });
}

}  // namespace zombs::render::scene
