#include <glm/geometric.hpp>

#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/faces.hpp"
#include "assets/generator/modelling/noise.hpp"

namespace zombs::generator::characters {
namespace {

Shape gaping_mouth(float gape_degrees) {
  const float half_height = 0.006F + 0.00097F * gape_degrees;
  return ellipsoid({0.066, -0.045F - half_height, 0}, {0.055, half_height, 0.026}).carved(0.006);
}

/// `paint` is given how far a spot is from the line of sight.
Piece eyeballs(const std::function<Paint(float)>& paint) {
  return {.bones = {on(Bone::head, {ellipsoid(eye_centre, glm::vec3(0.0125))})},
          .paint =
              [paint](const SurfacePoint& spot) {
                const glm::vec3 offset = spot.folded(Bone::head) - eye_centre;
                return paint(std::hypot(offset.y - 0.001F, offset.z));
              },
          .bulk = 0};
}

}  // namespace

Piece dead_face(float gape_degrees, Painter paint) {
  return {.bones = {cranium(), jawbone(gape_degrees), ears(),
                    on(Bone::head,
                       {ellipsoid({0.079, 0.006, 0.032}, {0.018, 0.0105, 0.019}).carved(0.009),
                        ellipsoid({0.05, -0.05, 0.064}, {0.024, 0.025, 0.019}).carved(0.014),
                        capsule({0.081, 0.012, 0}, 0.005, {0.096, -0.02, 0}, 0.0075).blended(0.008),
                        ellipsoid({0.088, -0.026, 0.01}, {0.008, 0.007, 0.008}).blended(0.005),
                        ellipsoid({0.096, -0.03, 0.007}, {0.007, 0.007, 0.004}).carved(0.002),
                        gaping_mouth(gape_degrees)})},
          .paint = std::move(paint),
          .relief = [](const SurfacePoint& spot) {
            return 0.0014F * (value_noise(spot.position() * 90.0F) - 0.5F);
          }};
}

Paint dead_face_paint(const SurfacePoint& spot, Paint paint, float gape_degrees) {
  const glm::vec3 head = spot.local(Bone::head);
  const glm::vec3 face = spot.folded(Bone::head);
  const float from_mouth = gaping_mouth(gape_degrees).distance(head);
  paint.tint({0.45, 0.4, 0.45}, ramp(0.04, 0.01, glm::distance(face, {0.05, -0.048, 0.05})));
  paint.tint({0.5, 0.3, 0.36}, ramp(0.042, 0.02, glm::distance(face, {0.068, -0.006, 0.031})));
  paint.cover({0.014, 0.006, 0.008},
              ramp(0.031, 0.014, glm::distance(face, {0.068, 0.005, 0.031})));
  const float furrows = ribs(head.y + 6 * face.z * face.z + 0.01F * spot.grain(40, 8), 0.011);
  paint.darken(0.6, furrows * spot.near(Bone::head, {0.08, 0.05, 0}, {0.05, 0.028, 0.065}));
  paint.bloody(spot, 0.8F * ramp(0.02, 0, from_mouth) + 0.7F * stripe(head.z, 0.045) *
                                                            ramp(-0.06, -0.11, head.y) *
                                                            ramp(-0.03, 0, head.x));
  const float throat =
      ramp(0.004, 0.001, from_mouth) * ramp(0.078, 0.062, head.x - 0.4F * (head.y + 0.06F));
  paint.cover({0.004, 0.001, 0.001}, throat);
  paint.gloss *= 1 - throat;
  return paint;
}

Piece clouded_eyes() {
  return eyeballs([](float off_axis) {
    Paint paint{{0.46, 0.48, 0.4}, 1, off_axis < 0.0075F};
    paint.tint({0.6, 0.22, 0.16}, ramp(0.006, 0.011, off_axis));
    paint.darken(0.65, stripe(off_axis - 0.0048F, 0.0012));
    paint.darken(0.2, ramp(0.0026, 0.0012, off_axis));
    return paint;
  });
}

Piece burning_eyes(glm::vec3 colour) {
  return eyeballs([colour](float off_axis) {
    Paint paint{colour, 1, off_axis < 0.008F};
    paint.cover({0.03, 0.002, 0.001}, ramp(0.005, 0.009, off_axis));
    return paint;
  });
}

Piece broken_teeth(float gape_degrees, float stretch) {
  constexpr int teeth_in_a_row = 8;
  BoneShapes upper_row{.bone = Bone::head, .pull = 0.002, .only = Side::right};
  BoneShapes lower_row{.bone = Bone::jaw, .pull = 0.002, .only = Side::right};
  for (int tooth = 0; tooth < teeth_in_a_row; ++tooth) {
    const float bearing = 0.3F * (tooth - 3.5F);
    const glm::vec3 arch(0.026F * std::cos(bearing), 0, 0.024F * std::sin(bearing));
    const glm::vec3 length(0, stretch * (0.007F + 0.005F * cell_noise({tooth, 0, 0})), 0);
    const glm::vec3 upper = glm::vec3(0.057, -0.048, 0) + arch;
    const glm::vec3 lower = glm::vec3(0.06, -0.046, 0) + arch * 0.9F;
    if (tooth != 2) upper_row.shapes.push_back(capsule(upper, 0.004, upper - length, 0.003));
    if (tooth == 5) continue;
    lower_row.shapes.push_back(
        capsule(on_jaw(lower, gape_degrees), 0.0037, on_jaw(lower + length, gape_degrees), 0.0028));
  }
  const auto paint = [](const SurfacePoint& spot) {
    Paint enamel{{0.42, 0.35, 0.21}, 0.7};
    enamel.tint({0.4, 0.16, 0.1}, ramp(0.45, 0.7, spot.grain(120, 10)));
    return enamel;
  };
  return {.bones = {upper_row, lower_row}, .paint = paint, .bulk = 0};
}

PartPlan dead_head(std::vector<Piece> pieces) {
  return {.name = "head",
          .layer = "body",
          .pieces = std::move(pieces),
          .triangles = {1000, 110, 32},
          .cell_size = 0.002,
          .magnification = 2.6,
          .is_face = true};
}

}  // namespace zombs::generator::characters
