// What runs along the foot of a wall: skirting, handrails, pipes, bunting, and room for items.

#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

void hang_something(const Site& site, levels::Fill fill, const Mount& foot) {
  for (const Vec3 edge :
       {Vec3(-0.7F, 2.8F, 0), Vec3(0.7F, 2.8F, 0), Vec3(-0.7F, 1, 0), Vec3(0.7F, 1, 0)}) {
    if (!site.is_on_wall(foot.at(edge), foot.out)) return;
  }
  // The wall beside a door is for its label.
  for (const float side : {-1.4F, 1.4F}) {
    if (site.building.is_doorway(site.grid().cell_at(foot.at({side, 1, -0.05F})))) return;
  }
  // What the plan puts on a wall must not be covered.
  for (const levels::StainPlan& stain : site.building.level().plan().stains) {
    const bool is_near =
        glm::distance(stain.position, foot.at({0, 1.4F, 0})) < 1 + stain.length / 2;
    if (stain.kind == levels::StainKind::drawings && is_near) return;
  }
  hang_wall_item(site.surfaces, fill, foot);
}

void put_up_handrail(const Site& site, const Mount& foot, float half) {
  const Mount rail = foot.moved({0, 0.92F, 0.075F});
  std::array<Vec3, 2> ends{};
  for (const int end : {0, 1}) {
    const float side = end == 0 ? -1.0F : 1.0F;
    const bool goes_on = site.is_on_wall(foot.at({side * (half + 0.1F), 0.9F, 0}), foot.out);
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
  if (!site.is_on_wall(foot.at({0, 2.8F, 0}), foot.out)) return;
  site.surfaces.rod(foot.at({-half, 2.76F, 0.1F}), foot.at({half, 2.76F, 0.1F}), 0.06F,
                    finishes::rust);
  site.surfaces.rod(foot.at({-half, 2.6F, 0.06F}), foot.at({half, 2.6F, 0.06F}), 0.03F,
                    finishes::steel);
  site.surfaces.box(foot, {-0.02F, 2.54F, 0}, {0.02F, 2.84F, 0.17F}, finishes::dark_paint);
}

void put_up_bunting(const Site& site, const Mount& foot) {
  constexpr int flags = 6;
  constexpr float sag = 0.2F;
  Chance chance(foot.origin, 9);
  if (!site.is_on_wall(foot.at({0, 2.8F, 0}), foot.out) || chance.happens(0.45F)) return;
  const bool has_fallen = chance.happens(0.15F);
  const Vec3 from = foot.at({-0.75F, 2.85F, 0.03F});
  const Vec3 to = foot.at(has_fallen ? Vec3(-0.3F, 1.6F, 0.03F) : Vec3(0.75F, 2.85F, 0.03F));
  site.surfaces.cable(from, to, sag, finishes::enamel);
  for (int flag = 0; flag < flags; ++flag) {
    const Mount top = Mount::upright(along_cable(from, to, sag, (flag + 0.5F) / flags), foot.out)
                          .spun(0.15F * (flag - 2.5F));
    SurfaceBuilder::Quad quad =
        SurfaceBuilder::rectangle(top.moved({0, -0.1F, 0}), {0.17F, 0.2F}, {0, 0}, {0.3F, 0.3F},
                                  finishes::toy_paints[chance.below(4)]);
    quad[0].position = quad[1].position = top.at({0, -0.2F, 0});
    site.surfaces.add(Material::grime, quad);
  }
}

/// Trolleys would dent the tiles.
void put_up_crash_rail(const Site& site, const Mount& foot, float half) {
  site.surfaces.box(foot, {-half, 0.78F, 0}, {half, 0.88F, 0.035F}, finishes::rubber);
}

void put_up_conduit(const Site& site, const Mount& foot, float half) {
  for (const float y : {0.62F, 0.7F}) {
    site.surfaces.rod(foot.at({-half, y, 0.03F}), foot.at({half, y, 0.03F}), 0.018F,
                      finishes::galvanised, 4);
  }
  site.surfaces.box(foot, {-0.02F, 0.57F, 0}, {0.02F, 0.75F, 0.055F}, finishes::rust);
}

void dress_wall(const Site& site, const WallPiece& wall) {
  const Mount& foot = wall.foot;
  if (wall.fill != levels::Fill::service) {
    const bool is_flashing = style_of(wall.fill).is_outdoors();
    site.surfaces.plate(
        foot.moved({0, 0.06F, is_flashing ? 0.05F : 0.014F}).tipped(is_flashing ? -0.7F : -0.22F),
        {2 * wall.half, is_flashing ? 0.16F : 0.12F},
        is_flashing ? finishes::charcoal : finishes::dark_paint);
  }
  if (site.building.is_doorway(wall.cell)) return;
  if (site.is_on_wall(foot.at({0, 0.9F, 0}), foot.out)) {
    if (wall.fill == levels::Fill::ward) put_up_handrail(site, foot, wall.half);
    if (wall.fill == levels::Fill::morgue) put_up_crash_rail(site, foot, wall.half);
    if (wall.fill == levels::Fill::roof) put_up_conduit(site, foot, wall.half);
  }
  if (wall.fill == levels::Fill::service) put_up_pipes(site, foot, wall.half);
  for_each_slot(wall, 1.5F, [&](const Mount& slot) {
    if (wall.fill == levels::Fill::nursery) put_up_bunting(site, slot);
    hang_something(site, wall.fill, slot);
  });
}

}  // namespace

void dress_walls(const Site& site) {
  site.for_each_wall([&](const WallPiece& wall) {
    if (wall.foot.origin.y <= wall.floor) dress_wall(site, wall);
  });
}

}  // namespace zombs::render::scene
