#include <glm/geometric.hpp>

#include "assets/generator/characters/definitions/anatomy.hpp"
#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/faces.hpp"

namespace zombs::generator::characters {
namespace {

/// Further than a jaw goes while it is still in joint.
constexpr float crawler_gape = 52;

Shape torn_mouth() {
  return ellipsoid({0.058, -0.086, 0}, {0.056, 0.042, 0.033}).carved(0.006);
}

Paint crawler_face_paint(const SurfacePoint& spot) {
  const glm::vec3 face = spot.folded(Bone::head);
  const float from_mouth = torn_mouth().distance(face);
  const float from_eye = glm::distance(face, {0.068, 0.005, 0.031});
  Paint paint = crawler_skin(spot);
  paint.tint({0.45, 0.27, 0.3}, ramp(0.05, 0.02, from_eye));
  // It has wept blood.
  const float tears =
      stripe(face.z - 0.034F, 0.012) * ramp(0.01, 0, face.y) * ramp(0.03, 0.05, face.x);
  paint.bloody(spot, 0.85F * ramp(0.022, 0, from_mouth) + 0.7F * tears +
                         0.7F * ramp(-0.07, -0.12, face.y) +
                         spot.near(Bone::head, {0.02, 0.1, 0.03}, {0.08, 0.04, 0.025}));
  const float hollows = std::max({ramp(0.029, 0.018, from_eye),
                                  ramp(0.004, 0.001, from_mouth) * ramp(0.078, 0.062, face.x),
                                  ramp(0.016, 0.009, glm::distance(face, {0.08, -0.02, 0}))});
  paint.cover({0.004, 0.001, 0.001}, hollows);
  paint.gloss *= 1 - hollows;
  return paint;
}

Piece crawler_face() {
  return {
      .bones =
          {cranium(), jawbone(crawler_gape), ears(),
           on(Bone::head,
              {// A scowl over empty sockets, hollow cheeks, and a hole for a nose.
               ellipsoid({0.079, 0.005, 0.032}, {0.021, 0.014, 0.02}).carved(0.007),
               capsule({0.084, 0.014, 0.008}, 0.006, {0.068, 0.031, 0.046}, 0.007).blended(0.006),
               ellipsoid({0.045, -0.05, 0.063}, {0.028, 0.028, 0.021}).carved(0.012),
               ellipsoid({0.091, -0.02, 0}, {0.014, 0.014, 0.008}).carved(0.004), torn_mouth()})},
      .paint = crawler_face_paint};
}

}  // namespace

PartPlan crawler_head() {
  return dead_head({crawler_face(), burning_eyes({1, 0.62, 0.16}), broken_teeth(crawler_gape, 2)});
}

}  // namespace zombs::generator::characters
