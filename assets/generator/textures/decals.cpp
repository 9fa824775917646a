#include <array>

#include "assets/generator/textures/layers.hpp"
#include "assets/generator/textures/outlines.hpp"
#include "assets/generator/textures/painters.hpp"

namespace zombs::generator::textures {
namespace {

constexpr glm::vec3 paper_white{0.58F, 0.56F, 0.47F};
constexpr glm::vec3 printers_ink{0.06F, 0.06F, 0.08F};
constexpr glm::vec2 decal_middle{0.5F};

struct Page {
  glm::vec2 centre;
  float radians;
  float half_height;
  glm::vec3 colour = paper_white;
};

/// Lines of words too small to read, under a heading. `local` runs from -1 to 1 up the page.
float typing(glm::vec2 local, int seed) {
  const float lines = (0.5F - local.y) * 7;
  const int line = static_cast<int>(std::floor(lines));
  if (local.x < -0.55F || local.y < -0.8F) return 0;
  if (line < 0) return to_rectangle(local, {-0.25F, 0.72F}, {0.3F, 0.055F}) < 0 ? 1 : 0;
  const bool has_ended = local.x > 0.55F - 0.8F * ramp(0.5F, 1, scatter(line, 0, seed));
  const bool is_space = scatter(line, static_cast<int>((local.x + 1) * 20), seed) < 0.2F;
  return has_ended || is_space ? 0 : 0.6F * ramp(0.25F, 0.08F, std::abs(lines - line - 0.5F));
}

void lay_page(Texel& texel, const TexturePoint& at, const Page& page, int seed) {
  const glm::vec2 local = seen_from(at.metres, page.centre, page.radians);
  const float distance = to_rectangle(local, {0, 0}, glm::vec2(0.72F, 1) * page.half_height) +
                         0.012F * (at.noise(0.1F, 2, seed) - 0.5F);
  const float shadow = 0.5F * ramp(0.02F, -0.005F, distance);
  texel.stain(glm::vec3(0), shadow);
  texel.alpha = std::max(texel.alpha, shadow);
  Texel sheet{page.colour * (local.y > 0.1F * local.x ? 1.F : 0.86F), 1};
  sheet.stain(printers_ink, typing(local / page.half_height, seed));
  sheet.stain(rust_tint, 0.7F * ramp(0.5F, 0.8F, at.noise(0.25F, 4, seed + 1)));
  sheet.stain({0.2F, 0.015F, 0.01F},
              ramp(0.7F, 0.72F, at.noise(1.2F * page.half_height, 4, seed + 2)));
  texel.cover(sheet, inside(distance));
}

Texel paint_loose_page(const TexturePoint& at, int seed) {
  Texel texel{paper_white * 0.1F};
  lay_page(texel, at, {decal_middle, 0, 0.43F}, seed);
  return texel;
}

Texel paint_notice_board(const TexturePoint& at, int seed) {
  constexpr std::array<Page, 6> notes{{{{0.2F, 0.6F}, 0.06F, 0.14F},
                                       {{0.39F, 0.44F}, -0.1F, 0.15F},
                                       {{0.58F, 0.63F}, 0.03F, 0.13F, {0.36F, 0.46F, 0.52F}},
                                       {{0.79F, 0.42F}, 0.18F, 0.14F},
                                       {{0.8F, 0.69F}, -0.2F, 0.065F, {0.6F, 0.5F, 0.12F}},
                                       {{0.17F, 0.32F}, 0.25F, 0.07F, {0.55F, 0.3F, 0.3F}}}};
  const float distance = to_rectangle(at.metres, decal_middle, {0.46F, 0.33F});
  Texel texel{glm::vec3(0.19F, 0.105F, 0.045F) *
                  (0.35F + 0.5F * at.grain(seed) + 0.7F * at.noise(0.2F, 3, seed)),
              1};
  texel.stain(glm::vec3(0.3F), ramp(-0.06F, -0.02F, distance));
  for (const Page& note : notes) {
    lay_page(texel, at, note, seed++);
    const glm::vec2 local = seen_from(at.metres, note.centre, note.radians);
    texel.cover({{0.35F, 0.02F, 0.02F}, 1},
                inside(glm::distance(local, {0, note.half_height - 0.016F}) - 0.008F));
  }
  texel.cover(
      {glm::vec3(0.07F, 0.04F, 0.02F) * (1 + ramp(0.012F, 0, std::abs(distance + 0.012F))), 1},
      inside(-0.026F - distance));
  texel.cover({glm::vec3(0), 0.6F * ramp(0.03F, 0, distance)}, inside(-distance));
  return texel;
}

Texel paint_poster(const TexturePoint& at, int seed) {
  static const Lettering heading("QUARANTINE", {0.5F, 0.84F}, 0.064F);
  static const Lettering question("FEVER? BITTEN?", {0.5F, 0.27F}, 0.05F);
  static const Lettering answer("TELL A NURSE", {0.5F, 0.17F}, 0.055F);
  constexpr glm::vec3 red{0.3F, 0.025F, 0.02F};
  const glm::vec2 point = at.metres;
  Texel texel{paper_white, 1};
  texel.cover({red, 1}, inside(to_rectangle(point, {0.5F, 0.84F}, {0.31F, 0.075F})));
  texel.cover({paper_white, 1}, inside(heading.distance(point) - 0.001F));
  const float to_triangle =
      std::max(0.38F - point.y, 0.866F * std::abs(point.x - 0.5F) + 0.5F * (point.y - 0.73F));
  texel.cover({{0.55F, 0.38F, 0.03F}, 1}, inside(to_triangle));
  texel.stain(printers_ink, inside(std::min({std::abs(to_triangle + 0.008F) - 0.009F,
                                             to_stroke(point, {0.5F, 0.6F}, {0.5F, 0.5F}, 0.018F),
                                             glm::distance(point, {0.5F, 0.44F}) - 0.02F})));
  texel.stain(printers_ink,
              inside(std::min(question.distance(point), answer.distance(point)) - 0.001F));
  texel.stain(rust_tint, 0.8F * ramp(0.45F, 0.85F, at.noise({0.12F, 0.5F}, 4, seed)));
  const float torn_corner =
      point.x - point.y - 0.66F + 0.12F * (at.noise(0.08F, 3, seed + 1) - 0.5F);
  texel.alpha = inside(std::max(to_rectangle(point, decal_middle, {0.34F, 0.45F}), torn_corner));
  return texel;
}

Texel paint_missing_person(const TexturePoint& at, int seed) {
  static const Lettering heading("MISSING", {0.5F, 0.85F}, 0.09F);
  const glm::vec2 point = at.metres;
  Texel texel{paper_white, 1};
  Texel photograph{glm::vec3(0.3F), 1};
  photograph.cover({glm::vec3(0.04F), 1},
                   inside(std::min(to_oval(point, {0.5F, 0.6F}, {0.105F, 0.125F}),
                                   to_oval(point, {0.5F, 0.35F}, {0.19F, 0.13F}))));
  photograph.cover({glm::vec3(0.5F * at.noise(0.06F, 2, seed)), 1},
                   ramp(0.01F, -0.02F, to_oval(point, {0.5F, 0.57F}, {0.08F, 0.1F})));
  texel.cover(photograph, inside(to_rectangle(point, {0.5F, 0.56F}, {0.21F, 0.2F})));
  texel.stain(printers_ink, inside(heading.distance(point) - 0.002F));
  if (point.y < 0.32F) texel.stain(printers_ink, typing((point - decal_middle) / 0.5F, seed));
  texel.stain(rust_tint, 0.6F * ramp(0.5F, 0.85F, at.noise(0.3F, 4, seed + 1)));
  texel.alpha = inside(to_rectangle(point, decal_middle, {0.33F, 0.45F}));
  return texel;
}

Texel paint_damp(const TexturePoint& at, int seed) {
  const float damp = blot(at, seed) * ramp(0.3F, 0.7F, at.noise({0.2F, 0.35F}, 4, seed + 3)) * 1.3F;
  const float runs = ramp(0.5F, 0.7F, at.noise({0.035F, 1.F}, 2, seed + 1)) *
                     ramp(0.6F, 0.4F, at.metres.y) * ramp(0.02F, 0.3F, at.metres.y) *
                     ramp(0.33F, 0.15F, std::abs(at.metres.x - 0.5F));
  const float tide = ramp(0.1F, 0.12F, damp) * (0.35F + 0.25F * ramp(0.2F, 0.12F, damp));
  Texel texel{{0.09F, 0.06F, 0.022F}, std::max(tide, 0.6F * runs)};
  texel.cover({{0.012F, 0.016F, 0.009F}, 0.92F},
              ramp(0.6F, 0.95F, 0.5F * damp + 0.8F * at.noise(0.022F, 2, seed + 2)) *
                  ramp(0.1F, 0.3F, damp));
  return texel;
}

Texel paint_scorch(const TexturePoint& at, int seed) {
  const TexturePoint rim{decal_middle + 0.4F * glm::normalize(at.metres - decal_middle),
                         at.sheet_m};
  const float heat = blot(at, seed) * (0.2F + 1.6F * rim.noise(0.1F, 3, seed + 1));
  return {glm::mix(glm::vec3(0.04F, 0.022F, 0.01F), glm::vec3(0.004F + 0.008F * at.grain(seed)),
                   ramp(0.1F, 0.5F, heat)),
          0.96F * ramp(0, 0.55F, heat)};
}

Texel paint_cracked_plaster(const TexturePoint& at, int seed) {
  const float damage = blot(at, seed);
  Texel texel{{0.02F, 0.017F, 0.013F},
              ramp(0.008F, 0.001F, at.to_crack(0.2F, seed + 1)) * ramp(0.02F, 0.25F, damage)};
  const float mottle = at.noise(0.04F, 3, seed + 3);
  texel.cover({glm::vec3(0.3F, 0.28F, 0.23F) * (0.4F + mottle), 1}, ramp(0.5F, 0.52F, damage));
  const Tile brick = at.bond({0.2F, 0.0625F});
  Texel wall{glm::vec3(0.13F, 0.05F, 0.03F) * (0.3F + mottle + 0.5F * brick.chance(seed)), 1};
  wall.cover({{0.09F, 0.085F, 0.07F}, 1}, inside(brick.to_edge_m - 0.005F));
  wall.stain(glm::vec3(0.2F), ramp(0.75F, 0.6F, damage));
  texel.cover(wall, ramp(0.6F, 0.62F, damage));
  return texel;
}

Texel paint_vent(const TexturePoint& at, int seed) {
  const float distance = to_rectangle(at.metres, decal_middle, {0.42F, 0.27F});
  Texel grille{glm::vec3(0.25F, 0.26F, 0.25F) * (1 - 0.5F * ramp(-0.015F, 0, distance)), 1};
  const float slat = ramp(-0.02F, 0.012F, at.tile({1, 0.0625F}).from_centre_m.y * -1);
  const float opening = std::max(distance + 0.05F, 0.01F - std::abs(at.metres.x - 0.5F));
  grille.stain(glm::vec3(0.01F + slat * slat * 0.9F), inside(opening));
  grille.stain(glm::vec3(0.15F),
               inside(glm::distance(glm::abs(at.metres - decal_middle), {0.392F, 0.242F}) - 0.01F));
  grille.stain(rust_tint, ramp(0.45F, 0.7F, at.noise(0.14F, 4, seed)));
  const float runs =
      ramp(0.4F, 0.75F, at.noise({0.04F, 1.F}, 2, seed + 1)) * ramp(0.01F, 0.25F, at.metres.y) *
      ramp(0.43F, 0.38F, std::abs(at.metres.x - 0.5F)) * ramp(0.5F, 0.4F, at.metres.y);
  Texel texel{{0.04F, 0.022F, 0.01F}, 0.7F * std::max(runs, ramp(0.04F, 0, distance))};
  texel.cover(grille, inside(distance));
  return texel;
}

/// Row by row from the top left. The renderer knows decals by their place here.
constexpr std::array<Texel (*)(const TexturePoint&, int), atlas_tiles.x * atlas_tiles.y>
    decal_painters{paint_splash,
                   paint_splash,
                   paint_splash,
                   paint_handprints,
                   paint_pool,
                   paint_pool,
                   paint_drag_trail,
                   paint_footprints,
                   paint_loose_page,
                   paint_loose_page,
                   paint_notice_board,
                   paint_poster,
                   paint_damp,
                   paint_scorch,
                   paint_cracked_plaster,
                   paint_vent,
                   paint_drawing_of_home,
                   paint_drawing_of_the_sick,
                   paint_drawing_of_rescue,
                   paint_rainbow,
                   paint_bear,
                   paint_balloons,
                   paint_drain,
                   paint_radiograph,
                   paint_embers,
                   paint_soot_plume,
                   paint_burnt_hole,
                   paint_missing_person};

}  // namespace

Texel paint_decal_atlas(const TexturePoint& at) {
  const Tile tile = at.tile(glm::vec2(1));
  const int number = (atlas_tiles.y - 1 - tile.index.y) * atlas_tiles.x + tile.index.x;
  Texel texel =
      decal_painters[number]({tile.from_centre_m + decal_middle, glm::vec2(1)}, 10 * number);
  // A clear margin keeps filtering from mixing neighbours. The trail must meet itself end to end.
  const bool runs_on = decal_painters[number] == paint_drag_trail;
  texel.alpha *=
      ramp(0.004F, 0.025F, runs_on ? 0.5F - std::abs(tile.from_centre_m.x) : tile.to_edge_m);
  return texel;
}

}  // namespace zombs::generator::textures
