#include "assets/generator/characters/definitions/anatomy.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace zombs::generator::characters {

BoneShapes hands(const HandShape& hand) {
  constexpr std::array<float, 3> bone_lengths{0.045, 0.03, 0.024};
  BoneShapes group{.bone = Bone::hand, .pull = 0.02};
  std::vector<Shape>& shapes = group.shapes;
  for (const float rank : {1.5F, 0.5F, -0.5F, -1.5F}) {
    glm::vec3 joint(rank * 0.02F, -0.088F + 0.004F * std::abs(rank - 0.3F), 0);
    shapes.push_back(
        capsule({rank * 0.007F, 0, 0}, 0.015, joint, hand.finger_radius + 0.002F).blended(0.008));
    float curl = -25 * hand.fan * rank;
    float radius = hand.finger_radius;
    for (int link = 0; link < 3; ++link) {
      curl += hand.curl_degrees[link];
      const glm::vec3 heading(rank * hand.fan, -std::cos(glm::radians(curl)),
                              -std::sin(glm::radians(curl)));
      const glm::vec3 next = joint + glm::normalize(heading) * bone_lengths[link] * hand.stretch;
      shapes.push_back(capsule(joint, radius, next, radius * 0.86F).blended(0.003));
      joint = next;
      radius *= 0.93F;
    }
  }
  shapes.push_back(capsule({0.005, -0.01, -0.004}, 0.018, hand.thumb_knuckle, 0.012).blended(0.01));
  shapes.push_back(capsule(hand.thumb_knuckle, 0.012, hand.thumb_tip, 0.008).blended(0.003));
  for (Shape& shape : shapes) {
    shape.from *= hand.size;
    shape.to *= hand.size;
    shape.from_radius *= hand.size;
    shape.to_radius *= hand.size;
  }
  return group;
}

glm::vec3 on_jaw(glm::vec3 point, float gape_degrees) {
  const float sine = std::sin(glm::radians(gape_degrees));
  const float cosine = std::cos(glm::radians(gape_degrees));
  return jaw_hinge +
         glm::vec3(point.x * cosine + point.y * sine, point.y * cosine - point.x * sine, point.z);
}

BoneShapes cranium() {
  return on(Bone::head,
            {ellipsoid({-0.008, 0.032, 0}, {0.094, 0.08, 0.072}),
             ellipsoid({0.035, -0.02, 0}, {0.055, 0.05, 0.052}).blended(0.02),
             // Cheekbones and brows.
             capsule({0.055, -0.015, 0.046}, 0.013, {0.015, -0.005, 0.059}, 0.009).blended(0.012),
             capsule({0.079, 0.023, 0.011}, 0.008, {0.062, 0.029, 0.046}, 0.009).blended(0.012)})
      .pulling(0.015);
}

BoneShapes jawbone(float gape_degrees) {
  const glm::vec3 top = on_jaw({0, 0, 0.052}, gape_degrees);
  const glm::vec3 angle = on_jaw({0.012, -0.042, 0.046}, gape_degrees);
  const glm::vec3 chin = on_jaw({0.078, -0.06, 0.011}, gape_degrees);
  return on(Bone::jaw, {capsule(top, 0.011, angle, 0.011).blended(0.018),
                        capsule(angle, 0.011, chin, 0.013).blended(0.012),
                        ellipsoid(on_jaw({0.035, -0.04, 0}, gape_degrees), {0.044, 0.03, 0.04})
                            .blended(0.015)})
      .pulling(0.015);
}

BoneShapes ears() {
  return on(Bone::head, {ellipsoid({-0.012, -0.002, 0.069}, {0.013, 0.022, 0.009}).blended(0.004),
                         ellipsoid({-0.004, -0.018, 0.064}, {0.007, 0.01, 0.007}).blended(0.006),
                         ellipsoid({-0.008, -0.002, 0.078}, {0.0085, 0.013, 0.007}).carved(0.003)});
}

std::vector<BoneShapes> neck(float radius) {
  return {
      on(Bone::head,
         {capsule({-0.026, -0.08, 0}, radius, {-0.022, -0.02, 0}, radius + 0.003F).blended(0.012)}),
      on(Bone::chest,
         {capsule({-0.002, 0.38, 0}, radius + 0.016F, {0.002, 0.45, 0}, radius).blended(0.002)})};
}

Piece hands_and_wrists(const Skeleton& skeleton, const HandShape& hand, Painter paint) {
  const float radius = 2.1F * hand.finger_radius * hand.size;
  const Shape wrist =
      capsule({0, 0.04F - skeleton.forearm, 0}, radius, {0, 0.015F - skeleton.forearm, 0}, radius);
  return {.bones = {hands(hand), on(Bone::forearm, {wrist.blended(0.01)}).pulling(0.02)},
          .paint = std::move(paint),
          .bulk = 1.3};
}

BoneShapes wasted_limb(Bone bone, float length, float muscle_radius, float joint_radius) {
  const glm::vec3 belly(0, -0.22F * length, 0);
  const glm::vec3 end(0, -length, 0);
  return on(bone, {capsule({0, 0, 0}, 0.9F * muscle_radius, belly, muscle_radius).blended(0.012),
                   capsule(belly, muscle_radius, 0.85F * end, 0.72F * joint_radius).blended(0.004),
                   capsule(0.85F * end, 0.7F * joint_radius, end, joint_radius).blended(0.004)})
      .pulling(0.025);
}

BoneShapes bare_feet() {
  return on(Bone::foot,
            {capsule({0, -0.01, 0}, 0.024, {-0.026, -0.047, 0}, 0.028).blended(0.012),
             capsule({0.005, -0.034, 0}, 0.03, {0.125, -0.055, -0.016}, 0.02).blended(0.014),
             capsule({0, -0.05, 0.008}, 0.024, {0.11, -0.059, 0.022}, 0.016).blended(0.014),
             capsule({0.13, -0.058, -0.022}, 0.014, {0.175, -0.062, -0.022}, 0.012).blended(0.004),
             capsule({0.13, -0.06, 0.001}, 0.011, {0.17, -0.065, 0.003}, 0.009).blended(0.004),
             capsule({0.12, -0.062, 0.021}, 0.011, {0.152, -0.066, 0.023}, 0.009).blended(0.004)})
      .pulling(0.02);
}

Paint dead_skin(const SurfacePoint& spot) {
  Paint paint{{0.24, 0.265, 0.215}, 0.25};
  paint.mottle(spot.grain(30, 20), 0.3);
  paint.tint({0.6, 0.4, 0.46}, ramp(0.5, 0.7, spot.grain(11, 21)));
  paint.tint({0.42, 0.44, 0.56}, 0.55F * stripe(spot.grain(19, 22) - 0.5F, 0.02));
  paint.tint({0.35, 0.13, 0.1}, ramp(0.7, 0.76, spot.grain(42, 23)));
  return paint;
}

Paint living_skin(const SurfacePoint& spot, glm::vec3 complexion) {
  Paint paint{complexion, 0.2};
  paint.tint({0.97, 0.88, 0.86}, ramp(0.45, 0.7, spot.grain(22, 24)));
  paint.tint({0.85, 0.84, 0.82}, ramp(0.52, 0.75, spot.grain(35, 25)));
  paint.mottle(spot.grain(260, 26), 0.05);
  return paint;
}

void gore(Paint& skin, const SurfacePoint& spot) {
  const glm::vec3 chest = spot.local(Bone::chest);
  const float down_the_throat =
      stripe(chest.z + 0.01F, 0.07) * ramp(0, 0.04, chest.x) * ramp(0.2, 0.3, chest.y);
  const float on_the_hands = spot.near(Bone::hand, {0, -0.17, -0.03}, {0.2, 0.3, 0.2});
  skin.bloody(spot, 0.6F * down_the_throat + 0.75F * on_the_hands);
  // The neck is what lies at the back of an open mouth.
  const float gullet = ramp(0, 0.3, spot.near(Bone::head, {0.03, -0.07, 0}, {0.04, 0.045, 0.035}));
  skin.darken(0.02, gullet);
  skin.gloss *= 1 - gullet;
}

}  // namespace zombs::generator::characters
