#include <glm/geometric.hpp>

#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/clothes.hpp"
#include "assets/generator/characters/definitions/faces.hpp"

// The living wear clean, strong colours that no zombie wears, so that nobody swings at them.

namespace zombs::generator::characters {
namespace {

struct Survivor {
  std::string name;
  Physique build;
  FaceFeatures features;
  Hairstyle hairstyle;
  std::function<void(Paint&, const SurfacePoint&)> marks;  ///< On the skin, anywhere.
  std::vector<Piece> clothes;
  std::vector<Piece> on_the_head;
  Pose waiting;
  float hand_size = 1;
  float scale = 1;
};

Character character_of(Survivor who) {
  const Skeleton skeleton = skeleton_for(who.build);
  const auto skin = [complexion = who.features.complexion,
                     marks = who.marks](const SurfacePoint& spot) {
    Paint paint = living_skin(spot, complexion);
    marks(paint, spot);
    return paint;
  };
  HandShape hand = relaxed;
  hand.size = who.hand_size;
  who.clothes.push_back(chest_and_arms(who.build, skeleton, skin));
  who.clothes.push_back(hands_and_wrists(skeleton, hand, skin));
  who.on_the_head.push_back(living_face(
      who.features,
      [marks = who.marks, hairstyle = who.hairstyle](Paint& paint, const SurfacePoint& spot) {
        marks(paint, spot);
        paint_roots(paint, spot, hairstyle);
      }));
  who.on_the_head.push_back(sculpted_hair(who.hairstyle));
  return {.name = who.name,
          .skeleton = skeleton,
          .layers = {{.name = "body"}},
          .parts = {{.name = "body",
                     .layer = "body",
                     .pieces = who.clothes,
                     .triangles = {3200, 560, 160},
                     .cell_size = 0.005},
                    living_head("body", who.on_the_head)},
          .levels = three_levels(832),
          .animations = survivor_animations(who.waiting),
          .scale = who.scale};
}

Painter plain(glm::vec3 colour) {
  return [colour](const SurfacePoint& spot) { return cloth(spot, colour); };
}

constexpr Top nurses_tunic{.ease = 0.008, .sleeve = 0.15, .hem = 0.85, .neckline = 0.11};

Paint nurses_tunic_paint(const SurfacePoint& spot) {
  Paint paint = cloth(spot, {0.03, 0.085, 0.28});
  const float at_the_neck = nurses_tunic.inside(spot) + ramp(1.2, 1.1, spot.position().y);
  paint.cover({0.6, 0.6, 0.58},
              ramp(0.014, 0.012, std::min(at_the_neck, nurses_tunic.from_cuff(spot))));
  for (const float side : {-1.0F, 1.0F}) pocket(paint, spot, {-0.12, 0.085F * side}, {0.05, 0.042});
  badge(paint, spot, {0.27, -0.085});
  // Her fob watch, and where she has wiped her hands.
  paint.cover({0.55, 0.55, 0.5},
              patch(spot, {0.3, 0.085}, {0.014, 0.004}) +
                  6 * spot.near(Bone::chest, {0.1, 0.275, 0.085}, {0.1, 0.014, 0.014}));
  paint.bloody(spot, 0.4F * spot.near(Bone::chest, {0.1, -0.04, 0.07}, {0.1, 0.16, 0.07}));
  return paint;
}

constexpr Top porters_shirt{
    .ease = 0.009, .sleeve = 0.19, .hem = 0.9, .neckline = 0.07, .has_collar = true};

Paint porters_shirt_paint(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.folded(Bone::chest);
  Paint paint = cloth(spot, {0.2, 0.022, 0.035});
  // A waistcoat with reflective bands.
  const float armhole = std::hypot(chest.z - 0.2F, 0.55F * (chest.y - 0.32F)) - 0.075F;
  const float waistcoat = ramp(0, 0.003,
                               std::min({armhole,
                                         chest.z - 0.012F - 0.3F * std::max(chest.y - 0.17F, 0.0F) +
                                             ramp(0, -0.02, chest.x),
                                         0.405F - chest.y, chest.y + 0.13F})) *
                          (1 - on_sleeve(spot));
  Paint vest = cloth(spot, {0.62, 0.2, 0.012});
  vest.cover({0.52, 0.53, 0.52}, ramp(0.02, 0.018, std::abs(std::abs(chest.y - 0.04F) - 0.055F)));
  paint.cover(vest.colour, waistcoat);
  badge(paint, spot, {0.24, -0.095});
  paint.tint({0.45, 0.42, 0.4}, ramp(0.56, 0.72, spot.grain(13, 160)));
  return paint;
}

Piece moustache() {
  return {
      .bones = {on(
          Bone::head,
          {capsule({0.088, -0.038, 0.004}, 0.006, {0.078, -0.047, 0.024}, 0.005).blended(0.003)})},
      .paint =
          [](const SurfacePoint& spot) {
            Paint bristles{{0.3, 0.29, 0.27}};
            bristles.mottle(spot.grain({60, 60, 600}, 161), 0.5);
            return bristles;
          },
      .bulk = 0};
}

constexpr Top jumper{.ease = 0.011, .sleeve = 0.53, .hem = 0.9};

Paint jumper_paint(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.folded(Bone::chest);
  const bool is_sleeve = on_sleeve(spot) > 0.5F;
  const glm::vec3 at = spot.local(is_sleeve ? Bone::forearm : Bone::chest);
  const float round = std::atan2(at.z, at.x) * (is_sleeve ? 0.04F : 0.13F);
  const float neckband =
      glm::length((chest - glm::vec3(0.012, 0.44, 0)) * glm::vec3(0.9, 1, 1)) - 0.05F;
  const float from_edge = std::min({jumper.inside(spot), jumper.from_cuff(spot), neckband});
  Paint paint = cloth(spot, {0.42, 0.23, 0.035});
  const float cable = ribs(round + 0.006F * std::sin(at.y * 130), 0.034);
  paint.darken(0.66, from_edge < 0.045F ? ribs(round, 0.011) : cable * cable);
  paint.darken(0.55, stripe(from_edge - 0.045F, 0.004));
  // Soot from the children's ward.
  paint.darken(0.4, ramp(0.58, 0.74, spot.grain(9, 170)));
  return paint;
}

void wifes_marks(Paint& skin, const SurfacePoint& spot) {
  const glm::vec3 head = spot.local(Bone::head);
  const float cheeks = spot.near(Bone::head, {0.085, -0.014, 0}, {0.05, 0.022, 0.062});
  skin.tint({0.82, 0.66, 0.52}, cheeks * ramp(0.62, 0.72, spot.grain(330, 171)));
  skin.darken(0.75, spot.near(Bone::head, {0.055, -0.036, -0.048}, {0.03, 0.014, 0.025}));
  // Two strips close the cut that the crash gave her.
  const glm::vec2 from_cut(head.z + 0.032F, head.y - 0.042F + 0.3F * (head.z + 0.032F));
  const float brow = ramp(0.03, 0.04, head.x);
  skin.cover({0.16, 0.015, 0.012},
             brow * stripe(from_cut.y, 0.002) * ramp(0.016, 0.01, std::abs(from_cut.x)));
  skin.cover({0.66, 0.63, 0.56}, brow *
                                     ramp(0.0022, 0.0014, std::abs(std::abs(from_cut.x) - 0.005F)) *
                                     ramp(0.008, 0.007, std::abs(from_cut.y)));
  if (spot.is_left()) {
    skin.cover({0.7, 0.5, 0.12},
               4 * spot.near(Bone::hand, {-0.01, -0.098, -0.005}, {0.012, 0.006, 0.02}));
  }
}

/// To the shoulders, and parted on her left.
Hairstyle wifes_hair() {
  return {.colour = {0.07, 0.022, 0.01},
          .masses =
              {ellipsoid({-0.02, -0.02, 0}, {0.088, 0.11, 0.087}).blended(0.02),
               capsule({0.008, -0.03, 0.066}, 0.022, {0.008, -0.118, 0.062}, 0.009).blended(0.015),
               capsule({-0.06, -0.05, 0.03}, 0.04, {-0.062, -0.115, 0.04}, 0.018).blended(0.02),
               ellipsoid({0.026, 0.056, 0.012}, {0.054, 0.048, 0.056}).blended(0.008)},
          .inside =
              [](glm::vec3 head) {
                const float fringe =
                    head.y - 0.08F + 0.42F * std::abs(head.z + 0.02F) + 3 * head.z * head.z;
                const float curtain = 0.036F + 0.16F * std::min(head.y, 0.0F) - head.x;
                const float clear_of_throat = std::max(std::abs(head.z) - 0.046F, -0.03F - head.x);
                return std::max(fringe,
                                std::min(curtain, clear_of_throat + ramp(-0.02, 0.02, head.y)));
              },
          .whorl = {0.3, 1, -0.2},
          .tousle = 0.005};
}

}  // namespace

Character nurse() {
  constexpr Physique build{.breadth = 0.85,
                           .depth = 0.92,
                           .waist = 0.86,
                           .hips = 1.04,
                           .arms = 0.88,
                           .legs = 0.98,
                           .bust = 1};
  constexpr glm::vec3 black_hair{0.013, 0.01, 0.009};
  const Arm clasped{.raise = 6, .spread = 8, .twist = 52, .elbow = 76, .palm = -10};
  return character_of(
      {.name = "nurse",
       .build = build,
       .features = {.complexion = {0.27, 0.135, 0.075},
                    .brows = black_hair,
                    .iris = {0.045, 0.022, 0.01},
                    .lips = {0.2, 0.06, 0.05},
                    .fullness = 1.15,
                    .age = 0.15,
                    .neck_radius = 0.039},
       .hairstyle = {.colour = black_hair,
                     .masses = {ellipsoid({-0.118, 0.058, 0}, {0.036, 0.04, 0.042}).blended(0.006)},
                     .inside = inside_hairline,
                     .whorl = {-1, 0.24, 0},
                     .tousle = 0.003},
       .marks =
           [](Paint& skin, const SurfacePoint& spot) {
             const float gloved = ramp(0.004, 0, spot.local(Bone::forearm).y + 0.215F) *
                                  ramp(0.3, 0.35, std::abs(spot.position().z));
             skin.cover({0.2, 0.24, 0.55}, gloved);
           },
       .clothes = {sew_top(build, nurses_tunic, nurses_tunic_paint),
                   trousers(build, plain({0.015, 0.028, 0.09})),
                   shoes({0.45, 0.45, 0.43}, {0.4, 0.4, 0.37}, 0.85)},
       .waiting = {.left_arm = clasped,
                   .right_arm = {.raise = 4, .spread = 8, .twist = 50, .elbow = 62}},
       .hand_size = 0.92,
       .scale = 0.96});
}

Character porter() {
  constexpr Physique build{.breadth = 1.06,
                           .depth = 1.12,
                           .waist = 1.15,
                           .hips = 1.06,
                           .arms = 1.1,
                           .legs = 1.05,
                           .belly = 0.92};
  return character_of(
      {.name = "porter",
       .build = build,
       .features = {.complexion = {0.42, 0.235, 0.175},
                    .brows = {0.2, 0.19, 0.175},
                    .iris = {0.1, 0.15, 0.2},
                    .lips = {0.32, 0.14, 0.12},
                    .ruggedness = 1,
                    .fullness = 0.9,
                    .age = 1,
                    .stubble = 0.45,
                    .neck_radius = 0.053},
       .hairstyle = {.colour = {0.26, 0.25, 0.235}, .inside = inside_balding_hairline},
       .marks =
           [](Paint& skin, const SurfacePoint& spot) {
             skin.darken(0.55,
                         spot.near(Bone::hand, {0, -0.12, 0}, glm::vec3(0.14)) +
                             spot.near(Bone::head, {0.07, 0.06, -0.03}, {0.04, 0.012, 0.035}));
           },
       .clothes = {sew_top(build, porters_shirt, porters_shirt_paint),
                   trousers(build, plain({0.03, 0.032, 0.038})),
                   shoes({0.02, 0.018, 0.016}, {0.08, 0.07, 0.05})},
       .on_the_head = {moustache()},
       .waiting =
           {.chest = {.bow = 5},
            .head = {.bow = -4},
            .left_arm = {.raise = 4, .spread = 12, .twist = 14, .elbow = 22},
            .right_arm =
                {.raise = -20, .spread = 44, .twist = 52, .elbow = 94, .palm = -55, .droop = -26}},
       .hand_size = 1.06,
       .scale = 0.99});
}

Character wife() {
  constexpr Physique build{.breadth = 0.82,
                           .depth = 0.88,
                           .waist = 0.8,
                           .hips = 0.98,
                           .arms = 0.8,
                           .legs = 0.9,
                           .bust = 0.9};
  // She has given her coat away, and hugs herself for warmth.
  return character_of(
      {.name = "wife",
       .build = build,
       .features = {.complexion = {0.5, 0.305, 0.225},
                    .brows = {0.07, 0.025, 0.012},
                    .iris = {0.07, 0.12, 0.06},
                    .lips = {0.4, 0.125, 0.11},
                    .fullness = 1.05,
                    .age = 0.05,
                    .neck_radius = 0.038},
       .hairstyle = wifes_hair(),
       .marks = wifes_marks,
       .clothes = {sew_top(build, jumper, jumper_paint),
                   trousers(
                       build,
                       [](const SurfacePoint& spot) { return denim(spot, {0.04, 0.065, 0.11}); }),
                   shoes({0.11, 0.05, 0.022}, {0.05, 0.035, 0.025}, 0.85)},
       .waiting = {.left_arm = {.raise = 24, .spread = 6, .twist = 70, .elbow = 104, .droop = 25},
                   .right_arm = {.raise = 16, .spread = 6, .twist = 72, .elbow = 82, .droop = 30}},
       .hand_size = 0.9,
       .scale = 0.96});
}

}  // namespace zombs::generator::characters
