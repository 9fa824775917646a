// What hangs from ceilings: lamps, signs, and the wreckage of fallen panels.

#include "render/hud/font.hpp"
#include "render/scenery/dressing.hpp"

namespace zombs {
namespace {

constexpr float panel_metres = 0.75F;

/// A cable that sags between two points.
void hang_cable(SurfaceBuilder& out, Vec3 from, Vec3 to, float sag) {
  constexpr int links = 6;
  const auto at = [&](int link) {
    const float part = static_cast<float>(link) / links;
    return glm::mix(from, to, part) - direction_of(level_up) * (4 * sag * part * (1 - part));
  };
  for (int link = 0; link < links; ++link) {
    out.rod(at(link), at(link + 1), 0.007F, finishes::rubber, 3);
  }
}

void knock_out_panel(SurfaceBuilder& out, const Mount& hole, Chance& chance) {
  constexpr float half = panel_metres / 2 - 0.015F;
  out.plate(hole.moved({0, 0, 0.004F}), glm::vec2(2 * half), finishes::hole);
  const auto somewhere = [&](float drop) {
    return hole.at({chance.around(half), chance.around(half), drop});
  };
  for (int cable = chance.below(4); cable > 0; --cable) {
    const Vec3 from = somewhere(0);
    const Vec3 to = somewhere(chance.happens(0.4F) ? 0.55F : 0);
    hang_cable(out, from, to, chance.between(0.15F, 0.4F));
  }
  if (chance.happens(0.3F)) {
    out.box(hole.moved({0, -half, 0}).tipped(chance.between(0.4F, 0.8F)), {-half, 0, 0},
            {half, 2 * half, 0.015F}, {{0.36F, 0.36F, 0.32F}, 0.05F});
  }
}

void build_strip_light(SurfaceBuilder& out, const Mount& mount, LampKind kind) {
  const bool flickers = kind == LampKind::flickering;
  const auto lit = [&](float glow) {
    return Finish{colour_of(kind) * 0.7F + 0.1F, 0.2F, flickers ? 0 : glow, flickers ? glow : 0};
  };
  out.box(mount, {-0.64F, -0.17F, 0}, {0.64F, 0.17F, 0.045F}, finishes::steel);
  out.plate(mount.moved({0, 0, 0.048F}), {1.22F, 0.28F}, lit(0.5F));
  for (const float side : {-1.0F, 1.0F}) {
    out.rod(mount.at({-0.58F, side * 0.075F, 0.075F}), mount.at({0.58F, side * 0.075F, 0.075F}),
            0.02F, lit(16));
    out.box(mount, {side * 0.58F, -0.12F, 0}, {side * 0.61F, 0.12F, 0.1F}, finishes::frame_paint);
  }
}

void build_caged_light(SurfaceBuilder& out, const Mount& mount, LampKind kind) {
  out.box(mount, {-0.13F, -0.13F, 0}, {0.13F, 0.13F, 0.04F}, finishes::dark_paint);
  out.box(mount, {-0.075F, -0.075F, 0}, {0.075F, 0.075F, 0.16F}, {colour_of(kind), 0.2F, 9});
  for (int bar = 0; bar < 4; ++bar) {
    const Mount side = mount.spun(bar * pi / 2);
    out.rod(side.at({0.1F, 0, 0}), side.at({0.1F, 0, 0.18F}), 0.007F, finishes::rubber, 3);
    out.rod(side.at({0.1F, 0, 0.18F}), side.at({0, 0, 0.2F}), 0.007F, finishes::rubber, 3);
  }
}

}  // namespace

void dress_ceilings(const Site& site) {
  site.for_each_face(level_up, [&](Cell cell) {
    if (site.grid().fill(cell) == Fill::service || site.building.is_doorway(cell)) return;
    const Box box = site.grid().box_of(cell);
    for_each_slot(box.min.x, box.max.x, panel_metres, [&](float x) {
      for_each_slot(box.min.z, box.max.z, panel_metres, [&](float z) {
        const Vec3 centre{x, box.max.y, z};
        Chance chance(centre, 4);
        if (!chance.happens(0.035F)) return;
        const Mount hole = Mount::facing(centre, -direction_of(level_up), chance.below(4) * pi / 2);
        knock_out_panel(site.surfaces, hole, chance);
      });
    });
  });
}

void build_lamps(const Site& site) {
  const Vec3 down = -direction_of(level_up);
  for (const Lamp& lamp : site.building.lamps()) {
    if (!site.holds(lamp.source())) continue;
    const Mount mount{lamp.mount, lamp.along, glm::cross(down, lamp.along), down};
    if (lamp.kind == LampKind::red || lamp.kind == LampKind::warm) {
      build_caged_light(site.surfaces, mount, lamp.kind);
    } else {
      build_strip_light(site.surfaces, mount, lamp.kind);
    }
  }
}

void build_signs(const Site& site) {
  for (const SignPlan& sign : site.building.level().plan().signs) {
    const Mount hook =
        Mount::upright(site.building.surface_from(sign.position, level_up), sign.forward);
    const Mount centre = hook.moved({0, -0.34F, 0}).spun(Chance(hook.origin, 5).around(0.035F));
    if (!site.holds(centre.origin)) continue;
    const bool is_exit = sign.kind == SignKind::exit;
    const TextLine line = site.font.lay_out(sign.text, Face::bold);
    const float half = std::min(0.075F * line.width + 0.09F, 1.15F);
    const Finish board = is_exit ? Finish{{0.5F, 0.02F, 0.012F}, 0.3F, 0.9F} : finishes::sign_blue;
    const Finish ink = is_exit ? Finish{{1, 0.6F, 0.5F}, 0, 3} : Finish{Vec3(0.75F), 0.2F, 0.12F};
    site.surfaces.box(centre, {-half, -0.13F, -0.02F}, {half, 0.13F, 0.02F}, board);
    site.surfaces.lettering(line, centre.moved({0, 0, 0.02F}), {2 * half - 0.14F, 0.15F}, ink);
    for (const float x : {-0.8F * half, 0.8F * half}) {
      site.surfaces.rod(centre.at({x, 0.13F, 0}), hook.at({x, 0, 0}), 0.006F, finishes::steel, 3);
    }
  }
}

}  // namespace zombs
