#include "assets/generator/characters/definitions/clothes.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/generator/modelling/noise.hpp"

namespace zombs::generator::characters {
namespace {

constexpr float upper_arm_length = Skeleton().upper_arm;

BoneShapes rib_cage(const Physique& build, float ease) {
  BoneShapes chest = on(
      Bone::chest, {ellipsoid({0.002, 0.22, 0},
                              glm::vec3(0.104F * build.depth, 0.18, 0.148F * build.breadth) + ease),
                    capsule({-0.018, 0.395, 0.02}, 0.033F * build.depth + ease,
                            {-0.002, 0.335, 0.152F * build.breadth}, 0.038F * build.arms + ease)
                        .blended(0.035),
                    ellipsoid({-0.055F * build.depth, 0.27, 0.072F * build.breadth},
                              glm::vec3(0.044F * build.depth, 0.095, 0.065F * build.breadth) + ease)
                        .blended(0.03)});
  if (build.bust > 0) {
    chest.shapes.push_back(
        ellipsoid({0.066F * build.depth, 0.215, 0.052}, glm::vec3(0.052F * build.bust + ease))
            .blended(0.045));
  }
  return chest.pulling(0.07);
}

BoneShapes midriff(const Physique& build, float ease) {
  const float radius = 0.134F * build.waist + ease;
  BoneShapes waist = on(
      Bone::chest,
      {capsule({0, 0.13, 0}, radius, {0, 0.03, 0}, radius).squashed({0.76, 0.6, 1}).blended(0.03)});
  if (build.belly > 0) {
    waist.shapes.push_back(
        ellipsoid({0.045, 0.04, 0}, glm::vec3(0.125, 0.135, 0.135) * build.belly + ease)
            .blended(0.05));
  }
  return waist.pulling(0.08);
}

/// What covers the hips and, if it is long, goes with the thighs as a skirt.
std::vector<BoneShapes> tails(const Physique& build, const Top& top) {
  const float drop = std::max(0.92F - top.hem, 0.03F);
  const float thigh = 0.083F * build.legs + top.ease;
  return {on(Bone::pelvis, {capsule({0, 0.1, 0}, 0.134F * build.waist + top.ease,
                                    {-0.012, -0.02, 0}, 0.15F * build.hips + top.ease)
                                .squashed({0.76, 0.8, 1})
                                .blended(0.025)})
              .pulling(0.06),
          on(Bone::thigh, {capsule({0, -0.06, -0.008}, thigh,
                                   {0, -0.06F - drop, -0.008F - 0.05F * drop}, thigh + 0.01F * drop)
                               .squashed({1.1, 1, 1})
                               .blended(0.008F + 0.14F * drop)})
              .pulling(0.07F + 0.2F * drop)};
}

std::vector<BoneShapes> sleeves(const Physique& build, const Top& top) {
  if (top.sleeve == 0) return {};
  const float shoulder = 0.046F * build.arms + top.ease;
  const float elbow = 0.038F * build.arms + top.ease;
  const glm::vec3 root(0, -0.03, 0);
  if (top.sleeve < upper_arm_length) {
    return {on(Bone::upper_arm,
               {ellipsoid(root, glm::vec3(shoulder)).blended(0.012),
                cylinder(root, shoulder, {0, -top.sleeve, 0}, shoulder + 0.002F).blended(0.004)})
                .pulling(0.06)};
  }
  return {on(Bone::upper_arm, {capsule(root, shoulder, {0, -0.29, 0}, elbow).blended(0.012)})
              .pulling(0.06),
          on(Bone::forearm, {cylinder({0, 0, 0}, elbow, {0, upper_arm_length - top.sleeve, 0},
                                      elbow - 0.05F * (top.sleeve - upper_arm_length))
                                 .blended(0.005)})};
}

BoneShapes collar(const Physique& build, const Top& top) {
  const float side = 0.05F * build.depth + top.ease;
  const glm::vec3 beside(-0.002, 0.432, side);
  const glm::vec3 point(0.066F * build.depth + top.ease, 0.372, 0.052F + top.opening);
  return on(Bone::chest,
            {capsule({-side - 0.005F, 0.44, 0.015}, 0.008, beside, 0.008)
                 .squashed({1, 2.2, 1})
                 .blended(0.006),
             capsule(beside, 0.009, point, 0.005).squashed({1, 1.5, 2.2}).blended(0.006)});
}

float top_relief(const SurfacePoint& spot, const Top& top) {
  const glm::vec3 position = spot.position();
  const glm::vec3 chest = spot.folded(Bone::chest);
  const glm::vec3 arm = spot.local(Bone::upper_arm);
  const int seed = spot.is_left() ? 1 : 2;
  const float sleeve = on_sleeve(spot);
  float height = 0;
  if (sleeve > 0)
    height += sleeve * bunching(arm, seed) * (0.003F + 0.007F * stripe(arm.y + 0.3F, 0.2));
  if (sleeve == 1) return height;
  // It hangs from the chest, and is dragged sideways across the waist.
  const float hanging =
      creases({position.x * 22, position.y * 3, position.z * 22 + position.y * 5}, 3);
  const float dragged = creases({chest.x * 9, chest.y * 26 - chest.z * 16, chest.z * 8}, seed);
  const float slack = 0.004F + 0.6F * top.ease + 0.008F * ramp(0.95, 0.65, position.y);
  return height + (1 - sleeve) * (slack * (hanging + 0.2F) * ramp(1.4, 1.15, position.y) +
                                  0.006F * dragged * stripe(chest.y - 0.03F, 0.16));
}

float trouser_relief(const SurfacePoint& spot) {
  const glm::vec3 thigh = spot.local(Bone::thigh);
  const float behind = ramp(0.03, -0.04, thigh.x);
  const int seed = spot.is_left() ? 5 : 6;
  const float gathered = 0.002F + stripe(thigh.y + 0.43F, 0.13) * (0.004F + 0.006F * behind) +
                         0.011F * stripe(thigh.y + 0.77F, 0.15) +
                         0.005F * stripe(thigh.y + 0.15F, 0.07) * behind;
  return bunching(thigh, seed) * gathered +
         0.005F * creases(thigh * glm::vec3(24, 4, 24) + thigh.y * 7, seed) *
             ramp(-0.1, -0.25, thigh.y);
}

}  // namespace

Skeleton skeleton_for(const Physique& physique) {
  return {.hip = {0, -0.02, 0.086F * physique.hips},
          .shoulder = {0, 0.335, 0.174F * physique.breadth},
          .skull = {0.028, 0.075, 0}};
}

Piece chest_and_arms(const Physique& physique, const Skeleton& skeleton, Painter paint) {
  const float girth = physique.arms;
  const glm::vec3 biceps(0.002, -0.14, 0);
  const glm::vec3 below_elbow(0.002, -0.07, 0);
  return {
      .bones = {rib_cage(physique, -0.002),
                on(Bone::chest, {capsule({0.055F * physique.depth, 0.365, 0.02}, 0.008,
                                         {0.022, 0.362, 0.13F * physique.breadth}, 0.008)
                                     .blended(0.012)}),
                on(Bone::upper_arm,
                   {capsule({0, -0.03, 0}, 0.044F * girth, biceps, 0.041F * girth).blended(0.01),
                    capsule(biceps, 0.041F * girth, {0, -0.29, 0}, 0.031F * girth).blended(0.003)})
                    .pulling(0.05),
                on(Bone::forearm,
                   {capsule({0, 0, 0}, 0.031F * girth, below_elbow, 0.036F * girth).blended(0.005),
                    capsule(below_elbow, 0.035F * girth, {0, 0.01F - skeleton.forearm, 0},
                            0.021F * girth)
                        .blended(0.003)})
                    .pulling(0.025)},
      .paint = std::move(paint)};
}

float Top::inside(const SurfacePoint& spot) const {
  const glm::vec3 position = spot.position();
  const glm::vec3 chest = spot.folded(Bone::chest);
  float edge = position.y - hem;
  if (rags > 0 && edge < rags + 0.05F)
    edge -= rags * value_noise({position.x * 26, 0, position.z * 26}, 4);
  const float behind = 0.01F - chest.x;
  if (neckline > 0)
    edge = std::min(edge, std::max(behind, 0.6F * (0.42F - neckline - chest.y) + chest.z));
  if (opening > 0)
    edge = std::min(edge, std::max(behind, chest.z - opening - 0.08F * std::abs(chest.y - 0.12F)));
  return edge;
}

float Top::from_cuff(const SurfacePoint& spot) const {
  const bool is_short = sleeve < upper_arm_length;
  const float along =
      is_short ? -spot.local(Bone::upper_arm).y : upper_arm_length - spot.local(Bone::forearm).y;
  return sleeve - along + 1 - on_sleeve(spot);
}

Piece sew_top(const Physique& physique, const Top& top, Painter paint) {
  Piece piece{.bones = {rib_cage(physique, top.ease), midriff(physique, top.ease)},
              .paint = std::move(paint),
              .relief = [top](const SurfacePoint& spot) { return top_relief(spot, top); },
              .trim = [top](const SurfacePoint& spot, float) { return top.inside(spot); }};
  piece.add(tails(physique, top));
  piece.add(sleeves(physique, top));
  if (top.has_collar) piece.bones.push_back(collar(physique, top));
  return piece;
}

Piece trousers(const Physique& physique, Painter paint) {
  const float hips = physique.hips;
  const float legs = physique.legs;
  const glm::vec3 calf(-0.008, -0.14, 0);
  return {
      .bones =
          {on(Bone::pelvis, {ellipsoid({0, -0.005, 0}, {0.104F * hips, 0.115, 0.146F * hips}),
                             ellipsoid({-0.044F * hips, -0.055, 0.064F * hips},
                                       glm::vec3(0.07, 0.086, 0.076) * hips)
                                 .blended(0.015)})
               .pulling(0.06),
           on(Bone::thigh, {capsule({0.002, -0.07, 0}, 0.086F * legs, {0, -0.42, 0}, 0.06F * legs)
                                .blended(0.018)})
               .pulling(0.035),
           on(Bone::shin,
              {capsule({0, -0.01, 0}, 0.058F * legs, calf, 0.06F * legs).blended(0.004),
               cylinder(calf, 0.06F * legs, {0.002, -0.405, 0}, 0.052F * legs).blended(0.004)})},
      .paint = std::move(paint),
      .relief = trouser_relief};
}

Piece shoes(glm::vec3 upper, glm::vec3 sole, float width) {
  const auto paint = [upper, sole](const SurfacePoint& spot) {
    const glm::vec3 foot = spot.local(Bone::foot);
    Paint shoe{upper, 0.25};
    shoe.cover(0.6F * sole, ramp(0.55, 0.8, ribs(foot.x, 0.018)) *
                                ramp(0.02, 0.015, std::abs(foot.z)) *
                                ramp(0.04, 0.035, std::abs(foot.x - 0.075F)));
    shoe.cover(sole, ramp(-0.049, -0.052, foot.y));
    shoe.darken(
        0.3, ramp(-0.071, -0.074, foot.y) * (0.5F + 0.5F * ribs(foot.x + std::abs(foot.z), 0.022)));
    shoe.tint({0.55, 0.46, 0.36}, ramp(0.4, 0.65, spot.grain(30, 39)));
    return shoe;
  };
  return {.bones = {on(
              Bone::foot,
              {capsule({-0.018, -0.06, 0}, 0.044, {-0.008, 0.01, 0}, 0.039).squashed({1, 1, width}),
               capsule({0.01, -0.025, 0}, 0.042, {0.14, -0.058, 0}, 0.034)
                   .squashed({1, 0.95F * std::sqrt(width), 1.1F * width})
                   .blended(0.015),
               cylinder({0.115, -0.08, 0}, 0.05, {0.115, -0.052, 0}, 0.049)
                   .squashed({1.5, 1, width})
                   .blended(0.008),
               cylinder({0.005, -0.08, 0}, 0.044, {0.005, -0.052, 0}, 0.043)
                   .squashed({1.6, 1, width})
                   .blended(0.008)})},
          .paint = paint,
          .trim = [](const SurfacePoint& spot, float) { return spot.position().y; }};
}

Paint denim(const SurfacePoint& spot, glm::vec3 colour) {
  const glm::vec3 thigh = spot.local(Bone::thigh);
  const glm::vec3 seat = spot.folded(Bone::pelvis);
  Paint paint{colour};
  const float faded = stripe(thigh.z, 0.075) * stripe(thigh.y + 0.2F, 0.42) +
                      ramp(0.001, 0.005, trouser_relief(spot));
  paint.cover(colour * 1.5F + 0.05F, 0.5F * faded);
  paint.mottle(spot.grain({260, 50, 260}, 37), 0.25);
  sew(paint, thigh.x, 0.8);
  sew(paint, seat.z, ramp(-0.14, -0.12, seat.y));
  const float back_pocket = std::max({std::abs(seat.z - 0.088F) - 0.05F, seat.y + 0.005F,
                                      0.35F * std::abs(seat.z - 0.088F) - seat.y - 0.125F});
  sew(paint, back_pocket, ramp(-0.02, -0.04, seat.x));
  paint.cover({0.045, 0.036, 0.026},
              ramp(0.4, 0.05, spot.position().y) * ramp(0.3, 0.7, spot.grain(18, 38)));
  return paint;
}

}  // namespace zombs::generator::characters
