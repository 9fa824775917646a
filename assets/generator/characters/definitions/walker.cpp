#include <glm/geometric.hpp>

#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/faces.hpp"
#include "assets/generator/characters/definitions/zombie_animations.hpp"
#include "assets/generator/modelling/noise.hpp"

namespace zombs::generator::characters {
namespace {

Paint walker_flesh_paint(const SurfacePoint& spot) {
  Paint paint = dead_skin(spot);
  paint.tint({0.36, 0.31, 0.27}, ramp(0.42, 0, spot.position().y));
  paint.tint({0.6, 0.36, 0.4}, spot.near(Bone::shin, {0.04, 0, 0}, {0.07, 0.08, 0.06}));
  paint.tint({0.6, 0.42, 0.46}, spot.near(Bone::forearm, {0, 0, 0}, {0.08, 0.09, 0.08}));
  gore(paint, spot);
  const float bite = spot.is_left()
                         ? spot.near(Bone::upper_arm, {0, -0.24, 0.03}, {0.07, 0.09, 0.06})
                         : spot.near(Bone::shin, {0.01, -0.16, 0.04}, {0.06, 0.17, 0.06});
  paint.bloody(spot, bite);
  // The hospital's name band.
  if (!spot.is_left()) {
    paint.cover({0.42, 0.4, 0.33}, 9 * spot.near(Bone::forearm, {0, -0.21, 0}, {0.1, 0.014, 0.1}));
  }
  return paint;
}

Piece walker_flesh() {
  return {
      .bones = {on(Bone::chest,
                   {ellipsoid({0, 0.23, 0}, {0.1, 0.18, 0.14}),
                    capsule({-0.01, 0.39, 0}, 0.042, {0.015, 0.46, 0}, 0.036).blended(0.03),
                    capsule({-0.02, 0.405, 0.01}, 0.033, {0.015, 0.33, 0.15}, 0.03).blended(0.03),
                    // Collarbones, the cords of the neck, and the top of the spine.
                    capsule({0.064, 0.362, 0.02}, 0.01, {0.028, 0.36, 0.13}, 0.011).blended(0.012),
                    capsule({0.055, 0.37, 0.012}, 0.007, {0.022, 0.46, 0.034}, 0.009).blended(0.01),
                    capsule({-0.05, 0.42, 0}, 0.012, {-0.093, 0.28, 0}, 0.012).blended(0.012)})
                    .pulling(0.04),
                on(Bone::head,
                   {capsule({-0.028, -0.07, 0}, 0.035, {-0.022, -0.02, 0}, 0.04).blended(0.01)}),
                on(Bone::upper_arm,
                   {capsule({0, -0.03, 0}, 0.04, {0, -0.15, 0}, 0.036),
                    capsule({0, -0.15, 0}, 0.036, {0, -0.29, 0}, 0.027).blended(0.004)})
                    .pulling(0.02),
                on(Bone::forearm,
                   {capsule({0, 0, 0}, 0.028, {0.002, -0.07, 0}, 0.033).blended(0.006),
                    capsule({0.002, -0.07, 0}, 0.032, {0, -0.26, 0}, 0.018).blended(0.004),
                    ellipsoid({-0.02, 0, 0}, {0.015, 0.02, 0.016}).blended(0.008)})
                    .pulling(0.02),
                on(Bone::thigh, {capsule({0, -0.12, 0}, 0.068, {0, -0.42, 0}, 0.042)}),
                on(Bone::shin,
                   {capsule({0, -0.01, 0}, 0.04, {-0.014, -0.13, 0}, 0.047).blended(0.008),
                    capsule({-0.014, -0.13, 0}, 0.046, {0, -0.41, 0}, 0.024).blended(0.005),
                    capsule({0.026, 0.012, 0}, 0.025, {0.02, -0.03, 0}, 0.019).blended(0.012),
                    capsule({0, -0.415, -0.018}, 0.014, {-0.004, -0.425, 0.02}, 0.014)
                        .blended(0.008)})
                    .pulling(0.025),
                bare_feet()},
      .paint = walker_flesh_paint};
}

float gown_trim(const SurfacePoint& spot, float depth) {
  const glm::vec3 position = spot.position();
  const glm::vec3 around = glm::normalize(glm::vec3(position.x, 1e-4F, position.z));
  const float rags = 0.12F * value_noise(around * 1.7F, 4) + 0.07F * value_noise(around * 7.0F, 5);
  const float hem = position.y - std::lerp(0.47F + rags, 0.7F, ramp(0, 0.06, depth));
  const glm::vec3 from_neck = spot.local(Bone::chest) - glm::vec3(0.035, 0.44, -0.015);
  const float neckline = glm::length(from_neck * glm::vec3(0.75, 0.9, 1.08)) - 0.11F;
  const glm::vec3 from_elbow = spot.local(Bone::upper_arm) - glm::vec3(0, -0.28, 0);
  return std::min({hem, neckline, glm::length(from_elbow) - 0.12F});
}

float gown_relief(const SurfacePoint& spot) {
  const glm::vec3 position = spot.position();
  const glm::vec3 hanging(position.x * 24, position.y * 2.4F, position.z * 24 + position.y * 5);
  const glm::vec3 crumpled(position.x * 16, position.y * 40 + position.z * 34, position.z * 16);
  return 0.002F + creases(hanging, 1) * std::lerp(0.007F, 0.019F, ramp(1.35, 0.8, position.y)) +
         creases(crumpled, 2) * 0.0025F;
}

/// Where the gown is torn over the ribs: negative inside.
float gown_tear(const SurfacePoint& spot) {
  const glm::vec3 offset = spot.local(Bone::chest) - glm::vec3(0.1, 0.15, -0.085);
  return glm::length(offset * glm::vec3(0.8, 0.7, 1.15)) - 0.052F +
         0.05F * (spot.grain(55, 1) - 0.5F);
}

Paint bared_ribs(const SurfacePoint& spot, float rib_mask) {
  Paint paint{{0.05, 0.005, 0.004}, 0.8};
  paint.mottle(spot.grain(70, 2), 0.9);
  paint.cover({0.26, 0.19, 0.13}, rib_mask * ramp(0.3, 0.55, spot.grain(40, 3)));
  return paint;
}

Paint gown_paint(const SurfacePoint& spot) {
  const glm::vec3 position = spot.position();
  const glm::vec3 chest = spot.local(Bone::chest);
  const float tear = gown_tear(spot);
  if (tear < 0) {
    const float rib = ramp(0.6, 0.85, ribs(chest.y + 0.45F * chest.z, 0.03));
    return bared_ribs(spot, rib * ramp(0, -0.014, tear));
  }
  // It is tied down the back, and gapes between the ties.
  const float slack = 1 - ribs(chest.y - 0.33F, 0.19);
  const float gap = chest.x < 0 && chest.y > -0.05F ? 0.002F + 0.022F * std::sqrt(slack) : -1;
  const float from_gap = std::abs(chest.z) - gap;
  if (from_gap < 0) {
    Paint back = dead_skin(spot);
    back.darken(0.45, stripe(chest.z, 0.014) * ribs(chest.y, 0.028));
    back.darken(0.7, 1);
    back.darken(0.12, ramp(-0.014, 0, from_gap));
    return back;
  }
  Paint paint{{0.16, 0.28, 0.34}, 0.05};
  const float print = ribs(position.z + position.y, 0.03) * ribs(position.z - position.y, 0.03);
  paint.tint({0.5, 0.58, 0.68}, ramp(0.6, 0.8, print));
  paint.cover({0.3, 0.35, 0.35}, 0.7F * ramp(0.011, 0.008, from_gap));
  paint.darken(0.55, ramp(1.1, 0.5, position.y));
  paint.tint({0.62, 0.46, 0.3}, ramp(0.4, 0.68, spot.grain(6, 4)));
  paint.tint({0.6, 0.5, 0.38}, ramp(0.52, 0.7, spot.grain({26, 3, 26}, 5)));
  paint.mottle(spot.grain(90, 6), 0.18);
  paint.darken(0.35, ramp(0.03, 0, std::min(tear, gown_trim(spot, 0))));
  paint.bloody(spot, 0.58F * spot.near(Bone::chest, {0.12, 0.33, 0}, {0.14, 0.52, 0.17}) +
                         0.6F * spot.near(Bone::chest, {0.1, 0.06, -0.085}, {0.14, 0.42, 0.12}) +
                         0.7F * spot.near(Bone::chest, {-0.1, 0.27, 0.1}, {0.1, 0.26, 0.1}) +
                         0.5F * ramp(0.6, 0.8, spot.grain(7, 7)));
  return paint;
}

Piece gown() {
  return {
      .bones =
          {on(Bone::chest,
              {ellipsoid({0.002, 0.22, 0}, {0.118, 0.205, 0.155}),
               capsule({-0.012, 0.395, 0.01}, 0.044, {0.012, 0.332, 0.145}, 0.042).blended(0.035)})
               .pulling(0.06),
           on(Bone::pelvis, {capsule({0, 0.14, 0}, 0.112, {0, -0.01, 0}, 0.124)
                                 .squashed({0.95, 1, 1.16})
                                 .blended(0.05)})
               .pulling(0.07),
           on(Bone::thigh, {capsule({0, -0.1, -0.01}, 0.088, {0, -0.48, -0.03}, 0.1)
                                .squashed({1.15, 1, 1})
                                .blended(0.07)})
               .pulling(0.15),
           on(Bone::upper_arm, {capsule({0, -0.01, 0}, 0.049, {0, -0.21, 0}, 0.051).blended(0.015)})
               .pulling(0.06)},
      .paint = gown_paint,
      .relief = gown_relief,
      .trim = gown_trim};
}

constexpr float walker_gape = 30;
constexpr glm::vec3 walker_hair_colour{0.011, 0.009, 0.007};

Paint walker_face_paint(const SurfacePoint& spot) {
  const glm::vec3 head = spot.local(Bone::head);
  Paint paint = dead_face_paint(spot, dead_skin(spot), walker_gape);
  paint.bloody(spot, 0.7F * spot.near(Bone::head, {0.07, -0.025, -0.036}, {0.04, 0.05, 0.012}) +
                         spot.near(Bone::head, {0.055, 0.07, -0.045}, {0.05, 0.05, 0.04}));
  const float hairline =
      head.y * 0.75F - head.x * 0.7F - 0.012F + 0.07F * (spot.grain({60, 30, 260}, 9) - 0.5F);
  paint.cover(walker_hair_colour * 2.0F * spot.grain({30, 30, 420}, 11), ramp(0, 0.022, hairline));
  paint.gloss *= ramp(0.022, 0, hairline);
  return paint;
}

PartPlan walker_head() {
  PartPlan head = dead_head(
      {dead_face(walker_gape, walker_face_paint), clouded_eyes(), broken_teeth(walker_gape, 1)});
  head.hair =
      Hair{.colour = walker_hair_colour, .parting_degrees = 52, .shortest = 0.17, .longest = 0.29};
  return head;
}

}  // namespace

Character walker() {
  const Skeleton skeleton{.shoulder = {0.015, 0.33, 0.168},
                          .neck = {0.015, 0.46, 0},
                          .skull = {0.04, 0.085, 0},
                          .forearm = 0.27};
  return {.name = "walker",
          .skeleton = skeleton,
          .layers = {{.name = "body"}},
          .parts = {{.name = "body",
                     .layer = "body",
                     .pieces = {gown(), walker_flesh(),
                                hands_and_wrists(skeleton, clawing, walker_flesh_paint)},
                     .triangles = {1900, 440, 126}},
                    walker_head()},
          .levels = three_levels(768, {15, 5}, {5, 3}),
          .animations = walker_animations(
              {.slouch = {.pelvis = {.tilt = -3}, .chest = {15, -5, 9}, .head = {-14, 4, -24}}})};
}

}  // namespace zombs::generator::characters
