// What breaks up a tall wall: a band at each storey, and over it pilasters, windows and ducts. All
// of it is shallow, because with the hook people walk here.

#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

/// It looks into a room that is not there, so it is dark or has its blind down.
void put_in_window(SurfaceBuilder& out, const Mount& foot, Chance& chance) {
  constexpr glm::vec2 half{0.58F, 0.75F};
  const Mount centre = foot.moved({0, 1.55F, 0});
  const bool is_lit = chance.happens(0.14F);
  out.plate(centre.moved({0, 0, 0.006F}), 2.0F * half,
            is_lit ? Finish{{0.5F, 0.3F, 0.12F}, 0.8F, 0.45F} : Finish{{0.006F, 0.01F, 0.014F}, 1});
  const int slats = is_lit ? 13 : chance.below(12);
  for (int slat = 0; slat < slats; ++slat) {
    const float sag = slat > slats - 3 ? chance.around(0.07F) : 0;
    out.plate(centre.moved({0, half.y - 0.06F - 0.1F * slat, 0.014F}).spun(sag),
              {2 * half.x, 0.07F}, {{0.26F, 0.25F, 0.21F}, 0.3F});
  }
  if (chance.happens(0.2F))
    out.decal(Decal::handprints, centre.moved({0, -0.2F, 0.018F}), glm::vec2(0.9F),
              finishes::blood);
  for (const float x : {-half.x, 0.0F, half.x}) {
    out.box(centre, {x - 0.025F, -half.y, 0}, {x + 0.025F, half.y, 0.04F}, finishes::dark_paint);
  }
  for (const float y : {-half.y - 0.03F, half.y + 0.03F}) {
    out.box(centre, {-half.x - 0.06F, y - 0.03F, 0}, {half.x + 0.06F, y + 0.03F, 0.07F},
            finishes::dark_paint);
  }
}

void put_up_pilaster(SurfaceBuilder& out, const Mount& foot, float height, const Finish& finish) {
  out.box(foot, {-0.26F, 0, 0}, {0.26F, height, 0.07F}, finish);
  for (const float x : {-0.13F, 0.0F, 0.13F}) {
    out.plate(foot.moved({x, height / 2, 0.073F}), {0.035F, height}, {finish.tint * 0.45F, 0.1F});
  }
}

/// Pilasters and risers go on from storey to storey, in every third slot.
bool is_bay_end(const Mount& foot) {
  return static_cast<int>(std::abs(glm::dot(foot.origin, foot.right)) / 1.5F) % 3 == 0;
}

void dress_bay_end(const Site& site, const WallPiece& wall, const Mount& foot) {
  const Style style = style_of(wall.fill);
  if (style.is_outdoors() || style.is_burnt()) return;
  if (!style.has_bare_ceiling())
    return put_up_pilaster(site.surfaces, foot, 2 * wall.half, style.trim);
  for (const float x : {-0.12F, 0.08F}) {
    site.surfaces.rod(foot.at({x, 0, 0.05F}), foot.at({x, 2 * wall.half, 0.05F}), 0.05F,
                      x < 0 ? finishes::rust : finishes::galvanised);
  }
  site.surfaces.box(foot, {-0.22F, 0.7F, 0}, {0.18F, 0.75F, 0.11F}, finishes::dark_paint);
}

void dress_bay(const Site& site, levels::Fill fill, const Mount& foot) {
  for (const Vec3 corner :
       {Vec3(-0.7F, 0.2F, 0), Vec3(0.7F, 0.2F, 0), Vec3(-0.7F, 2.8F, 0), Vec3(0.7F, 2.8F, 0)}) {
    if (!site.is_on_wall(foot.at(corner), foot.out)) return;
  }
  Chance chance(foot.origin, 10);
  // A pier is too narrow to have a room behind it.
  const bool is_wide = site.is_on_wall(foot.at({-1.5F, 1.5F, 0}), foot.out) &&
                       site.is_on_wall(foot.at({1.5F, 1.5F, 0}), foot.out);
  if (is_wide && (fill == levels::Fill::office || fill == levels::Fill::ward))
    return put_in_window(site.surfaces, foot, chance);
  if (fill == levels::Fill::burnt || style_of(fill).is_outdoors())
    return hang_wall_item(site.surfaces, fill, foot);
  if (chance.happens(0.25F)) {
    site.surfaces.decal(is_wide && chance.happens(0.5F) ? Decal::vent : Decal::mould,
                        foot.moved({0, 1.9F, 0}), glm::vec2(1.2F), finishes::paper);
  }
}

void put_up_band(const Site& site, const WallPiece& wall, const Mount& level) {
  if (!site.is_on_wall(level.at({0, -0.1F, 0}), level.out)) return;
  const Style style = style_of(wall.fill);
  if (style.is_burnt()) return break_off_slab(site.surfaces, level, wall.half);
  site.surfaces.box(level, {-wall.half, -0.14F, 0}, {wall.half, 0.08F, 0.05F}, style.trim);
  site.surfaces.box(level, {-wall.half, 0.08F, 0}, {wall.half, 0.14F, 0.1F}, style.trim);
}

}  // namespace

void dress_upper_storeys(const Site& site) {
  site.for_each_wall([&](const WallPiece& wall) {
    const float bottom = wall.foot.origin.y - wall.floor;
    if (bottom >= storey_metres) {
      for_each_slot(wall, 1.5F, [&](const Mount& slot) {
        if (is_bay_end(slot)) dress_bay_end(site, wall, slot);
      });
    }
    for (int storey = std::max(1, static_cast<int>(glm::ceil(bottom / storey_metres)));
         storey * storey_metres < bottom + 2 * wall.half; ++storey) {
      const Vec3 rise{0, storey * storey_metres - bottom, 0};
      put_up_band(site, wall, wall.foot.moved(rise));
      for_each_slot(wall, 1.5F, [&](const Mount& slot) {
        if (!is_bay_end(slot)) dress_bay(site, wall.fill, slot.moved(rise));
      });
    }
  });
}

}  // namespace zombs::render::scene
