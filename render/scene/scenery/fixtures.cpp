// Lamps and signs, and what holds them up.

#include "render/canvas/font.hpp"
#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

/// The part of a lamp that glows while it is lit.
struct Bulb {
  levels::LampKind kind;
  LampState light;

  Finish finish(Vec3 tint, float glow) const {
    // Dead glass is duller, or the torch would make it seem lit.
    if (light == LampState::off) return {tint * 0.25F, 0.6F};
    return light == LampState::flickering ? Finish{tint, 0.2F, 0, glow} : Finish{tint, 0.2F, glow};
  }
  Finish frosted(float glow) const { return finish(colour_of(kind) * 0.7F + 0.1F, glow); }
};

void build_strip_light(SurfaceBuilder& out, const Mount& mount, Bulb bulb) {
  out.box(mount, {-0.64F, -0.17F, 0}, {0.64F, 0.17F, 0.045F}, finishes::steel);
  out.plate(mount.moved({0, 0, 0.048F}), {1.22F, 0.28F}, bulb.frosted(0.5F));
  for (const float side : {-1.0F, 1.0F}) {
    out.rod(mount.at({-0.58F, side * 0.075F, 0.075F}), mount.at({0.58F, side * 0.075F, 0.075F}),
            0.02F, bulb.frosted(16));
    out.box(mount, {side * 0.58F, -0.12F, 0}, {side * 0.61F, 0.12F, 0.1F}, finishes::frame_paint);
  }
}

void build_caged_light(SurfaceBuilder& out, const Mount& mount, Bulb bulb) {
  // Any brighter, and these would be graded to white.
  const float glow =
      bulb.kind == levels::LampKind::green || bulb.kind == levels::LampKind::blue ? 1.6F : 9;
  out.box(mount, {-0.13F, -0.13F, 0}, {0.13F, 0.13F, 0.04F}, finishes::dark_paint);
  out.box(mount, {-0.075F, -0.075F, 0}, {0.075F, 0.075F, 0.16F},
          bulb.finish(colour_of(bulb.kind), glow));
  for (int bar = 0; bar < 4; ++bar) {
    const Mount side = mount.spun(bar * levels::pi / 2);
    out.rod(side.at({0.1F, 0, 0}), side.at({0.1F, 0, 0.18F}), 0.007F, finishes::rubber, 3);
    out.rod(side.at({0.1F, 0, 0.18F}), side.at({0, 0, 0.2F}), 0.007F, finishes::rubber, 3);
  }
}

void build_floodlight(SurfaceBuilder& out, const Mount& mount, Bulb bulb) {
  out.box(mount, {-0.2F, -0.26F, -0.04F}, {0.2F, 0.26F, 0.08F}, finishes::frame_paint);
  out.box(mount, {-0.15F, -0.2F, 0}, {0.15F, 0.2F, 0.14F}, bulb.frosted(12));
}

/// The upright parts, of which each block builds its share.
void build_support(const Site& site, const Lamp& lamp, bool is_caged) {
  if (lamp.fixing == Fixing::ceiling) {
    for (const float end : {-1.0F, 1.0F}) {
      site.stand_rod(lamp.mount + lamp.along * (end * (is_caged ? 0.05F : 0.5F)), lamp.anchor.y,
                     0.008F, finishes::rubber);
    }
  } else if (lamp.fixing == Fixing::pole) {
    site.stand_rod(lamp.anchor, lamp.mount.y + 0.05F, 0.045F, finishes::galvanised);
    site.stand_rod(lamp.anchor, lamp.anchor.y + 0.7F, 0.075F, finishes::frame_paint);
  } else if (lamp.fixing == Fixing::post) {
    site.stand_rod(lamp.anchor, lamp.source().y - 0.1F, 0.04F, finishes::hazard_paint);
  }
}

void build_housing(SurfaceBuilder& out, const Lamp& lamp, Bulb bulb, bool is_caged) {
  const Vec3 down = -levels::direction_of(levels::level_up);
  if (lamp.fixing == Fixing::post) {
    return build_caged_light(out, Mount::facing(lamp.source() + down * 0.1F, -down), bulb);
  }
  const Mount mount{lamp.mount, lamp.along, glm::cross(down, lamp.along), down};
  if (lamp.fixing == Fixing::ceiling) {
    return (is_caged ? build_caged_light : build_strip_light)(out, mount, bulb);
  }
  const Vec3 root{lamp.anchor.x, lamp.mount.y, lamp.anchor.z};
  out.rod(root, lamp.mount, 0.028F, finishes::galvanised);
  out.rod(root + down * 0.35F, glm::mix(root, lamp.mount, 0.55F), 0.014F, finishes::galvanised, 4);
  build_floodlight(out, mount, bulb);
}

/// It is at reading height however tall the room: on wires, or under the sky on posts.
void build_sign(const Site& site, const levels::SignPlan& sign) {
  const Vec3 ceiling = site.building.surface_from(sign.position, levels::level_up);
  const Vec3 floor = site.building.surface_from(sign.position, levels::opposite(levels::level_up));
  const float top = std::min(sign.position.y + storey_metres, ceiling.y);
  const Mount hook = Mount::upright({ceiling.x, top, ceiling.z}, sign.forward);
  const Mount centre = hook.moved({0, -0.34F, 0}).spun(Chance(hook.origin, 5).around(0.035F));
  const levels::Box block{site.grid().box_of(site.first).min, site.grid().box_of(site.last).max};
  if (!levels::overlap(block, levels::Box{floor, ceiling}.grown(Vec3(Site::overhang_metres))))
    return;

  const canvas::TextLine line = site.font.lay_out(sign.text, canvas::Face::bold);
  const float half = std::min(0.075F * line.width + 0.09F, 1.15F);
  for (const float x : {-0.8F * half, 0.8F * half}) {
    const Vec3 eyelet = centre.at({x, 0.13F, 0});
    if (site.building.is_under_sky(sign.position)) {
      site.stand_rod(Vec3(eyelet.x, floor.y, eyelet.z) - centre.out * 0.045F, eyelet.y, 0.025F,
                     finishes::galvanised);
    } else {
      site.stand_rod(eyelet, ceiling.y, 0.006F, finishes::steel);
    }
  }
  if (!site.holds(centre.origin)) return;
  const bool is_exit = sign.kind == levels::SignKind::exit;
  const Finish board = is_exit ? Finish{{0.5F, 0.02F, 0.012F}, 0.3F, 0.9F} : finishes::sign_blue;
  const Finish ink = is_exit ? Finish{{1, 0.6F, 0.5F}, 0, 3} : Finish{Vec3(0.75F), 0.2F, 0.12F};
  site.surfaces.box(centre, {-half, -0.13F, -0.02F}, {half, 0.13F, 0.02F}, board);
  site.surfaces.lettering(line, centre.moved({0, 0, 0.02F}), {2 * half - 0.14F, 0.15F}, ink);
}

}  // namespace

void build_lamps(const Site& site) {
  for (const Lamp& lamp : site.building.lamps()) {
    const bool is_caged = lamp.kind == levels::LampKind::red || lamp.kind == levels::LampKind::warm;
    build_support(site, lamp, is_caged);
    if (site.holds(lamp.source()))
      build_housing(site.surfaces, lamp, {lamp.kind, site.building.light_of(lamp)}, is_caged);
  }
}

void build_signs(const Site& site) {
  for (const levels::SignPlan& sign : site.building.level().plan().signs) build_sign(site, sign);
}

}  // namespace zombs::render::scene
