#include <glm/geometric.hpp>

#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/clothes.hpp"
#include "assets/generator/characters/definitions/faces.hpp"
#include "assets/generator/characters/definitions/zombie_animations.hpp"

// Walkers who were not patients. Each differs from the others in outline, colour and carriage.

namespace zombs::generator::characters {
namespace {

Paint fed_skin(const SurfacePoint& spot) {
  Paint paint = dead_skin(spot);
  gore(paint, spot);
  return paint;
}

Painter soiled(glm::vec3 colour, int seed) {
  return [colour, seed](const SurfacePoint& spot) {
    Paint paint = cloth(spot, colour);
    soil(paint, spot, seed);
    return paint;
  };
}

Character clothed_walker(std::string name, const Physique& build, std::vector<Piece> clothes,
                         std::vector<Piece> head, const WalkerStyle& style) {
  const Skeleton skeleton = skeleton_for(build);
  clothes.push_back(chest_and_arms(build, skeleton, fed_skin));
  clothes.back().add(neck(0.042F * build.depth));
  clothes.push_back(hands_and_wrists(skeleton, clawing, fed_skin));
  return {.name = std::move(name),
          .skeleton = skeleton,
          .layers = {{.name = "body"}},
          .parts = {{.name = "body",
                     .layer = "body",
                     .pieces = std::move(clothes),
                     .triangles = {2100, 450, 140},
                     .cell_size = 0.005},
                    dead_head(std::move(head))},
          .levels = three_levels(640),
          .animations = walker_animations(style)};
}

constexpr Top white_coat{.ease = 0.018,
                         .sleeve = 0.52,
                         .hem = 0.56,
                         .rags = 0.05,
                         .neckline = 0.07,
                         .opening = 0.03,
                         .has_collar = true};

Paint white_coat_paint(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.folded(Bone::chest);
  Paint paint = cloth(spot, {0.38, 0.395, 0.39});
  const float lapel = white_coat.inside(spot) - 0.045F * ramp(0.08, 0.34, chest.y);
  paint.darken(0.4, stripe(lapel, 0.006) * ramp(0.06, 0.1, chest.y));
  paint.darken(0.5, stripe(chest.z, 0.005) * ramp(0, -0.02, chest.x));
  for (const float side : {-1.0F, 1.0F}) pocket(paint, spot, {-0.16, 0.13F * side}, {0.06, 0.04});
  badge(paint, spot, {0.22, -0.115});
  soil(paint, spot, 120);
  wound(paint, spot, Bone::chest, {0, 0.4, 0.12}, 0.055);
  paint.bloody(spot, 0.6F * spot.near(Bone::chest, {-0.1, 0.22, 0.1}, {0.1, 0.42, 0.1}) +
                         0.6F * ramp(0.16, 0, white_coat.from_cuff(spot)));
  return paint;
}

Paint shirt_and_tie(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.local(Bone::chest);
  Paint paint = cloth(spot, {0.15, 0.2, 0.27});
  const float tie =
      ramp(0.002, -0.002,
           std::abs(chest.z - 0.07F * (0.38F - chest.y)) - 0.011F - 0.05F * (0.38F - chest.y)) *
      ramp(-0.02, -0.01, chest.y);
  paint.cover(
      glm::vec3(0.04, 0.012, 0.014) * (1 + 3 * ramp(0.7, 0.9, ribs(chest.y + chest.z, 0.03))), tie);
  paint.bloody(spot, 0.9F * spot.near(Bone::chest, {0.06, 0.4, 0.03}, {0.12, 0.2, 0.07}));
  return paint;
}

constexpr Top scrub_top{.ease = 0.011, .sleeve = 0.17, .hem = 0.84, .neckline = 0.11};
constexpr glm::vec3 theatre_green{0.055, 0.135, 0.11};

Paint scrub_top_paint(const SurfacePoint& spot) {
  Paint paint = cloth(spot, theatre_green);
  paint.darken(0.55,
               ramp(0.016, 0.013, std::min(scrub_top.inside(spot), scrub_top.from_cuff(spot))));
  pocket(paint, spot, {0.22, -0.08}, {0.04, 0.035});
  soil(paint, spot, 130);
  wound(paint, spot, Bone::chest, {0.1, 0.01, 0.01}, 0.07);
  wound(paint, spot, Bone::chest, {-0.11, 0.26, -0.07}, 0.04);
  return paint;
}

Piece theatre_cap() {
  return {.bones = {on(Bone::head, {ellipsoid({-0.014, 0.042, 0}, {0.103, 0.086, 0.081})})},
          .paint = soiled({0.08, 0.135, 0.18}, 135),
          .relief =
              [](const SurfacePoint& spot) {
                return 0.006F * creases(spot.position() * glm::vec3(55, 16, 55), 8);
              },
          .trim =
              [](const SurfacePoint& spot, float) {
                const glm::vec3 head = spot.local(Bone::head);
                return head.y - 0.018F - 0.36F * head.x;
              }};
}

/// It has been bitten through from the inside.
Piece surgical_mask() {
  const auto inside = [](const SurfacePoint& spot, float) {
    const glm::vec3 face = spot.folded(Bone::head);
    const float hole =
        std::hypot(face.z, 0.9F * (face.y + 0.07F)) - 0.024F + 0.03F * (spot.grain(90, 140) - 0.5F);
    return std::min({-0.008F - 0.2F * face.z - face.y, face.x - 0.012F, hole});
  };
  const auto paint = [](const SurfacePoint& spot) {
    Paint paper{{0.22, 0.3, 0.31}};
    paper.darken(0.6, ramp(0.7, 1, ribs(spot.local(Bone::head).y, 0.015)));
    paper.bloody(spot, 1.2F * spot.near(Bone::head, {0.09, -0.09, 0}, {0.1, 0.075, 0.06}));
    return paper;
  };
  return {
      .bones = {on(Bone::head,
                   {ellipsoid({0.04, -0.04, 0}, {0.062, 0.055, 0.062}),
                    capsule({0.086, -0.005, 0}, 0.007, {0.096, -0.024, 0}, 0.012).blended(0.012)})
                    .pulling(0.05),
                on(Bone::jaw, {ellipsoid({0.028, -0.092, 0}, {0.056, 0.046, 0.052}).blended(0.015)})
                    .pulling(0.05)},
      .paint = paint,
      .trim = inside};
}

constexpr Top checked_shirt{
    .ease = 0.009, .sleeve = 0.36, .hem = 0.87, .rags = 0.04, .neckline = 0.1, .has_collar = true};

Paint checked_shirt_paint(const SurfacePoint& spot) {
  const glm::vec3 at = spot.local(on_sleeve(spot) > 0.5F ? Bone::upper_arm : Bone::chest);
  const float round = std::atan2(at.z, at.x) * (on_sleeve(spot) > 0.5F ? 0.06F : 0.17F);
  Paint paint = cloth(spot, {0.17, 0.15, 0.115});
  for (const float thread : {at.y, round}) {
    paint.tint({0.36, 0.42, 0.48}, ramp(0.45, 0.6, ribs(thread, 0.062)));
  }
  paint.darken(0.3, patch(spot, {0.05, 0.012}, {0.28, 0.002}));
  soil(paint, spot, 150);
  wound(paint, spot, Bone::chest, {0.1, 0.14, 0.12}, 0.05);
  wound(paint, spot, Bone::chest, {-0.12, 0.1, -0.06}, 0.045);
  return paint;
}

/// A face, and what it has left of its hair. The skin is gone at `torn`.
std::vector<Piece> haired_head(float gape_degrees, const Hairstyle& hairstyle, glm::vec3 torn) {
  const auto paint = [=](const SurfacePoint& spot) {
    Paint skin = dead_face_paint(spot, dead_skin(spot), gape_degrees);
    paint_roots(skin, spot, hairstyle);
    wound(skin, spot, Bone::head, torn, 0.021);
    return skin;
  };
  return {dead_face(gape_degrees, paint), sculpted_hair(hairstyle), clouded_eyes(),
          broken_teeth(gape_degrees, 1)};
}

}  // namespace

Character walker_doctor() {
  constexpr Physique lean{
      .breadth = 0.94, .depth = 0.95, .waist = 0.92, .hips = 0.94, .arms = 0.88, .legs = 0.9};
  const Hairstyle greying{.colour = {0.05, 0.048, 0.044}, .inside = inside_balding_hairline};
  Character doctor =
      clothed_walker("walker_doctor", lean,
                     {sew_top(lean, white_coat, white_coat_paint),
                      sew_top(lean, {.ease = 0.004, .hem = 0.98}, shirt_and_tie),
                      trousers(lean, soiled({0.035, 0.035, 0.04}, 125)),
                      shoes({0.03, 0.016, 0.01}, {0.03, 0.025, 0.02})},
                     haired_head(24, greying, {0.05, 0.082, 0.03}),
                     {.slouch = {.pelvis = {.tilt = 4}, .chest = {3, 6, -9}, .head = {-12, -4, 32}},
                      .is_mirrored = true});
  doctor.scale = 1.03;
  return doctor;
}

Character walker_surgeon() {
  constexpr Physique slight{.breadth = 0.88,
                            .depth = 0.9,
                            .waist = 0.85,
                            .hips = 1,
                            .arms = 0.82,
                            .legs = 0.95,
                            .bust = 0.85};
  constexpr float gape = 26;
  const auto face = [](const SurfacePoint& spot) {
    return dead_face_paint(spot, dead_skin(spot), gape);
  };
  Character surgeon = clothed_walker(
      "walker_surgeon", slight,
      {sew_top(slight, scrub_top, scrub_top_paint), trousers(slight, soiled(theatre_green, 145)),
       shoes({0.16, 0.15, 0.13}, {0.1, 0.07, 0.06}, 0.9)},
      {dead_face(gape, face), theatre_cap(), surgical_mask(), clouded_eyes(),
       broken_teeth(gape, 1.2)},
      {.slouch = {.chest = {26, 4, -4}, .head = {-28, 0, 12}},
       .right_arm_reach = 0.3,
       .is_mirrored = true});
  surgeon.scale = 0.99;
  return surgeon;
}

Character walker_visitor() {
  constexpr Physique stout{.breadth = 1.1,
                           .depth = 1.15,
                           .waist = 1.2,
                           .hips = 1.1,
                           .arms = 1.12,
                           .legs = 1.1,
                           .belly = 1.05};
  const auto jeans = [](const SurfacePoint& spot) {
    Paint paint = denim(spot, {0.03, 0.05, 0.085});
    soil(paint, spot, 155);
    if (!spot.is_left()) wound(paint, spot, Bone::thigh, {0.07, -0.28, 0.02}, 0.045);
    return paint;
  };
  const Hairstyle unkempt{.colour = {0.014, 0.01, 0.007},
                          .inside =
                              [](glm::vec3 head) {
                                return inside_hairline(head) +
                                       0.02F * (ribs(head.z + head.x, 0.023) - 0.4F);
                              },
                          .whorl = {-0.4, 1, -0.2},
                          .tousle = 0.011};
  return clothed_walker(
      "walker_visitor", stout,
      {sew_top(stout, checked_shirt, checked_shirt_paint), trousers(stout, jeans),
       shoes({0.05, 0.03, 0.015}, {0.05, 0.04, 0.03})},
      haired_head(34, unkempt, {0.055, -0.03, -0.048}),
      {.slouch = {.pelvis = {.tilt = 2}, .chest = {9, -3, -4}, .head = {-4, 6, -10}},
       .right_arm_reach = 1});
}

}  // namespace zombs::generator::characters
