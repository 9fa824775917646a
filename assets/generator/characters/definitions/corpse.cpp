#include <algorithm>

#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/clothes.hpp"
#include "assets/generator/characters/definitions/faces.hpp"

namespace zombs::generator::characters {
namespace {

constexpr Physique bedridden{.breadth = 0.96, .depth = 0.95, .arms = 0.9, .legs = 0.92};
constexpr Top pyjama_jacket{
    .ease = 0.01, .sleeve = 0.34, .hem = 0.86, .rags = 0.05, .neckline = 0.17};
constexpr float corpse_gape = 22;

Paint pyjama_jacket_paint(const SurfacePoint& spot) {
  Paint paint = cloth(spot, {0.3, 0.27, 0.2});
  const float from_edge = std::min(pyjama_jacket.inside(spot), pyjama_jacket.from_cuff(spot));
  paint.cover({0.06, 0.015, 0.02}, ramp(0.016, 0.012, from_edge));
  pocket(paint, spot, {0.24, -0.08}, {0.04, 0.035});
  soil(paint, spot, 160);
  paint.bloody(spot, 0.9F * spot.near(Bone::chest, {0.1, 0.05, -0.03}, {0.2, 0.26, 0.2}));
  wound(paint, spot, Bone::chest, {0.1, 0.06, -0.04}, 0.085);
  wound(paint, spot, Bone::chest, {0.04, 0.38, 0.1}, 0.055);
  return paint;
}

Paint pyjama_trouser_paint(const SurfacePoint& spot) {
  Paint paint = cloth(spot, {0.1, 0.125, 0.15});
  soil(paint, spot, 165);
  if (spot.is_left()) wound(paint, spot, Bone::thigh, {0.07, -0.26, 0.01}, 0.055);
  return paint;
}

Paint bitten_skin(const SurfacePoint& spot) {
  Paint paint = dead_skin(spot);
  gore(paint, spot);
  return paint;
}

/// On his back, with one knee fallen outwards and a hand on what killed him.
constexpr Pose last_throe{
    .shift = {-0.1, -0.835, 0.035},
    .pelvis = {-89, 0, 0},
    .chest = {-1, 4, -6},
    .head = {-16, -48, 12},
    .left_arm = {.raise = -9, .spread = 17, .twist = -70, .elbow = 6, .palm = -10},
    .right_arm = {.raise = 6, .spread = 32, .twist = 68, .elbow = 92, .palm = 10},
    .left_foot = {.ahead = 0.8, .out = 0.06, .tip = -52, .splay = 30},
    .right_foot = {.ahead = 0.62, .out = 0.015, .tip = -30, .splay = 62, .knee = {0, 0.35, 1}}};

}  // namespace

Character corpse() {
  const Skeleton skeleton = skeleton_for(bedridden);
  const Hairstyle thinning{.colour = {0.03, 0.026, 0.022}, .inside = inside_balding_hairline};
  const auto face_paint = [thinning](const SurfacePoint& spot) {
    Paint skin = dead_face_paint(spot, dead_skin(spot), corpse_gape);
    paint_roots(skin, spot, thinning);
    return skin;
  };
  Piece flesh = chest_and_arms(bedridden, skeleton, bitten_skin);
  flesh.add(neck(0.042));
  flesh.add({wasted_limb(Bone::shin, skeleton.shin, 0.036, 0.03), bare_feet()});
  return {.name = "corpse",
          .skeleton = skeleton,
          .layers = {{.name = "body"}},
          .parts = {{.name = "body",
                     .layer = "body",
                     .pieces = {sew_top(bedridden, pyjama_jacket, pyjama_jacket_paint),
                                trousers(bedridden, pyjama_trouser_paint), flesh,
                                hands_and_wrists(skeleton, clawing, bitten_skin),
                                dead_face(corpse_gape, face_paint), sculpted_hair(thinning)},
                     .triangles = {1400, 420, 140},
                     .cell_size = 0.005}},
          .levels = three_levels(640),
          .animations = {{.name = "stand", .frames = 1, .keys = {{0, last_throe}}}}};
}

}  // namespace zombs::generator::characters
