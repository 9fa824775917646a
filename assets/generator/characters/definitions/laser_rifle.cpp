#include "assets/generator/characters/definitions/catalogue.hpp"

// In the gun's space: the origin is in the bore above the rear grip, and the muzzle is at X = 0.37.

namespace zombs::generator::characters {
namespace {

constexpr glm::vec3 laser_red{1, 0.03, 0.015};
constexpr glm::vec3 gunmetal{0.045, 0.05, 0.06};

/// A mask that is 1 within `half_width` of 0, with a crisp edge.
float within(float offset, float half_width) {
  return ramp(half_width + 0.0006F, half_width - 0.0006F, std::abs(offset));
}

Paint casing_paint(const SurfacePoint& spot) {
  const glm::vec3 gun = spot.folded(Bone::gun);
  const bool is_trim = std::abs(gun.y + 0.02F) < 0.0018F && gun.x > 0.06F && gun.x < 0.28F;
  const bool is_gauge = std::abs(gun.x + 0.125F) < 0.025F && gun.y > 0.02F && gun.z < 0.005F &&
                        ribs(gun.x, 0.01) > 0.3F;
  if (is_trim || is_gauge) return {.colour = laser_red, .glows = true};
  Paint paint{{0.62, 0.64, 0.67}, 0.6};
  paint.mottle(spot.grain({14, 160, 160}, 70), 0.05);
  // A dark spine and belly, with the panels' seams, screws and louvres between them.
  paint.cover(gunmetal, within(gun.z, 0.0125) * ramp(0.1, 0.098, gun.x));
  paint.cover(gunmetal,
              ramp(-0.0005, 0.0005, -0.022F - gun.y - 0.5F * std::max(gun.x - 0.02F, 0.0F)));
  paint.cover(gunmetal * 2.0F, ramp(-0.168, -0.169, gun.x + 0.5F * gun.y));
  for (const float seam : {-0.125F, 0.012F, 0.085F, 0.225F}) {
    paint.darken(0.12, stripe(gun.x + 0.5F * gun.y - seam, 0.0016));
    paint.cover(gunmetal, within(std::hypot(gun.x - seam - 0.016F, gun.y + 0.013F), 0.0024));
  }
  paint.cover(gunmetal * 0.4F, within(gun.x + 0.5F * gun.y - 0.05F, 0.025) *
                                   within(gun.y - 0.009F, 0.01) *
                                   ramp(0.45, 0.65, ribs(gun.x + 0.5F * gun.y, 0.01)));
  paint.cover({0.5, 0.02, 0.015},
              within(gun.x + 0.5F * gun.y + 0.145F, 0.006) * ramp(0.012, 0.013, gun.z));
  return paint;
}

Piece rifle_casing() {
  return {.bones = {on(
              Bone::gun,
              {rounded_box({-0.03, 0, 0}, {0.135, 0.036, 0.028}, 0.015),
               rounded_box({-0.22, -0.014, 0}, {0.08, 0.042, 0.021}, 0.014).blended(0.02),
               // Two jaws reach along the barrel and leave its coil bare at the sides.
               rounded_box({0.19, -0.026, 0}, {0.125, 0.013, 0.025}, 0.01).blended(0.012),
               capsule({0.09, 0.026, 0}, 0.011, {0.29, 0.024, 0}, 0.006)
                   .squashed({1, 1, 1.6})
                   .blended(0.01),
               rounded_box({-0.055, 0.004, 0.03}, {0.052, 0.012, 0.011}, 0.008).carved(0.003)})},
          .paint = casing_paint};
}

Paint rifle_frame_paint(const SurfacePoint& spot) {
  const glm::vec3 gun = spot.local(Bone::gun);
  if (gun.y < -0.04F) return {gunmetal * (0.4F + 0.4F * ribs(gun.y, 0.008)), 0.1};
  Paint paint{gunmetal * 1.6F, 0.8};
  paint.darken(0.3, within(gun.x - 0.345F, 0.014) * ribs(std::atan2(gun.z, gun.y), 0.785));
  return paint;
}

Piece rifle_frame() {
  BoneShapes frame =
      on(Bone::gun, {cylinder({0.305, 0, 0}, 0.021, {0.37, 0, 0}, 0.016).blended(0.004),
                     rounded_box({-0.01, -0.08, 0}, {0.017, 0.055, 0.013}, 0.011),
                     rounded_box({0.19, -0.08, 0}, {0.015, 0.052, 0.013}, 0.011),
                     // The sights.
                     rounded_box({-0.085, 0.041, 0.009}, {0.011, 0.011, 0.0035}, 0.003),
                     rounded_box({0.275, 0.036, 0}, {0.011, 0.01, 0.0035}, 0.003)});
  for (int ring = 0; ring < 6; ++ring) {
    const float start = 0.118F + 0.031F * ring;
    frame.shapes.push_back(
        cylinder({start, 0, 0}, 0.02, {start + 0.016F, 0, 0}, 0.02).blended(0.003));
  }
  return {.bones = {frame}, .paint = rifle_frame_paint};
}

Piece rifle_core() {
  const auto paint = [](const SurfacePoint& spot) {
    const glm::vec3 gun = spot.local(Bone::gun);
    Paint glow{.colour = laser_red, .glows = true};
    glow.cover({1, 0.35, 0.16}, stripe(gun.y - 0.007F, 0.004));
    if (gun.x < 0) glow.darken(0.05, ramp(0.85, 0.95, ribs(gun.x, 0.018)));
    return glow;
  };
  return {.bones = {on(Bone::gun,
                       {capsule({0.1, 0, 0}, 0.016, {0.3, 0, 0}, 0.016),
                        ellipsoid({0.367, 0, 0}, {0.007, 0.011, 0.011}),
                        ellipsoid({0.266, 0.043, 0}, glm::vec3(0.004)),
                        capsule({-0.096, 0.004, 0.018}, 0.008, {-0.014, 0.004, 0.018}, 0.008)})},
          .paint = paint};
}

}  // namespace

std::vector<Piece> laser_rifle() {
  return {rifle_casing(), rifle_frame(), rifle_core()};
}

Piece rifle_heat_sink() {
  BoneShapes sink = on(Bone::slide, {rounded_box({0.015, 0.037, 0}, {0.062, 0.005, 0.014}, 0.004),
                                     rounded_box({0.015, 0.012, 0}, {0.055, 0.024, 0.007}, 0.003)});
  for (int fin = -3; fin <= 3; ++fin) {
    sink.shapes.push_back(
        rounded_box({0.015F + 0.017F * fin, 0.012, 0}, {0.0035, 0.024, 0.012}, 0.002));
  }
  const auto paint = [](const SurfacePoint& spot) {
    const glm::vec3 slide = spot.folded(Bone::slide);
    if (slide.y < 0.031F && slide.z < 0.009F) return Paint{.colour = {1, 0.2, 0.03}, .glows = true};
    return Paint{gunmetal * (0.5F + 2 * ribs(slide.x - 0.015F, 0.0085)), 0.7};
  };
  return {.bones = {sink}, .paint = paint};
}

Pose rifle_hold() {
  return {
      .left_hand = {.wrist = {0.125, -0.085, 0.063}, .turn = {.turn = 25}, .elbow = {0, -1, 0.6}},
      .right_hand = {.wrist = {-0.096, -0.085, 0.034}, .elbow = {0, -1, 0.8}}};
}

}  // namespace zombs::generator::characters
