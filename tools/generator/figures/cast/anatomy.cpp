#include "tools/generator/figures/cast/anatomy.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "tools/generator/modelling/noise.hpp"

namespace zombs::figures {

glm::vec3 on_jaw(glm::vec3 point, float gape_degrees) {
  constexpr glm::vec3 hinge{-0.005, -0.03, 0};
  const float sine = std::sin(glm::radians(gape_degrees));
  const float cosine = std::cos(glm::radians(gape_degrees));
  return hinge +
         glm::vec3(point.x * cosine + point.y * sine, point.y * cosine - point.x * sine, point.z);
}

BoneShapes skull(float gape_degrees) {
  const glm::vec3 jaw_top = on_jaw({0, 0, 0.052}, gape_degrees);
  const glm::vec3 jaw_angle = on_jaw({0.012, -0.042, 0.046}, gape_degrees);
  const glm::vec3 chin = on_jaw({0.078, -0.06, 0.011}, gape_degrees);
  return {
      Bone::head,
      {
          ellipsoid({-0.008, 0.032, 0}, {0.094, 0.08, 0.072}),
          ellipsoid({0.035, -0.02, 0}, {0.055, 0.05, 0.052}).blended(0.02),
          // Cheekbones and brows.
          capsule({0.055, -0.015, 0.046}, 0.013, {0.015, -0.005, 0.059}, 0.009).blended(0.012),
          capsule({0.079, 0.023, 0.011}, 0.008, {0.062, 0.029, 0.046}, 0.009).blended(0.012),
          capsule(jaw_top, 0.011, jaw_angle, 0.011).blended(0.018),
          capsule(jaw_angle, 0.011, chin, 0.013).blended(0.012),
          ellipsoid(on_jaw({0.035, -0.04, 0}, gape_degrees), {0.044, 0.03, 0.04}).blended(0.015),
          // Ears.
          ellipsoid({-0.01, -0.002, 0.074}, {0.016, 0.028, 0.009}).blended(0.005),
          ellipsoid({-0.007, -0.002, 0.083}, {0.009, 0.017, 0.007}).carved(0.003),
      }};
}

BoneShapes eyeballs() {
  return on(Bone::head, {ellipsoid(eye_centre, glm::vec3(0.0125))});
}

Piece broken_teeth(float gape_degrees, float stretch) {
  constexpr int teeth_in_a_row = 8;
  BoneShapes rows{.bone = Bone::head, .only = Side::right};
  for (int tooth = 0; tooth < teeth_in_a_row; ++tooth) {
    const float bearing = 0.3F * (tooth - 3.5F);
    const glm::vec3 arch(0.026F * std::cos(bearing), 0, 0.024F * std::sin(bearing));
    const glm::vec3 length(0, stretch * (0.007F + 0.005F * cell_noise({tooth, 0, 0})), 0);
    const glm::vec3 upper = glm::vec3(0.057, -0.048, 0) + arch;
    const glm::vec3 lower = glm::vec3(0.06, -0.046, 0) + arch * 0.9F;
    if (tooth != 2) rows.shapes.push_back(capsule(upper, 0.004, upper - length, 0.003));
    if (tooth == 5) continue;
    rows.shapes.push_back(
        capsule(on_jaw(lower, gape_degrees), 0.0037, on_jaw(lower + length, gape_degrees), 0.0028));
  }
  const auto paint = [](const Spot& spot) {
    Paint enamel{{0.42, 0.35, 0.21}, 0.7};
    enamel.tint({0.4, 0.16, 0.1}, ramp(0.45, 0.7, spot.grain(120, 10)));
    return enamel;
  };
  return {.bones = {rows}, .paint = paint, .bulk = 0};
}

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
  return group;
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

Paint dead_skin(const Spot& spot) {
  Paint paint{{0.24, 0.265, 0.215}, 0.25};
  paint.mottle(spot.grain(30, 20), 0.3);
  paint.tint({0.6, 0.4, 0.46}, ramp(0.5, 0.7, spot.grain(11, 21)));
  paint.tint({0.42, 0.44, 0.56}, 0.55F * stripe(spot.grain(19, 22) - 0.5F, 0.02));
  paint.tint({0.35, 0.13, 0.1}, ramp(0.7, 0.76, spot.grain(42, 23)));
  return paint;
}

Paint living_skin(const Spot& spot) {
  Paint paint{{0.4, 0.235, 0.165}, 0.2};
  paint.tint({0.95, 0.76, 0.74}, ramp(0.45, 0.7, spot.grain(22, 24)));
  paint.tint({0.66, 0.64, 0.6}, ramp(0.52, 0.75, spot.grain(35, 25)));
  paint.mottle(spot.grain(260, 26), 0.08);
  return paint;
}

}  // namespace zombs::figures
