// What lies about by chance. None of it is solid, so all of it is low enough to step over.

#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

Mount somewhere_near(Vec3 place, float spread, Chance& chance) {
  const Vec3 spot = place + levels::flattened(chance.in_cube(spread), levels::level_up);
  return Mount::facing(spot, levels::direction_of(levels::level_up), chance.around(levels::pi));
}

void strew_rubble(SurfaceBuilder& out, Vec3 place, int lumps, Chance& chance) {
  for (int lump = 0; lump < lumps; ++lump) {
    const Vec3 half = (chance.in_cube(0.4F) + 0.6F) * Vec3(0.13F, 0.1F, 0.05F);
    const Mount lying = somewhere_near(place, 0.55F, chance);
    out.box(lying.tipped(chance.around(0.5F)), -half, half,
            {finishes::cinder.tint * chance.between(0.25F, 1.5F), 0.05F});
  }
}

void drop_charred_timber(SurfaceBuilder& out, Vec3 place, Chance& chance) {
  const float half = chance.between(0.25F, 0.55F);
  const Mount lying = somewhere_near(place, 0.2F, chance);
  out.box(lying.tipped(chance.between(0, 0.14F)), {-0.04F, -half, 0}, {0.04F, half, 0.06F},
          finishes::charcoal);
}

void spill_toy_bricks(SurfaceBuilder& out, Vec3 place, Chance& chance) {
  for (int brick = 2 + chance.below(5); brick > 0; --brick) {
    const Finish& paint = finishes::toy_paints[chance.below(4)];
    out.box(somewhere_near(place, 0.45F, chance), {-0.035F, -0.035F, 0}, {0.035F, 0.035F, 0.07F},
            paint);
  }
}

void litter_floor(const Site& site, levels::Fill fill, Vec3 place) {
  SurfaceBuilder& out = site.surfaces;
  Chance chance(place, 7);
  if (fill == levels::Fill::burnt) {
    strew_rubble(out, place, chance.below(6), chance);
    if (chance.happens(0.2F)) drop_charred_timber(out, place, chance);
    return;
  }
  if (chance.happens(fill == levels::Fill::morgue ? 0.05F : 0.025F)) {
    const Mount centre = somewhere_near(place, 0, chance);
    const Decal picture = variant_of(Decal::pool, chance.below(2));
    out.decal(picture, centre, glm::vec2(chance.between(0.5F, 1.1F)), finishes::blood);
  }
  const bool is_outdoors = style_of(fill).is_outdoors();
  if ((fill == levels::Fill::morgue && chance.happens(0.09F)) ||
      (is_outdoors && chance.happens(0.02F))) {
    out.decal(Decal::drain, Mount::facing(place, levels::direction_of(levels::level_up)),
              glm::vec2(1.2F), {Vec3(0.8F), 0.7F});
  }
  if (fill == levels::Fill::nursery && chance.happens(0.1F)) spill_toy_bricks(out, place, chance);
  const float page_odds = is_outdoors ? 0.03F : fill == levels::Fill::morgue ? 0.08F : 0.25F;
  for (int page = 0; page < 3 && chance.happens(page_odds); ++page) {
    const bool is_drawing = fill == levels::Fill::nursery && chance.happens(0.6F);
    const Decal picture = variant_of(is_drawing ? Decal::drawing : Decal::page, chance.below(2));
    drop_page(site, place + levels::flattened(chance.in_cube(0.55F), levels::level_up), picture,
              chance);
  }
}

void lay_embers(SurfaceBuilder& out, Vec3 bed) {
  Chance chance(bed, 15);
  out.decal(Decal::scorch, somewhere_near(bed, 0, chance), glm::vec2(1.5F), finishes::paper);
  for (const float size : {1.4F, 0.9F}) {
    out.decal(Decal::embers, somewhere_near(bed, 0.05F, chance), glm::vec2(size), finishes::embers);
  }
  for (int timber = 0; timber < 3; ++timber) drop_charred_timber(out, bed, chance);
}

}  // namespace

void drop_page(const Site& site, Vec3 place, Decal picture, Chance& chance) {
  const Mount page = somewhere_near(place, 0, chance);
  if (site.grid().is_solid(site.grid().cell_at(page.at({0, 0, -0.05F})))) {
    site.surfaces.decal(picture, page, glm::vec2(0.4F), {Vec3(chance.between(0.45F, 0.8F)), 0.05F});
  }
}

void dress_floors(const Site& site) {
  site.for_each_face(levels::opposite(levels::level_up), [&](Cell cell) {
    const levels::Box box = site.grid().box_of(cell);
    for_each_slot(box, box.min.y, 1.5F,
                  [&](Vec3 place) { litter_floor(site, site.grid().fill(cell), place); });
  });
  for (const Lamp& glow : site.building.embers()) {
    if (site.holds(glow.source())) lay_embers(site.surfaces, glow.anchor);
  }
}

}  // namespace zombs::render::scene
