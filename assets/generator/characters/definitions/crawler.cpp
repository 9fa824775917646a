#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/catalogue.hpp"

// The crawler is sculpted upright like the others. Its back is what a player sees, so that has the
// detail.

namespace zombs::generator::characters {
namespace {

/// The lower bones are the longer, which lifts the elbows and knees above the back.
constexpr Skeleton crawler_skeleton{.pelvis_height = 0.98,
                                    .hip = {0, -0.02, 0.08},
                                    .shoulder = {0, 0.32, 0.15},
                                    .neck = {0, 0.44, 0},
                                    .skull = {0.055, 0.085, 0},
                                    .upper_arm = 0.36,
                                    .forearm = 0.45,
                                    .thigh = 0.41,
                                    .shin = 0.48,
                                    .arms = Arms::planted};

/// 1 in the hollows between the ribs.
float between_ribs(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.folded(Bone::chest);
  const float cage = ramp(0.04, 0.08, chest.y) * ramp(0.33, 0.27, chest.y) *
                     ramp(0.015, 0.04, chest.z) * ramp(0.15, 0.13, chest.z);
  return cage * ribs(chest.y + 0.3F * chest.x + 0.25F * chest.z, 0.038);
}

Paint crawler_flesh_paint(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.folded(Bone::chest);
  Paint paint = crawler_skin(spot);
  paint.tint({0.3, 0.2, 0.24}, between_ribs(spot));
  // The skin has split along the spine, and the bones stand out of it.
  const float back = ramp(0, -0.03, chest.x) * ramp(-0.14, -0.06, chest.y);
  paint.bloody(spot, 0.9F * back * stripe(chest.z, 0.06));
  paint.cover({0.5, 0.44, 0.32},
              back * ramp(0.014, 0.008, chest.z) * ramp(0.35, 0.6, ribs(chest.y, 0.045)));
  paint.tint({0.22, 0.18, 0.17}, spot.near(Bone::foot, {0.05, -0.05, 0}, glm::vec3(0.5)));
  const float claws = spot.near(Bone::hand, {0, -0.16, -0.02}, {0.3, 0.48, 0.22});
  paint.darken(0.15, claws);
  paint.bloody(spot, 0.65F * claws +
                         0.7F * spot.near(Bone::shin, {0.03, 0, 0}, {0.08, 0.12, 0.07}) +
                         0.6F * spot.near(Bone::forearm, {-0.02, 0, 0}, {0.07, 0.1, 0.07}) +
                         0.7F * spot.near(Bone::chest, {0.08, 0.36, 0}, {0.09, 0.25, 0.08}));
  return paint;
}

BoneShapes starved_chest() {
  BoneShapes chest =
      on(Bone::chest, {ellipsoid({-0.005, 0.2, 0}, {0.1, 0.165, 0.118}),
                       capsule({-0.03, 0.1, 0}, 0.055, {-0.03, 0, 0}, 0.045).blended(0.03),
                       capsule({-0.01, 0.35, 0}, 0.036, {0, 0.44, 0}, 0.03).blended(0.025),
                       capsule({-0.02, 0.36, 0.01}, 0.026, {0, 0.32, 0.135}, 0.026).blended(0.025),
                       // Shoulder blades like the stumps of wings.
                       capsule({-0.04, 0.31, 0.105}, 0.024, {-0.118, 0.24, 0.07}, 0.011)
                           .squashed({1, 1.5, 1})
                           .blended(0.018)});
  for (int vertebra = 0; vertebra < 9; ++vertebra) {
    const float height = 0.045F * vertebra;
    const float depth = 0.07F + 0.036F * stripe(height - 0.19F, 0.24);
    chest.shapes.push_back(
        capsule({0.01F - depth, height, 0}, 0.017, {-0.02F - depth, height, 0}, 0.008)
            .blended(0.008));
  }
  return chest.pulling(0.04);
}

Piece crawler_flesh() {
  return {
      .bones = {starved_chest(),
                on(Bone::pelvis,
                   {capsule({-0.03, 0.14, 0}, 0.044, {-0.01, 0.02, 0}, 0.058).blended(0.02),
                    capsule({-0.04, 0.06, 0.04}, 0.02, {0.02, 0.07, 0.085}, 0.018).blended(0.02)})
                    .pulling(0.05),
                on(Bone::head,
                   {capsule({-0.05, -0.075, 0}, 0.03, {-0.025, -0.02, 0}, 0.036).blended(0.012)}),
                wasted_limb(Bone::upper_arm, crawler_skeleton.upper_arm, 0.034, 0.027),
                wasted_limb(Bone::forearm, crawler_skeleton.forearm, 0.027, 0.018),
                wasted_limb(Bone::thigh, crawler_skeleton.thigh, 0.044, 0.036),
                wasted_limb(Bone::shin, crawler_skeleton.shin, 0.035, 0.023), bare_feet()},
      .paint = crawler_flesh_paint,
      .relief = [](const SurfacePoint& spot) { return -0.008F * between_ribs(spot); }};
}

Piece claws() {
  Piece piece = hands_and_wrists(crawler_skeleton,
                                 {.curl_degrees = {-14, 38, 34},
                                  .fan = 0.32,
                                  .finger_radius = 0.0085,
                                  .thumb_knuckle = {0.052, -0.04, -0.008},
                                  .thumb_tip = {0.1, -0.07, -0.036},
                                  .stretch = 1.45},
                                 crawler_flesh_paint);
  piece.bulk = 0.9;
  return piece;
}

/// What is left of a pair of pyjama trousers.
Piece rags() {
  const auto paint = [](const SurfacePoint& spot) {
    Paint cloth{{0.06, 0.075, 0.07}};
    cloth.darken(0.5, ribs(spot.position().z, 0.028));
    cloth.tint({0.55, 0.4, 0.26}, ramp(0.4, 0.65, spot.grain(12, 60)));
    cloth.bloody(spot, 0.6F * ramp(0.5, 0.7, spot.grain(9, 61)));
    return cloth;
  };
  const auto trim = [](const SurfacePoint& spot, float) {
    const float hem = (spot.is_left() ? 0.66F : 0.74F) + 0.16F * spot.grain({30, 2, 30}, 62);
    return std::min(spot.position().y - hem, 1.045F - spot.position().y);
  };
  return {
      .bones = {on(Bone::pelvis, {ellipsoid({-0.008, 0, 0}, {0.084, 0.1, 0.122})}).pulling(0.05),
                on(Bone::thigh, {capsule({0, -0.02, 0}, 0.052, {0, -0.3, 0}, 0.043).blended(0.02)})
                    .pulling(0.04)},
      .paint = paint,
      .relief =
          [](const SurfacePoint& spot) { return 0.007F * creases(spot.position() * 28.0F, 7); },
      .trim = trim};
}

}  // namespace

Paint crawler_skin(const SurfacePoint& spot) {
  Paint paint = dead_skin(spot);
  paint.tint({1.3, 1.12, 1.22}, 1);
  paint.gloss = 0.5;
  return paint;
}

Character crawler() {
  return {.name = "crawler",
          .skeleton = crawler_skeleton,
          .layers = {{.name = "body"}},
          .parts = {{.name = "body",
                     .layer = "body",
                     .pieces = {crawler_flesh(), rags(), claws()},
                     .triangles = {2200, 500, 190}},
                    crawler_head()},
          .levels = three_levels(640),
          .animations = crawler_animations()};
}

}  // namespace zombs::generator::characters
