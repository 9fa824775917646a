#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/faces.hpp"
#include "assets/generator/modelling/noise.hpp"

namespace zombs::generator::characters {
namespace {

constexpr float mouth_height = -0.0515;

BoneShapes face_shapes(const FaceFeatures& features) {
  const auto by_build = [&](auto slight, auto heavy) {
    return glm::mix(slight, heavy, features.ruggedness);
  };
  const glm::vec3 jaw_angle =
      by_build(glm::vec3(0.008, -0.04, 0.04), glm::vec3(0.002, -0.054, 0.043));
  const glm::vec3 chin = by_build(glm::vec3(0.063, -0.075, 0.003), glm::vec3(0.065, -0.083, 0.009));
  const float nose = by_build(0.092F, 0.098F);
  const float full = features.fullness;
  return on(
      Bone::head,
      {ellipsoid({-0.008, 0.032, 0}, {0.092, 0.08, 0.07}),
       ellipsoid({0.026, -0.016, 0}, {0.055, 0.062, 0.06}).blended(0.016),
       capsule(jaw_angle, 0.014, chin, 0.015).blended(0.018),
       // Cheek and brow, and the eye between them.
       ellipsoid({0.052, -0.02, 0.034}, {0.022, 0.02, 0.021}).blended(0.014),
       capsule({0.075, 0.025, 0.01}, by_build(0.005F, 0.009F), {0.06, 0.027, 0.042},
               by_build(0.005F, 0.008F))
           .blended(0.012),
       ellipsoid({0.091, 0.008, 0.031}, {0.015, 0.008, 0.018}).carved(0.014),
       ellipsoid({0.06, 0.006, 0.03}, {0.0135, 0.012, 0.017}).blended(0.005),
       // Nose and lips.
       capsule({0.077, 0.01, 0}, 0.0042, {nose, -0.021, 0}, by_build(0.0068F, 0.0085F))
           .blended(0.011),
       ellipsoid({nose - 0.009F, -0.026, 0.0075F * full}, {0.007, 0.005, 0.0065}).blended(0.007),
       ellipsoid({0.067, mouth_height, 0}, {0.014, 0.018, 0.025}).blended(0.012),
       ellipsoid({0.076, mouth_height + 0.004F, 0}, {0.011, 0.004F * full, 0.02}).blended(0.004),
       ellipsoid({0.074, mouth_height - 0.005F, 0}, {0.011, 0.0045F * full, 0.017})
           .blended(0.003)});
}

/// `face` is the point as seen from ahead: how far from the middle, and how high.
void paint_eye(Paint& paint, glm::vec2 face, const FaceFeatures& features) {
  const glm::vec2 from_eye = face - glm::vec2(eye_centre.z, 0.0055);
  const float across = from_eye.x / 0.0145F;
  const float almond = 1 - across * across;
  const float height = from_eye.y - 0.0008F * across;
  const float over_lid =
      height - (0.0064F - 0.0014F * features.ruggedness - 0.0007F * across) * almond;
  const float under_lid = -height - 0.004F * almond;
  const float within = ramp(1.35, 1, std::abs(across));
  paint.tint({0.78, 0.7, 0.72}, ramp(0.022, 0.008, glm::length(from_eye * glm::vec2(0.8, 1.3))));
  paint.tint({0.6, 0.5, 0.48}, within * stripe(over_lid - 0.004F, 0.0014));
  paint.tint({0.66, 0.58, 0.6},
             (0.2F + features.age) * within * stripe(under_lid - 0.0065F, 0.0024));

  const float from_pupil = glm::length(from_eye - glm::vec2(-0.0003, 0.0014));
  Paint eye{{0.56, 0.52, 0.48}};
  eye.tint({0.8, 0.5, 0.46}, ramp(0.55, 1, std::abs(across)));
  eye.cover(features.iris * (1 - 110 * from_eye.y), ramp(0.0064, 0.0056, from_pupil));
  eye.darken(0.35, stripe(from_pupil - 0.0056F, 0.0012));
  eye.darken(0.04, ramp(0.0032, 0.0024, from_pupil));
  eye.darken(0.45, ramp(-0.003, 0, over_lid));
  eye.cover(glm::vec3(0.9), ramp(0.0013, 0.0006, glm::distance(from_eye, {0.0017, 0.0027})));
  const float is_open = ramp(0.0004, -0.0004, std::max(over_lid, under_lid));
  paint.cover(eye.colour, is_open);
  paint.gloss = std::lerp(paint.gloss, 0.6F, is_open);
  const float lashes = (0.0019F + 0.0006F * across) * (1 - 0.3F * features.ruggedness);
  paint.cover({0.012, 0.008, 0.007},
              1.5F * stripe(over_lid - 0.0004F, lashes) * ramp(1.2, 1, std::abs(across - 0.08F)));
  paint.tint({0.5, 0.36, 0.34},
             stripe(under_lid - 0.0004F, 0.0012) * ramp(1.1, 0.9, std::abs(across)));
}

/// Its inner end is raised, which is enough to look worried.
void paint_brow(Paint& paint, glm::vec2 face, const FaceFeatures& features, float bristles) {
  const float outer = std::max(face.x - 0.034F, 0.0F);
  const float line =
      0.0262F - 0.003F * features.ruggedness - 0.07F * (face.x - 0.012F) - 13 * outer * outer;
  const float thickness = (0.0042F + 0.0016F * features.ruggedness) * (1 - 22 * outer);
  paint.cover(features.brows, (0.6F + 1.2F * bristles) * stripe(face.y - line, thickness) *
                                  ramp(0.008, 0.016, face.x) * ramp(0.058, 0.05, face.x));
}

void paint_mouth(Paint& paint, glm::vec2 face, const FaceFeatures& features) {
  const float across = face.x / (0.022F + 0.0035F * features.ruggedness);
  const float height =
      face.y - mouth_height - 0.0009F * across * across + 0.0007F * stripe(across, 0.3);
  const float taper = features.fullness * (1 - across * across);
  const float upper = 0.0062F * taper - 0.0008F * stripe(across, 0.22);
  const float lip = ramp(0.0009, -0.0009, std::max(height - upper, -height - 0.008F * taper));
  paint.cover(features.lips * (height > 0 ? 0.8F : 1.1F), 0.85F * lip);
  paint.gloss += 0.2F * lip;
  paint.tint({0.24, 0.15, 0.15}, stripe(height, 0.0014) * ramp(1.12, 0.95, across));
  paint.darken(0.82, stripe(height + 0.0135F, 0.005) * ramp(0.8, 0.2, across));
}

void paint_lines(Paint& paint, glm::vec2 face, float age) {
  constexpr glm::vec3 shade{0.62, 0.54, 0.52};
  const float beside_mouth = face.x - 0.019F - 0.016F * ramp(-0.018, -0.06, face.y);
  paint.tint(shade,
             (0.15F + 0.85F * age) * stripe(beside_mouth, 0.0035) * stripe(face.y + 0.043F, 0.028));
  paint.tint(shade, 0.7F * age * std::pow(ribs(face.y + 3 * face.x * face.x, 0.0105), 3.0F) *
                        stripe(face.y - 0.05F, 0.024) * ramp(0.055, 0.03, face.x));
  const glm::vec2 from_corner = face - glm::vec2(0.044, 0.005);
  paint.tint(shade, age * ribs(std::atan2(from_corner.y, from_corner.x), 0.5) *
                        stripe(from_corner.x - 0.01F, 0.008) * stripe(from_corner.y, 0.014));
}

Paint face_paint(const SurfacePoint& spot, const FaceFeatures& features) {
  const glm::vec3 head = spot.folded(Bone::head);
  const float bristles = spot.grain(500, 40);
  Paint paint = living_skin(spot, features.complexion);
  const float flush = ramp(0.032, 0, glm::distance(head, {0.066, -0.025, 0.043})) +
                      ramp(0.02, 0, glm::distance(head, {0.102, -0.024, 0}));
  paint.tint({1.02, 0.78, 0.76}, 0.8F * flush + 0.6F * ramp(0.068, 0.078, head.z));
  const float beard = ramp(-0.03, -0.045, head.y - 0.3F * head.z * ramp(0.06, 0.02, head.x)) *
                      ramp(-0.01, 0.012, head.x) * ramp(-0.125, -0.1, head.y);
  paint.tint({0.4, 0.46, 0.52}, features.stubble * beard * (0.2F + bristles));
  if (head.x < 0.03F) return paint;
  const glm::vec2 face(head.z, head.y);
  paint_lines(paint, face, features.age);
  paint_eye(paint, face, features);
  paint_brow(paint, face, features, bristles);
  paint_mouth(paint, face, features);
  paint.tint(
      {0.3, 0.18, 0.16},
      ramp(0.0052, 0.0022, glm::length((face - glm::vec2(0.007, -0.0295)) * glm::vec2(1, 1.8))));
  return paint;
}

/// Coordinates in which noise makes strands that run from the whorl, so many to the radian.
glm::vec3 combed(const SurfacePoint& spot, const Hairstyle& hairstyle, float strands) {
  const glm::vec3 head = spot.local(Bone::head) - glm::vec3(-0.008, 0.032, 0);
  const glm::vec3 axis = glm::normalize(hairstyle.whorl);
  const float along = glm::dot(head, axis);
  const glm::vec3 waved = head + 2.5F * hairstyle.tousle * (value_noise(head * 24.0F, 9) - 0.5F);
  const glm::vec3 aside = waved - axis * glm::dot(waved, axis);
  return aside * (strands / (glm::length(aside) + 0.01F)) + axis * (along * 16);
}

}  // namespace

Piece living_face(const FaceFeatures& features,
                  const std::function<void(Paint&, const SurfacePoint&)>& marks) {
  Piece face{.bones = {face_shapes(features), ears()},
             .paint = [features, marks](const SurfacePoint& spot) {
               Paint paint = face_paint(spot, features);
               marks(paint, spot);
               return paint;
             }};
  face.add(neck(features.neck_radius));
  return face;
}

Piece sculpted_hair(const Hairstyle& hairstyle) {
  BoneShapes shapes =
      on(Bone::head, {ellipsoid({-0.009, 0.034, 0}, {0.096, 0.083, 0.075}),
                      ellipsoid({-0.04, -0.015, 0}, {0.044, 0.05, 0.054}).blended(0.015)});
  shapes.shapes.insert(shapes.shapes.end(), hairstyle.masses.begin(), hairstyle.masses.end());
  const auto relief = [hairstyle](const SurfacePoint& spot) {
    // It thins towards its edge, or it would sit like a helmet.
    const float inside = hairstyle.inside(spot.local(Bone::head));
    return hairstyle.tousle * ramp(-0.01, 0.04, inside) *
               (0.5F + creases(combed(spot, hairstyle, 5), 7)) -
           0.003F * ramp(0.02, 0, inside);
  };
  const auto paint = [hairstyle](const SurfacePoint& spot) {
    Paint hair{hairstyle.colour, 0.2};
    hair.mottle(value_noise(combed(spot, hairstyle, 42), 8), 0.35);
    hair.tint({1.6, 1.55, 1.45}, ramp(0.05, 0.4, creases(combed(spot, hairstyle, 5), 7)));
    return hair;
  };
  return {.bones = {shapes},
          .paint = paint,
          .relief = relief,
          .trim = [inside = hairstyle.inside](const SurfacePoint& spot, float) {
            return inside(spot.local(Bone::head));
          }};
}

float inside_hairline(glm::vec3 head) {
  const float height = -0.058F + 0.084F * ramp(-0.062, -0.018, head.x) -
                       0.036F * stripe(head.x - 0.016F, 0.016) + 0.04F * ramp(0.028, 0.062, head.x);
  return head.y - height;
}

float inside_balding_hairline(glm::vec3 head) {
  return std::min({inside_hairline(head),
                   0.05F - 0.25F * head.x - 12 * std::pow(std::max(head.x, 0.0F), 2.0F) - head.y,
                   0.03F - head.x});
}

void paint_roots(Paint& skin, const SurfacePoint& spot, const Hairstyle& hairstyle) {
  const glm::vec3 head = spot.local(Bone::head);
  const float wisps = 0.012F * (value_noise(combed(spot, hairstyle, 50), 10) - 0.5F);
  skin.cover(hairstyle.colour, ramp(-0.009, 0.003, hairstyle.inside(head) + wisps) *
                                   ramp(0.075, 0.07, std::abs(head.z)));
}

PartPlan living_head(std::string layer, std::vector<Piece> pieces) {
  return {.name = "head",
          .layer = std::move(layer),
          .pieces = std::move(pieces),
          .triangles = {2200, 220, 56},
          .cell_size = 0.002,
          .magnification = 3,
          .shading = 0.55,
          .is_face = true};
}

}  // namespace zombs::generator::characters
