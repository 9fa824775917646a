#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/catalogue.hpp"

// He has no colour of his own, since the renderer gives him his team's. Dark joints part the white
// plates, and lamps tell his front (a visor), back (two bars) and soles apart whichever way is up.

namespace zombs::generator::characters {
namespace {

constexpr Paint armour_white{{0.82, 0.83, 0.85}, 0.6};
constexpr Paint suit_lamp{.colour = {0.45, 0.8, 1}, .glows = true};
constexpr glm::vec3 joint_black{0.03, 0.034, 0.042};

/// A mask that is 1 where `offset` is negative, with a crisp edge.
float below(float offset) {
  return ramp(0.002, -0.002, offset);
}

Paint undersuit_paint(const SurfacePoint& spot) {
  Paint paint{{0.3, 0.32, 0.36}, 0.3};
  const float at_joint = spot.near(Bone::shin, {}, glm::vec3(0.16)) +
                         spot.near(Bone::forearm, {}, glm::vec3(0.13)) +
                         spot.near(Bone::chest, {0, 0.45, 0}, glm::vec3(0.16));
  paint.darken(0.65, ramp(0.7, 1, ribs(spot.position().y, 0.04)));
  paint.cover(joint_black, ramp(0.1, 0.2, at_joint));
  return paint;
}

Piece upper_suit() {
  return {.bones = {on(Bone::chest,
                       {capsule({0, 0.26, 0}, 0.125, {0, 0.02, 0}, 0.112).squashed({0.8, 0.8, 1.1}),
                        capsule({0, 0.36, 0}, 0.056, {0.008, 0.48, 0}, 0.05).blended(0.02),
                        capsule({0, 0.34, 0.04}, 0.05, {0, 0.335, 0.16}, 0.048).blended(0.02)})
                        .pulling(0.06),
                    on(Bone::pelvis, {ellipsoid({0, 0.07, 0}, {0.098, 0.09, 0.128}).blended(0.02)})
                        .pulling(0.06)},
          .paint = undersuit_paint};
}

Piece sleeves() {
  return {
      .bones = {on(Bone::upper_arm, {capsule({0, -0.02, 0}, 0.048, {0, -0.29, 0}, 0.04)}),
                on(Bone::forearm, {capsule({0, 0, 0}, 0.04, {0, -0.06, 0}, 0.036).blended(0.006)})},
      .paint = undersuit_paint};
}

Paint cuirass_paint(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.folded(Bone::chest);
  const float from_chevron = std::abs(chest.y - 0.24F - 0.6F * chest.z);
  const float from_lamp = chest.x > 0
                              ? std::max(from_chevron - 0.011F, chest.z - 0.075F)
                              : std::max({std::abs(chest.z - 0.045F) - 0.013F,
                                          std::abs(chest.y - 0.26F) - 0.075F, chest.x + 0.13F});
  if (from_lamp < 0) return suit_lamp;
  Paint paint = armour_white;
  paint.cover(joint_black, below(from_lamp - 0.02F));
  for (const float lame : {0.06F, 0.125F}) {
    paint.cover(joint_black, stripe(chest.y - lame - 0.3F * chest.z, 0.009));
  }
  return paint;
}

Piece cuirass() {
  return {
      .bones = {on(Bone::chest,
                   {ellipsoid({0.012, 0.265, 0}, {0.128, 0.145, 0.165}),
                    capsule({0.012, 0.2, 0}, 0.12, {0.016, 0.07, 0}, 0.103)
                        .squashed({0.96, 0.6, 1.12})
                        .blended(0.02),
                    rounded_box({-0.115, 0.26, 0}, {0.05, 0.115, 0.095}, 0.03).blended(0.012)})},
      .paint = cuirass_paint};
}

Piece pauldrons() {
  const auto paint = [](const SurfacePoint& spot) {
    Paint plate = armour_white;
    const glm::vec3 arm = spot.local(Bone::upper_arm);
    plate.cover(joint_black, below(std::abs(arm.y + 0.1F - 0.4F * (0.05F - arm.z)) - 0.008F));
    return plate;
  };
  return {
      .bones = {on(Bone::upper_arm,
                   {ellipsoid({0, -0.015, 0.018}, {0.074, 0.08, 0.066}),
                    cylinder({0, -0.08, 0.004}, 0.058, {0, -0.235, 0.003}, 0.05).blended(0.01)})},
      .paint = paint};
}

Paint glove_paint(const SurfacePoint& spot) {
  const glm::vec3 hand = spot.local(Bone::hand);
  Paint paint{{0.06, 0.066, 0.078}, 0.3};
  paint.mottle(spot.grain(300, 71), 0.15);
  paint.darken(0.45, ribs(hand.y, 0.008) * ramp(-0.012, -0.004, hand.y));
  return paint;
}

Paint vambrace_paint(const SurfacePoint& spot) {
  const glm::vec3 arm = spot.local(Bone::forearm);
  const float from_lamp = std::max(std::abs(arm.z) - 0.004F, std::abs(arm.y + 0.15F) - 0.04F);
  if (from_lamp < 0) return suit_lamp;
  Paint paint = armour_white;
  paint.cover(joint_black, below(from_lamp - 0.006F));
  paint.cover(joint_black, below(std::abs(arm.y + 0.215F) - 0.003F));
  paint.darken(0.2, stripe(std::abs(arm.z) - 0.028F, 0.0025) * below(-0.215F - arm.y));
  return paint;
}

Piece lower_suit() {
  return {
      .bones =
          {on(Bone::pelvis, {ellipsoid({-0.004, -0.01, 0}, {0.104, 0.11, 0.142})}).pulling(0.05),
           on(Bone::thigh, {capsule({0, -0.04, 0}, 0.076, {0, -0.42, 0}, 0.05).blended(0.015)}),
           on(Bone::shin, {capsule({0, -0.01, 0}, 0.05, {0, -0.41, 0}, 0.036).blended(0.005)})},
      .paint = undersuit_paint};
}

Paint leg_plate_paint(const SurfacePoint& spot) {
  const glm::vec3 shin = spot.local(Bone::shin);
  const glm::vec3 thigh = spot.local(Bone::thigh);
  const glm::vec3 foot = spot.local(Bone::foot);
  const float from_lamp = std::min(
      {std::max({std::abs(shin.z) - 0.009F, std::abs(shin.y + 0.19F) - 0.07F, shin.x}),
       std::max({std::abs(thigh.x) - 0.008F, std::abs(thigh.y + 0.22F) - 0.08F, -thigh.z}),
       std::max({std::abs(foot.z) - 0.018F, std::abs(foot.x - 0.055F) - 0.085F, foot.y + 0.065F})});
  if (from_lamp < 0) return suit_lamp;
  Paint paint = armour_white;
  paint.cover(joint_black, below(from_lamp - 0.014F) + below(foot.y + 0.054F) +
                               stripe(shin.y + 0.07F, 0.009) + stripe(foot.y - 0.02F, 0.014));
  return paint;
}

Piece leg_plates() {
  return {
      .bones =
          {on(Bone::pelvis,
              {cylinder({0, 0.075, 0}, 0.14, {0, 0.01, 0}, 0.152)
                   .squashed({0.78, 1, 1})
                   .blended(0.012),
               capsule({0, 0, 0}, 0.06, {0, -0.07, 0}, 0.04).squashed({2, 1, 1}).blended(0.01)}),
           on(Bone::thigh, {cylinder({0.004, -0.1, 0.006}, 0.085, {0.004, -0.365, 0.002}, 0.064)
                                .blended(0.012)}),
           on(Bone::shin, {ellipsoid({0.035, -0.005, 0}, {0.04, 0.062, 0.046}),
                           capsule({-0.006, -0.13, 0}, 0.064, {0, -0.38, 0}, 0.045).blended(0.02)}),
           on(Bone::foot, {capsule({-0.015, -0.055, 0}, 0.05, {-0.004, 0, 0}, 0.044).blended(0.008),
                           capsule({0.01, -0.04, 0}, 0.05, {0.145, -0.064, 0}, 0.036)
                               .squashed({1, 1, 1.15})
                               .blended(0.015)})},
      .paint = leg_plate_paint,
      .trim = [](const SurfacePoint& spot, float) { return spot.position().y; }};
}

Paint helmet_paint(const SurfacePoint& spot) {
  const glm::vec3 head = spot.folded(Bone::head);
  // The visor dips to a point, so that it shows which way up he is.
  const float from_visor =
      std::max({head.y - 0.012F - 0.3F * head.z, 0.5F * head.z - 0.026F - head.y, 0.025F - head.x});
  if (from_visor < 0) return suit_lamp;
  Paint paint = armour_white;
  paint.cover(joint_black,
              below(from_visor - 0.034F) + below(std::hypot(head.x + 0.015F, head.y) - 0.03F) +
                  below(head.y + 0.092F + 0.25F * head.x) +
                  stripe(head.z - 0.024F, 0.007) * below(0.05F - head.y + std::min(head.x, 0.0F)));
  return paint;
}

Piece helmet() {
  return {
      .bones = {on(Bone::head,
                   {ellipsoid({-0.004, 0.03, 0}, {0.132, 0.13, 0.108}),
                    capsule({0, -0.04, 0.04}, 0.055, {0.085, -0.07, 0.008}, 0.036).blended(0.03),
                    ellipsoid({-0.025, 0.06, 0}, {0.135, 0.116, 0.04}).blended(0.012),
                    cylinder({-0.015, 0, 0.08}, 0.036, {-0.015, 0, 0.118}, 0.028).blended(0.008)})},
      .paint = helmet_paint};
}

}  // namespace

std::vector<Piece> trooper_arms() {
  return {
      {.bones = {hands({.curl_degrees = {52, 72, 52},
                        .finger_radius = 0.011,
                        .thumb_knuckle = {0.034, -0.044, -0.036},
                        .thumb_tip = {0.03, -0.088, -0.058}}),
                 on(Bone::forearm,
                    {capsule({0, -0.2, 0}, 0.029, {0, -0.25, 0}, 0.026).blended(0.012)})
                     .pulling(0.02)},
       .paint = glove_paint},
      {.bones = {on(Bone::hand, {rounded_box({0, -0.056, 0.012}, {0.029, 0.025, 0.007}, 0.006)})},
       .paint = [](const SurfacePoint&) { return armour_white; }},
      {.bones = {on(Bone::forearm,
                    {cylinder({0, -0.035, 0}, 0.051, {0, -0.232, 0}, 0.036).blended(0.01)})},
       .paint = vambrace_paint},
      sleeves()};
}

Character trooper() {
  const Skeleton skeleton{
      .shoulder = {0, 0.335, 0.185}, .skull = {0.02, 0.075, 0}, .arms = Arms::gripping};
  std::vector<Piece> torso = trooper_arms();
  torso.insert(torso.begin(), {upper_suit(), cuirass(), pauldrons()});
  return {.name = "trooper",
          .skeleton = skeleton,
          .layers = player_layers(skeleton),
          .parts = {{.name = "torso",
                     .layer = "torso",
                     .pieces = torso,
                     .triangles = {1300, 340},
                     .cell_size = 0.006},
                    {.name = "legs",
                     .layer = "legs",
                     .pieces = {lower_suit(), leg_plates()},
                     .triangles = {900, 240},
                     .cell_size = 0.006},
                    {.name = "head",
                     .layer = "head",
                     .pieces = {helmet()},
                     .triangles = {360, 80},
                     .cell_size = 0.005,
                     .magnification = 1.5},
                    {.name = "laser",
                     .layer = "torso",
                     .pieces = laser_rifle(),
                     .triangles = {440, 90},
                     .is_held = true}},
          .levels = {{.skin_size = 768},
                     {.from_metres = 14, .skin_size = 256, .swell = 0.004, .coarseness = 2}},
          .animations = trooper_animations()};
}

}  // namespace zombs::generator::characters
