// What surrounds a door: lintel, frame, label and lock. The leaf is a model, and swings.

#include "render/canvas/font.hpp"
#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

/// Two posts and a head round an opening. They stand `outside` beyond its edge and `inside` within.
void frame_opening(const Site& site, const Mount& sill, glm::vec2 opening, float inside,
                   float outside, float half_depth) {
  const float half = opening.x / 2;
  for (const float side : {-1.0F, 1.0F}) {
    site.surfaces.box(sill, {side * (half - inside), 0, -half_depth},
                      {side * (half + outside), opening.y - inside, half_depth},
                      finishes::frame_paint);
  }
  site.surfaces.box(sill, {-half - outside, opening.y - inside, -half_depth},
                    {half + outside, opening.y + outside, half_depth}, finishes::frame_paint);
}

void put_up_label(const Site& site, const Mount& sill, glm::vec2 opening, const std::string& text) {
  const canvas::TextLine line = site.font.lay_out(text, canvas::Face::bold);
  const float half = std::min(0.055F * line.width + 0.05F, 0.42F);
  const Mount centre = sill.moved({opening.x / 2 + 0.17F + half, 1.62F, 0});
  if (!site.grid().is_solid(site.grid().cell_at(centre.at({half, 0, -0.05F})))) return;
  site.surfaces.box(centre, {-half, -0.09F, 0}, {half, 0.09F, 0.012F}, finishes::sign_blue);
  site.surfaces.lettering(line, centre.moved({0, 0, 0.012F}), {2 * half - 0.08F, 0.11F},
                          {Vec3(0.75F), 0.2F, 0.04F});
}

void put_up_lock(const Site& site, const Mount& sill, glm::vec2 opening, Item key) {
  const Mount centre = sill.moved({-opening.x / 2 - 0.24F, 1.3F, 0});
  const Finish light{site.rules.of(key).look.colour, 0.5F, 5};
  site.surfaces.box(centre, {-0.06F, -0.11F, 0}, {0.06F, 0.11F, 0.04F}, finishes::steel);
  site.surfaces.box(centre, {-0.04F, 0.04F, 0}, {0.04F, 0.085F, 0.048F}, light);
  site.surfaces.box(centre, {-0.006F, -0.07F, 0}, {0.006F, -0.01F, 0.042F}, finishes::hole);
}

/// Over a door that only an objective opens: red until it has.
void put_up_seal_light(const Site& site, const Mount& sill, glm::vec2 opening, bool is_sealed) {
  const Mount centre = sill.moved({0, opening.y + 0.2F, 0});
  // Dark glass that glows strongly keeps its colour under the torch.
  const Finish light{is_sealed ? Vec3(0.3F, 0.004F, 0.002F) : Vec3(0.004F, 0.15F, 0.015F), 0.1F, 6};
  site.surfaces.box(centre, {-0.24F, -0.07F, 0}, {0.24F, 0.07F, 0.05F}, finishes::dark_paint);
  site.surfaces.lettering(site.font.lay_out(is_sealed ? "SEALED" : "OPEN", canvas::Face::bold),
                          centre.moved({0, 0, 0.05F}), {0.42F, 0.1F}, light);
}

void build_doorway(const Site& site, const levels::Doorway& doorway, const levels::DoorPlan& plan,
                   bool is_sealed) {
  const levels::Grid& grid = site.grid();
  const glm::vec2 opening{grid.cell_metres(), Architecture::headroom_of(doorway)};
  const float lintel_metres = doorway.box.max.y - doorway.box.min.y - opening.y;
  const Mount middle = Mount::upright(doorway.position, levels::direction_of(doorway.through));
  frame_opening(site, middle, opening, 0.1F, 0, 0.07F);
  site.surfaces.box(middle, {-opening.x / 2, 0, -0.08F}, {opening.x / 2, 0.008F, 0.08F},
                    finishes::steel);
  if (lintel_metres > 0) {
    site.surfaces.plate(Mount::facing(middle.at({0, opening.y, 0}), -middle.up),
                        glm::vec2(opening.x), {{0.4F, 0.39F, 0.32F}, 0.1F});
  }
  for (const Axis way : {doorway.through, levels::opposite(doorway.through)}) {
    const levels::Fill room = grid.fill(doorway.cell + levels::step_of(way));
    if (room == levels::Fill::solid) continue;
    const Mount sill =
        Mount::upright(doorway.position, levels::direction_of(way)).moved({0, 0, opening.x / 2});
    if (lintel_metres > 0) {
      build_wall(site, room, sill.moved({0, opening.y, 0}), {opening.x, lintel_metres},
                 site.building.foot_of_walls(doorway.cell));
    }
    frame_opening(site, sill, opening, 0.025F, 0.08F, 0.03F);
    if (!plan.label.empty()) put_up_label(site, sill, opening, plan.label);
    if (plan.lock) put_up_lock(site, sill, opening, *plan.lock);
    if (plan.sealed) put_up_seal_light(site, sill, opening, is_sealed);
  }
}

}  // namespace

void build_doorways(const Site& site) {
  const levels::Level& level = site.building.level();
  for (std::size_t door = 0; door < level.doorways().size(); ++door) {
    const levels::Doorway& doorway = level.doorways()[door];
    if (site.holds(site.grid().box_of(doorway.cell).centre())) {
      build_doorway(site, doorway, level.plan().doors[door], site.doors[door].sealed);
    }
  }
}

}  // namespace zombs::render::scene
