#include <glm/geometric.hpp>

#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/clothes.hpp"

namespace zombs::generator::characters {
namespace {

float jacket_relief(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.folded(Bone::chest);
  const glm::vec3 arm = spot.local(Bone::upper_arm);
  const int seed = spot.is_left() ? 1 : 2;
  const float sleeve = bunching(arm, seed) * (0.003F + 0.009F * stripe(arm.y + 0.3F, 0.17) +
                                              0.005F * stripe(arm.y + 0.48F, 0.08));
  // The cloth hangs from the shoulder blades towards the spine, and gathers above the waistband.
  const float drape =
      creases({chest.x * 9, chest.y * 7 + chest.z * 5, chest.z * 24 - chest.y * 15}, seed);
  const float gathers = creases(spot.position() * glm::vec3(38, 9, 38), 3);
  const float trunk = 0.015F * drape * stripe(chest.y - 0.12F, 0.24) * ramp(0, 0.04, chest.z) +
                      0.008F * gathers * stripe(chest.y + 0.04F, 0.07);
  return std::lerp(trunk, sleeve, on_sleeve(spot));
}

Paint jacket_paint(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.folded(Bone::chest);
  const glm::vec3 arm = spot.local(Bone::upper_arm);
  const float sleeve = on_sleeve(spot);
  const float back = ramp(0, -0.02, chest.x) * (1 - sleeve);
  const float front = ramp(0, 0.02, chest.x) * (1 - sleeve);
  Paint paint{{0.115, 0.06, 0.029}, 0.3};
  paint.mottle(spot.grain(9, 30), 0.4);
  paint.tint({0.55, 0.56, 0.6}, ramp(0.5, 0.7, spot.grain({16, 6, 16}, 29)));
  paint.mottle(spot.grain(150, 31), 0.14);
  // Leather wears pale on the crests of its folds.
  paint.tint({1.45, 1.45, 1.5}, ramp(0.001, 0.005, jacket_relief(spot)) * spot.grain(40, 32));
  paint.tint({1.5, 1.55, 1.7}, 0.6F * ramp(0.62, 0.72, spot.grain({30, 90, 22}, 33)));

  const float yoke = chest.y - 0.255F - 0.16F * chest.z;
  paint.darken(0.72, ramp(0, 0.004, yoke) * (1 - sleeve));
  sew(paint, yoke, 1 - sleeve);
  sew(paint, chest.z - 0.075F - 0.16F * chest.y, back * ramp(0.004, 0, yoke));
  sew(paint, chest.z - 0.183F + 0.06F * (chest.y - 0.3F), ramp(0.19, 0.22, chest.y));
  sew(paint, arm.z, sleeve * ramp(0, -0.02, arm.x) * ramp(-0.04, -0.08, arm.y));
  sew(paint, chest.z - 0.11F + 0.3F * chest.y, front * ramp(0.07, 0.06, std::abs(chest.y - 0.04F)));
  sew(paint, chest.z - 0.045F, front * ramp(0.004, 0, yoke));
  // It hangs open over his sweatshirt.
  paint.cover({0.2, 0.19, 0.17}, front * stripe(chest.z - 0.03F, 0.005));
  paint.cover({0.12, 0.125, 0.13}, front * ramp(0.027, 0.024, chest.z));
  paint.darken(0.3, front * stripe(chest.z - 0.024F, 0.009));

  // The crash dragged him along the road on his left shoulder.
  const float graze = spot.near(Bone::chest, {-0.09, 0.27, -0.15}, {0.16, 0.2, 0.15});
  paint.cover({0.24, 0.19, 0.13}, graze * ramp(0.48, 0.62, spot.grain({25, 170, 18}, 34)));
  paint.bloody(spot, 0.6F * spot.near(Bone::chest, {-0.1, 0.22, -0.13}, {0.1, 0.2, 0.075}) +
                         0.5F * spot.near(Bone::chest, {0.1, 0.28, -0.06}, {0.1, 0.24, 0.1}));
  return paint;
}

Piece jacket() {
  return {
      .bones =
          {on(Bone::chest,
              {ellipsoid({0.004, 0.215, 0}, {0.122, 0.2, 0.172}),
               capsule({0, 0.14, 0}, 0.158, {0, 0.05, 0}, 0.156)
                   .squashed({0.76, 0.5, 1})
                   .blended(0.03),
               capsule({-0.02, 0.395, 0.03}, 0.046, {-0.004, 0.334, 0.15}, 0.051).blended(0.035),
               ellipsoid({-0.062, 0.27, 0.085}, {0.052, 0.1, 0.075}).blended(0.03)})
               .pulling(0.085),
           on(Bone::pelvis, {ellipsoid({-0.004, 0.09, 0}, {0.13, 0.07, 0.176}).blended(0.035)})
               .pulling(0.06),
           on(Bone::upper_arm, {capsule({0, -0.028, 0}, 0.061, {0, -0.29, 0}, 0.05).blended(0.012)})
               .pulling(0.08),
           on(Bone::forearm, {capsule({0, -0.01, 0}, 0.05, {0, -0.185, 0}, 0.042).blended(0.006)})},
      .paint = jacket_paint,
      .relief = jacket_relief};
}

Piece knitted_bands() {
  const auto paint = [](const SurfacePoint& spot) {
    const glm::vec3 around = spot.local(on_sleeve(spot) > 0.5F ? Bone::forearm : Bone::pelvis);
    Paint knit{{0.035, 0.023, 0.015}};
    knit.darken(
        0.5,
        ribs(std::atan2(around.z, around.x) * (on_sleeve(spot) > 0.5F ? 0.034F : 0.15F), 0.011));
    return knit;
  };
  return {.bones = {on(Bone::pelvis, {cylinder({-0.006, 0.06, 0}, 0.17, {-0.008, 0.002, 0}, 0.178)
                                          .squashed({0.75, 1, 1})
                                          .blended(0.02)}),
                    on(Bone::forearm, {cylinder({0, -0.2, 0}, 0.036, {0, -0.248, 0}, 0.032)})},
          .paint = paint};
}

float hood_relief(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.local(Bone::chest);
  const float from_nape = std::hypot(chest.y - 0.47F, chest.z * 0.9F);
  return 0.008F * creases({chest.x * 10, from_nape * 36, chest.z * 9}, 4);
}

/// The hood of the sweatshirt, lying down his back.
Piece hood() {
  const auto paint = [](const SurfacePoint& spot) {
    const glm::vec3 chest = spot.local(Bone::chest);
    Paint fleece{{0.12, 0.125, 0.13}};
    fleece.mottle(spot.grain(220, 35), 0.2);
    fleece.tint({0.7, 0.64, 0.55}, ramp(0.45, 0.7, spot.grain(14, 36)));
    sew(fleece, chest.z, 0.7F * ramp(0.44, 0.42, chest.y));
    fleece.bloody(spot, 0.33F * spot.near(Bone::chest, {-0.12, 0.41, -0.05}, {0.1, 0.14, 0.05}));
    return fleece;
  };
  return {.bones = {on(
              Bone::chest,
              {ellipsoid({-0.105, 0.385, 0}, {0.042, 0.062, 0.098}),
               capsule({-0.122, 0.37, 0}, 0.036, {-0.128, 0.305, 0}, 0.016)
                   .squashed({0.8, 1, 1.7})
                   .blended(0.025),
               capsule({-0.092, 0.435, 0.025}, 0.026, {-0.025, 0.44, 0.072}, 0.027).blended(0.018),
               capsule({-0.025, 0.44, 0.072}, 0.026, {0.05, 0.408, 0.052}, 0.021).blended(0.008),
               capsule({0.05, 0.408, 0.052}, 0.02, {0.092, 0.365, 0.008}, 0.013).blended(0.008),
               ellipsoid({-0.075, 0.468, 0}, {0.036, 0.034, 0.055}).carved(0.012)})},
          .paint = paint,
          .relief = hood_relief};
}

Piece fists(const Skeleton& skeleton) {
  const auto paint = [](const SurfacePoint& spot) {
    Paint skin = living_skin(spot, player_complexion);
    skin.bloody(spot, 0.4F * spot.near(Bone::hand, {0, -0.09, 0.012}, {0.06, 0.025, 0.03}));
    return skin;
  };
  return hands_and_wrists(skeleton,
                          {.curl_degrees = {58, 80, 60},
                           .finger_radius = 0.0108,
                           .thumb_knuckle = {0.036, -0.046, -0.03},
                           .thumb_tip = {0.036, -0.082, -0.058}},
                          paint);
}

Paint jeans_paint(const SurfacePoint& spot) {
  Paint paint = denim(spot, {0.028, 0.045, 0.076});
  if (spot.is_left()) {
    paint.bloody(spot, 0.7F * spot.near(Bone::shin, {0.04, -0.05, 0.04}, {0.08, 0.2, 0.08}));
  }
  return paint;
}

}  // namespace

std::vector<LayerPlan> player_layers(const Skeleton& skeleton) {
  return {{.name = "legs"},
          {.name = "torso",
           .parent = "legs",
           .bone = Bone::pelvis,
           .joint = {0, 0.03, 0},
           .is_steady = true},
          {.name = "head", .parent = "torso", .bone = Bone::chest, .joint = skeleton.neck}};
}

Character player() {
  const Skeleton skeleton{.shoulder = {0, 0.335, 0.176}, .skull = {0.028, 0.08, 0}};
  // Pale soles show the steps in the dark.
  const Piece trainers = shoes({0.035, 0.028, 0.024}, {0.34, 0.32, 0.27});
  Character character{.name = "player",
                      .skeleton = skeleton,
                      .layers = player_layers(skeleton),
                      .parts = {{.name = "torso",
                                 .layer = "torso",
                                 .pieces = {jacket(), knitted_bands(), hood(), fists(skeleton)},
                                 .triangles = {3200, 420, 110},
                                 .magnification = 1.25},
                                {.name = "legs",
                                 .layer = "legs",
                                 .pieces = {trousers({}, jeans_paint), trainers},
                                 .triangles = {1700, 260, 70}},
                                player_head()},
                      .levels = three_levels(1024),
                      .animations = player_animations()};
  std::ranges::move(player_gear(), std::back_inserter(character.parts));
  std::ranges::move(handling_animations(), std::back_inserter(character.animations));
  std::ranges::move(brawling_animations(), std::back_inserter(character.animations));
  std::ranges::move(gesture_animations(player_stand()), std::back_inserter(character.animations));
  return character;
}

}  // namespace zombs::generator::characters
