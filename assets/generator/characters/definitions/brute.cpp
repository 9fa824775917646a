#include <glm/geometric.hpp>

#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/clothes.hpp"
#include "assets/generator/characters/definitions/faces.hpp"

namespace zombs::generator::characters {
namespace {

constexpr Physique hulking{.breadth = 1.36,
                           .depth = 1.5,
                           .waist = 1.42,
                           .hips = 1.26,
                           .arms = 1.62,
                           .legs = 1.42,
                           .belly = 1.3};
constexpr Top tunic{.ease = 0.008, .sleeve = 0.14, .hem = 0.82, .rags = 0.06, .neckline = 0.13};
constexpr float brute_gape = 15;

/// Its head is sunk in front of its shoulders.
Skeleton brute_skeleton() {
  Skeleton skeleton = skeleton_for(hulking);
  skeleton.neck = {0.075, 0.43, 0};
  skeleton.skull = {0.05, 0.07, 0};
  skeleton.forearm = 0.3;
  return skeleton;
}

Shape hump(float ease) {
  return ellipsoid({-0.045, 0.385, 0}, glm::vec3(0.125, 0.135, 0.18) + ease).blended(0.04);
}

Paint livid_skin(const SurfacePoint& spot) {
  Paint paint = dead_skin(spot);
  paint.tint({1.05, 0.82, 0.98}, 1);
  paint.tint({0.3, 0.24, 0.4}, 0.8F * stripe(spot.grain({16, 7, 16}, 110) - 0.5F, 0.016));
  return paint;
}

Paint brute_flesh_paint(const SurfacePoint& spot) {
  Paint paint = livid_skin(spot);
  gore(paint, spot);
  if (spot.is_left()) wound(paint, spot, Bone::upper_arm, {0.03, -0.22, 0.05}, 0.036);
  return paint;
}

Piece brute_flesh(const Skeleton& skeleton) {
  Piece flesh = chest_and_arms(hulking, skeleton, brute_flesh_paint);
  flesh.add(
      {on(Bone::chest, {capsule({0.02, 0.38, 0}, 0.095, {0.07, 0.44, 0}, 0.07).blended(0.03)})
           .pulling(0.05),
       on(Bone::head, {capsule({-0.04, -0.06, 0}, 0.064, {-0.03, -0.02, 0}, 0.058).blended(0.015)}),
       on(Bone::forearm,
          {capsule({0.004, -0.08, 0.004}, 0.068, {0, -0.25, 0}, 0.04).blended(0.012)})});
  return flesh;
}

Paint tunic_paint(const SurfacePoint& spot) {
  const glm::vec3 chest = spot.local(Bone::chest);
  // The seam has burst down its back.
  const float split = std::abs(chest.z + 0.02F) - 0.06F * stripe(chest.y - 0.3F, 0.33) +
                      0.05F * (spot.grain(40, 111) - 0.45F);
  if (chest.x < 0 && split < 0 && chest.y > 0) {
    Paint back = livid_skin(spot);
    back.darken(0.15, ramp(-0.016, 0, split));
    back.bloody(spot, 0.5F * stripe(chest.z, 0.03));
    return back;
  }
  Paint paint = cloth(spot, {0.38, 0.4, 0.39});
  const float piping = std::max(ramp(0.03, 0.027, tunic.from_cuff(spot)),
                                ramp(0.024, 0.021, tunic.inside(spot)) * ramp(0.1, 0.2, chest.y));
  paint.cover({0.014, 0.05, 0.038}, piping);
  pocket(paint, spot, {0.23, -0.11}, {0.045, 0.04});
  badge(paint, spot, {0.27, 0.11});
  soil(paint, spot, 112);
  wound(paint, spot, Bone::chest, {0.18, 0.03, 0.07}, 0.05);
  paint.bloody(spot, 0.5F * spot.near(Bone::chest, {-0.14, 0.38, 0.12}, {0.1, 0.26, 0.08}));
  return paint;
}

Piece burst_tunic() {
  Piece piece = sew_top(hulking, tunic, tunic_paint);
  piece.add({on(Bone::chest, {hump(tunic.ease)}).pulling(0.07)});
  return piece;
}

/// The cuffs that held it to a bed, each with the end of its strap.
Piece restraints() {
  return {.bones = {on(Bone::forearm,
                       {cylinder({0, -0.215, 0}, 0.056, {0, -0.268, 0}, 0.05).blended(0.006),
                        rounded_box({-0.052, -0.3, 0.012}, {0.006, 0.07, 0.016}, 0.004)})},
          .paint = [](const SurfacePoint& spot) {
            const glm::vec3 arm = spot.local(Bone::forearm);
            Paint leather{{0.09, 0.042, 0.018}, 0.35};
            leather.mottle(spot.grain(60, 117), 0.4);
            leather.cover({0.4, 0.38, 0.33},
                          ramp(0.75, 0.9,
                               ribs(std::atan2(arm.z, arm.x), 0.7) * stripe(arm.y + 0.241F, 0.02)));
            return leather;
          }};
}

/// Somebody tried to put it under, three times.
Piece syringes() {
  BoneShapes stuck{.bone = Bone::chest, .only = Side::right};
  const glm::vec3 middle = hump(0).from;
  for (const glm::vec3 aim :
       {glm::vec3(-0.5, 0.62, 0.6), glm::vec3(-0.75, 0.6, 0.28), glm::vec3(-0.72, 0.25, 0.65)}) {
    const glm::vec3 root = middle + aim * hump(0).size;
    stuck.shapes.push_back(cylinder(root, 0.01, root + aim * 0.085F, 0.01));
    stuck.shapes.push_back(cylinder(root + aim * 0.08F, 0.006, root + aim * 0.115F, 0.006));
    stuck.shapes.push_back(cylinder(root + aim * 0.112F, 0.014, root + aim * 0.121F, 0.014));
  }
  const auto paint = [](const SurfacePoint& spot) {
    const bool is_barrel = hump(0).distance(spot.local(Bone::chest)) < 0.06F;
    return Paint{is_barrel ? glm::vec3(0.25, 0.16, 0.06) : glm::vec3(0.5), 0.9};
  };
  return {.bones = {stuck}, .paint = paint, .bulk = 0};
}

/// How far a spot is inside each of the blindfold's two turns.
glm::vec2 inside_blindfold(const SurfacePoint& spot) {
  const glm::vec3 head = spot.local(Bone::head);
  return {0.02F - std::abs(head.y - 0.02F + 0.12F * head.x + 0.1F * head.z),
          0.016F - std::abs(head.y - 0.038F + 0.16F * head.x - 0.26F * head.z)};
}

Piece blindfold() {
  const auto paint = [](const SurfacePoint& spot) {
    const glm::vec2 turns = inside_blindfold(spot);
    Paint gauze = wound_gauze(spot, turns);
    gauze.bloody(
        spot,
        0.45F * ramp(0.5, 0.75, spot.grain(28, 116)) +
            0.7F * ramp(0.036, 0, glm::distance(spot.folded(Bone::head), {0.086, 0.003, 0.033})));
    return gauze;
  };
  return {
      .bones = {on(Bone::head, {ellipsoid({-0.008, 0.03, 0}, {0.098, 0.085, 0.076}),
                                ellipsoid({0.034, 0.008, 0}, {0.06, 0.06, 0.064}).blended(0.012)})},
      .paint = paint,
      .relief =
          [](const SurfacePoint& spot) {
            return 0.002F * ramp(-0.002, 0.001, inside_blindfold(spot).y);
          },
      .trim = [](const SurfacePoint& spot,
                 float) { return std::max(inside_blindfold(spot).x, inside_blindfold(spot).y); }};
}

Paint brute_face_paint(const SurfacePoint& spot) {
  const glm::vec3 face = spot.folded(Bone::head);
  Paint paint = dead_face_paint(spot, livid_skin(spot), brute_gape);
  paint.darken(0.45,
               ramp(0.04, 0.07, face.y - 0.4F * face.x) * ramp(0.3, 0.7, spot.grain(400, 118)));
  paint.bloody(spot, 0.75F * stripe(face.z - 0.036F, 0.016) * ramp(0.02, 0, face.y) *
                         ramp(0.03, 0.05, face.x));
  // A row of stitches over the crown.
  const glm::vec3 head = spot.local(Bone::head);
  const float across = head.z + 0.02F + 0.2F * head.x;
  paint.cover({0.03, 0.004, 0.004},
              ramp(0.05, 0.06, head.y) *
                  (1.5F * stripe(across, 0.003) +
                   ramp(0.8, 0.95, ribs(head.x, 0.013)) * ramp(0.01, 0.008, std::abs(across))));
  return paint;
}

PartPlan brute_head() {
  Piece face = dead_face(brute_gape, brute_face_paint);
  face.add({on(Bone::jaw,
               {capsule({-0.005, -0.06, 0.042}, 0.032, {0.05, -0.11, 0.018}, 0.026).blended(0.014)})
                .pulling(0.02)});
  return dead_head({face, blindfold(), broken_teeth(brute_gape, 0.9)});
}

}  // namespace

Character brute() {
  const Skeleton skeleton = brute_skeleton();
  HandShape paws = clawing;
  paws.curl_degrees = {28, 45, 35};
  paws.fan = 0.12;
  paws.finger_radius = 0.0112;
  paws.size = 1.35;
  const auto trouser_paint = [](const SurfacePoint& spot) {
    Paint paint = cloth(spot, {0.016, 0.036, 0.03});
    soil(paint, spot, 119);
    return paint;
  };
  return {
      .name = "brute",
      .skeleton = skeleton,
      .layers = {{.name = "body"}},
      .parts = {{.name = "body",
                 .layer = "body",
                 .pieces = {burst_tunic(), trousers(hulking, trouser_paint), brute_flesh(skeleton),
                            hands_and_wrists(skeleton, paws, brute_flesh_paint), restraints(),
                            syringes(), shoes({0.02, 0.02, 0.02}, {0.06, 0.055, 0.045}, 1.3)},
                 .triangles = {3000, 560, 170},
                 .cell_size = 0.005},
                brute_head()},
      .levels = three_levels(832),
      .animations = brute_animations(),
      .scale = 1.18};
}

}  // namespace zombs::generator::characters
