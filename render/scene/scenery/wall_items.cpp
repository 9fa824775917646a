// What hangs on walls, and the odds of each in each style.

#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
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
    out.plate(dial.spun(hour * levels::pi / 6).moved({0, 0.12F, 0.002F}), {0.009F, 0.03F},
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
  out.plate(centre.moved({0, 0.08F, 0.103F}).spun(levels::pi / 4), {0.08F, 0.08F},
            {{0.6F, 0.4F, 0.02F}, 0.3F});
  out.plate(centre.moved({0.11F, -0.17F, 0.103F}), {0.016F, 0.016F}, {{0.1F, 1, 0.2F}, 0, 4});
  for (const float x : {-0.1F, 0.0F}) {
    out.rod(centre.at({x, 0.25F, 0.02F}), centre.at({x, 1.35F, 0.02F}), 0.013F, finishes::steel, 4);
  }
}

void hang_missing_people(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  for (const float x : {-0.45F, -0.15F, 0.15F, 0.45F}) {
    for (const float y : {1.48F, 1.9F}) {
      const Mount sheet = foot.moved({x, y + chance.around(0.04F), 0}).spun(chance.around(0.09F));
      if (chance.happens(0.6F))
        out.decal(Decal::missing_person, sheet, glm::vec2(0.38F), finishes::paper);
    }
  }
}

void hang_light_box(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  const Mount centre = foot.moved({0, 1.75F, 0});
  const float glow = chance.happens(0.6F) ? 0.9F : 0;
  out.box(centre, {-0.44F, -0.28F, 0}, {0.44F, 0.28F, 0.06F}, finishes::steel);
  out.plate(centre.moved({0, 0, 0.063F}), {0.82F, 0.5F}, {{0.35F, 0.48F, 0.55F}, 0.6F, 0, glow});
  for (const float x : {-0.2F, 0.2F}) {
    out.decal(Decal::radiograph, centre.moved({x, 0, 0.064F}).spun(chance.around(0.04F)),
              glm::vec2(0.5F), {Vec3(1), 0.6F, 0, glow});
  }
}

void hang_gas_outlets(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  const Mount centre = foot.moved({0, 1.55F, 0});
  out.box(centre, {-0.5F, -0.08F, 0}, {0.5F, 0.08F, 0.04F}, finishes::steel);
  float x = -0.33F;
  for (const Finish& paint : finishes::toy_paints) {
    out.box(centre, {x - 0.03F, -0.03F, 0}, {x + 0.03F, 0.03F, 0.07F}, paint);
    out.rod(centre.at({x, 0.08F, 0.02F}), centre.at({x, 1.45F, 0.02F}), 0.009F, finishes::rust, 4);
    if (chance.happens(0.4F)) {
      out.cable(centre.at({x, 0, 0.07F}), centre.at({x + 0.2F, -0.5F, 0.03F}), 0.4F,
                finishes::rubber);
    }
    x += 0.22F;
  }
}

void hang_hose(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  const Mount tap = foot.moved({0, 1.7F, 0});
  out.rod(tap.at({0, 0, 0.03F}), tap.at({0, 1.3F, 0.03F}), 0.016F, finishes::steel, 4);
  out.box(tap, {-0.1F, -0.03F, 0}, {0.1F, 0.02F, 0.12F}, finishes::steel);
  for (int coil = 0; coil < 5; ++coil) {
    const Vec3 side{0.1F + 0.015F * coil, 0, 0.03F + 0.018F * coil};
    out.cable(tap.at(side), tap.at({-side.x, 0, side.z}), chance.between(0.5F, 0.9F),
              finishes::hazard_paint);
  }
}

void hang_mural(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  out.decal(variant_of(Decal::mural, chance.below(3)), foot.moved({0, 1.55F, 0}),
            glm::vec2(chance.between(1.1F, 1.4F)), {Vec3(0.8F), 0.25F});
}

void hang_drawings(SurfaceBuilder& out, const Mount& foot, Chance& /*chance*/) {
  pin_up_drawings(out, foot.moved({0, 1.4F, 0}), 1.2F);
}

void hang_coat_pegs(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  const Mount centre = foot.moved({0, 1.15F, 0});
  out.box(centre, {-0.6F, -0.05F, 0}, {0.6F, 0.05F, 0.02F}, finishes::varnish);
  float x = -0.45F;
  for (const Finish& paint : finishes::toy_paints) {
    out.box(centre, {x - 0.02F, -0.02F, 0}, {x + 0.02F, 0.02F, 0.08F}, paint);
    if (chance.happens(0.35F)) {
      const Mount bag = centre.moved({x, 0, 0}).spun(chance.around(0.12F));
      out.cable(bag.at({0, 0, 0.05F}), bag.at({0, -0.15F, 0.05F}), 0, finishes::rubber);
      out.box(bag, {-0.11F, -0.42F, 0.01F}, {0.11F, -0.15F, 0.1F}, paint);
    }
    x += 0.3F;
  }
}

void hang_soot(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  out.decal(Decal::soot, foot.moved({0, 1.5F, 0}), {1.45F, 2.9F}, finishes::paper);
  if (chance.happens(0.3F))
    out.decal(Decal::embers, foot.moved({0, 0.5F, 0}), {0.8F, 1}, finishes::embers);
}

void hang_burnt_hole(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  const Mount centre = foot.moved({0, chance.between(1, 2.1F), 0});
  out.decal(Decal::burnt_hole, centre, {1.45F, 1.7F}, finishes::paper);
  if (chance.happens(0.45F)) out.decal(Decal::embers, centre, glm::vec2(1.1F), finishes::embers);
}

void hang_charred_studs(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  for (const float x : {-0.5F, 0.0F, 0.5F}) {
    out.box(foot.moved({x, 0, 0}).spun(chance.around(0.07F)), {-0.04F, 0, 0},
            {0.04F, chance.between(1, 2.9F), 0.07F}, finishes::charcoal);
  }
  out.box(foot.moved({0, 1, 0}).spun(chance.around(0.4F)), {-0.6F, 0, 0}, {0.6F, 0.07F, 0.085F},
          finishes::charcoal);
}

void hang_downpipe(SurfaceBuilder& out, const Mount& foot, Chance& /*chance*/) {
  out.rod(foot.at({0, 0.15F, 0.08F}), foot.at({0, 2.7F, 0.08F}), 0.05F, finishes::dark_paint);
  out.rod(foot.at({0, 0.17F, 0.07F}), foot.at({0, 0.05F, 0.2F}), 0.05F, finishes::dark_paint);
  out.box(foot, {-0.13F, 2.65F, 0}, {0.13F, 2.86F, 0.18F}, finishes::dark_paint);
  for (const float y : {0.7F, 1.9F})
    out.box(foot, {-0.09F, y, 0}, {0.09F, y + 0.04F, 0.135F}, finishes::rust);
}

void hang_louvres(SurfaceBuilder& out, const Mount& foot, Chance& /*chance*/) {
  const Mount centre = foot.moved({0, 1.85F, 0});
  out.box(centre, {-0.56F, -0.52F, 0}, {0.56F, 0.52F, 0.03F}, finishes::galvanised);
  out.plate(centre.moved({0, 0, 0.034F}), {1.02F, 0.94F}, finishes::hole);
  for (int slat = 0; slat < 8; ++slat) {
    out.box(centre.moved({0, 0.115F * slat - 0.4F, 0.06F}).tipped(-0.7F), {-0.51F, -0.045F, 0},
            {0.51F, 0.045F, 0.006F}, finishes::galvanised);
  }
}

struct WallItem {
  Hanger hang;
  std::array<int, 8> percent;  ///< In a ward, tiled, service, office, nursery, morgue, burnt, roof.
};

// clang-format off
constexpr auto wall_items = std::to_array<WallItem>({
    {hang_notice_board,   { 6,  0,  0, 10,  3,  0,  0,  0}},
    {hang_poster,         { 6,  4,  3,  6,  2,  2,  0,  0}},
    {hang_vent,           { 7,  9, 10,  5,  4, 12,  4,  6}},
    {hang_blood,          { 8, 14,  6,  6,  6, 12,  2,  5}},
    {hang_decay,          {15,  7, 25, 11,  7,  5,  0,  0}},
    {hang_extinguisher,   { 2,  2,  5,  2,  2,  1,  0,  0}},
    {hang_clock,          { 2,  3,  0,  4,  2,  2,  0,  0}},
    {hang_dispenser,      { 4,  7,  0,  0,  2,  5,  0,  0}},
    {hang_fuse_box,       { 2,  2, 12,  0,  0,  3,  2,  8}},
    {hang_missing_people, { 1,  0,  0,  8,  0,  0,  0,  0}},
    {hang_light_box,      { 0,  6,  0,  0,  0,  6,  0,  0}},
    {hang_gas_outlets,    { 0,  9,  0,  0,  0,  0,  0,  0}},
    {hang_hose,           { 0,  0,  3,  0,  0,  8,  0,  2}},
    {hang_mural,          { 0,  0,  0,  0, 18,  0,  2,  0}},
    {hang_drawings,       { 0,  0,  0,  0,  9,  0,  0,  0}},
    {hang_coat_pegs,      { 0,  0,  0,  0,  6,  0,  0,  0}},
    {hang_soot,           { 0,  0,  0,  0,  0,  0, 18,  0}},
    {hang_burnt_hole,     { 0,  0,  0,  0,  0,  0, 14,  0}},
    {hang_charred_studs,  { 0,  0,  0,  0,  0,  0, 12,  0}},
    {hang_downpipe,       { 0,  0,  0,  0,  0,  0,  0, 14}},
    {hang_louvres,        { 0,  0,  3,  0,  0,  0,  0, 18}},
});
// clang-format on

}  // namespace

void hang_wall_item(SurfaceBuilder& out, levels::Fill fill, const Mount& foot) {
  // The walls' materials begin with one for each style, in the order of the table's columns.
  const auto column = static_cast<std::size_t>(style_of(fill).wall);
  Chance chance(foot.origin, 3);
  int draw = chance.below(100);
  for (const WallItem& item : wall_items) {
    draw -= item.percent[column];
    if (draw < 0) return item.hang(out, foot, chance);
  }
}

}  // namespace zombs::render::scene
