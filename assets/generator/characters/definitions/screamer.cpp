#include <glm/geometric.hpp>

#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/clothes.hpp"
#include "assets/generator/characters/definitions/faces.hpp"

// White hair and white skin over a dark slip: of all the dead she is seen from furthest away.

namespace zombs::generator::characters {
namespace {

constexpr Physique gaunt{.breadth = 0.8,
                         .depth = 0.8,
                         .waist = 0.62,
                         .hips = 0.8,
                         .arms = 0.74,
                         .legs = 0.7,
                         .bust = 0.6};
constexpr Top slip{.ease = 0.006, .hem = 0.5, .rags = 0.2};
constexpr float screamer_gape = 50;
constexpr glm::vec3 white_hair{0.36, 0.345, 0.3};

Skeleton screamer_skeleton() {
  Skeleton skeleton = skeleton_for(gaunt);
  skeleton.skull = {0.04, 0.105, 0};
  skeleton.upper_arm = 0.32;
  skeleton.forearm = 0.31;
  return skeleton;
}

Paint bloodless_skin(const SurfacePoint& spot) {
  Paint paint = dead_skin(spot);
  paint.tint({1.45, 1.3, 1.6}, 1);
  return paint;
}

Paint screamer_flesh_paint(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.folded(Bone::chest);
  Paint paint = bloodless_skin(spot);
  paint.tint({0.5, 0.42, 0.48}, ribs(chest.y + 0.25F * chest.z, 0.03) *
                                    stripe(chest.y - 0.28F, 0.09) * stripe(chest.z - 0.05F, 0.06));
  paint.tint({0.3, 0.26, 0.24}, ramp(0.4, 0, spot.position().y));
  paint.tint({0.55, 0.3, 0.36}, spot.near(Bone::shin, {0.03, 0, 0}, {0.07, 0.09, 0.06}));
  // She has clawed her own arms.
  const glm::vec3 arm = spot.local(Bone::forearm);
  paint.cover({0.1, 0.006, 0.005}, 1.6F *
                                       ramp(0.6, 0.95, ribs(arm.x + arm.z + 0.12F * arm.y, 0.013)) *
                                       spot.near(Bone::forearm, {0, -0.12, 0}, {0.1, 0.13, 0.1}));
  gore(paint, spot);
  return paint;
}

Piece screamer_flesh(const Skeleton& skeleton) {
  Piece flesh = chest_and_arms(gaunt, skeleton, screamer_flesh_paint);
  flesh.add(
      {on(Bone::chest,
          {capsule({0, 0.38, 0}, 0.034, {0.005, 0.47, 0}, 0.029).blended(0.02),
           capsule({0.045, 0.37, 0.01}, 0.006, {0.014, 0.47, 0.026}, 0.007).blended(0.008)}),
       on(Bone::head, {capsule({-0.034, -0.1, 0}, 0.029, {-0.022, -0.02, 0}, 0.035).blended(0.01)}),
       on(Bone::forearm, {ellipsoid({-0.016, 0, 0}, {0.016, 0.022, 0.018}).blended(0.008)}),
       wasted_limb(Bone::thigh, skeleton.thigh, 0.05, 0.037),
       wasted_limb(Bone::shin, skeleton.shin, 0.038, 0.023), bare_feet()});
  return flesh;
}

/// Low in front and behind, and hung from two straps.
float inside_slip(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.folded(Bone::chest);
  const float bodice = 0.235F + 0.05F * stripe(chest.z - 0.06F, 0.07) - chest.y;
  return std::min(slip.inside(spot), std::max(bodice, 0.011F - std::abs(chest.z - 0.07F)));
}

Piece torn_slip() {
  Piece piece = sew_top(gaunt, slip, [](const SurfacePoint& spot) {
    Paint silk = cloth(spot, {0.04, 0.02, 0.034});
    silk.gloss = 0.3;
    const glm::vec3 at = spot.position();
    silk.cover(
        {0.3, 0.26, 0.24},
        ramp(0.03, 0.02, inside_slip(spot)) *
            ramp(0.2, 0.6, ribs(at.z + at.y, 0.014) * ribs(at.z + at.x - at.y, 0.014) + 0.2F));
    soil(silk, spot, 100);
    wound(silk, spot, Bone::chest, {0.06, 0.06, 0.06}, 0.04);
    return silk;
  });
  piece.trim = [](const SurfacePoint& spot, float) { return inside_slip(spot); };
  return piece;
}

/// Both cheeks are split to the hinge of the jaw.
Shape split_cheek() {
  return capsule({0.06, -0.082, 0.03}, 0.026, {0.014, -0.05, 0.052}, 0.007).carved(0.004);
}

Paint screamer_face_paint(const SurfacePoint& spot) {
  const glm::vec3 face = spot.folded(Bone::head);
  Paint paint = dead_face_paint(spot, bloodless_skin(spot), screamer_gape);
  const float from_split = split_cheek().distance(face);
  paint.bloody(spot, 0.9F * ramp(0.014, 0, from_split));
  paint.cover({0.01, 0.008, 0.01},
              stripe(face.z - 0.033F - 0.012F * (spot.grain({9, 30, 200}, 105) - 0.5F), 0.007) *
                  ramp(0.005, 0, face.y) * ramp(0.04, 0.05, face.x));
  const float hairline =
      face.y * 0.75F - face.x * 0.7F - 0.002F + 0.05F * (spot.grain({60, 30, 260}, 9) - 0.5F);
  paint.cover(white_hair * 1.3F * spot.grain({30, 30, 420}, 11), ramp(0, 0.014, hairline));
  return paint;
}

PartPlan screamer_head() {
  Piece face = dead_face(screamer_gape, screamer_face_paint);
  face.add({on(Bone::head, {split_cheek()})});
  PartPlan head = dead_head({face, burning_eyes({1, 0.1, 0.05}), broken_teeth(screamer_gape, 1.5)});
  head.hair = Hair{.colour = white_hair,
                   .parting_degrees = 40,
                   .shortest = 0.5,
                   .longest = 0.78,
                   .drape = {0.118, 0.125}};
  return head;
}

}  // namespace

Character screamer() {
  const Skeleton skeleton = screamer_skeleton();
  HandShape talons = clawing;
  talons.finger_radius = 0.0078;
  talons.fan = 0.28;
  talons.stretch = 1.4;
  return {.name = "screamer",
          .skeleton = skeleton,
          .layers = {{.name = "body"}},
          .parts = {{.name = "body",
                     .layer = "body",
                     .pieces = {torn_slip(), screamer_flesh(skeleton),
                                hands_and_wrists(skeleton, talons, screamer_flesh_paint)},
                     .triangles = {2200, 480, 170}},
                    screamer_head()},
          .levels = three_levels(704, {20, 8}, {8, 5}, {5, 3}),
          .animations = screamer_animations(),
          .scale = 1.02};
}

}  // namespace zombs::generator::characters
