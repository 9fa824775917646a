#include <glm/geometric.hpp>

#include "tools/generator/figures/cast/anatomy.hpp"
#include "tools/generator/figures/cast/cast.hpp"
#include "tools/generator/modelling/noise.hpp"

namespace zombs::figures {
namespace {

constexpr float walker_gape = 30;
constexpr glm::vec3 walker_hair_colour{0.011, 0.009, 0.007};

Shape gaping_mouth() {
  return ellipsoid({0.066, -0.08, 0}, {0.055, 0.035, 0.026}).carved(0.006);
}

Paint walker_face_paint(const Spot& spot) {
  const glm::vec3 head = spot.local(Bone::head);
  const glm::vec3 face = spot.folded(Bone::head);
  const float from_mouth = gaping_mouth().distance(head);
  Paint paint = dead_skin(spot);
  paint.tint({0.45, 0.4, 0.45}, ramp(0.04, 0.01, glm::distance(face, {0.05, -0.048, 0.05})));
  paint.tint({0.5, 0.3, 0.36}, ramp(0.042, 0.02, glm::distance(face, {0.068, -0.006, 0.031})));
  paint.cover({0.014, 0.006, 0.008},
              ramp(0.031, 0.014, glm::distance(face, {0.068, 0.005, 0.031})));
  const float furrows = ribs(head.y + 6 * face.z * face.z + 0.01F * spot.grain(40, 8), 0.011);
  paint.darken(0.6, furrows * spot.near(Bone::head, {0.08, 0.05, 0}, {0.05, 0.028, 0.065}));
  paint.bloody(spot, 0.8F * ramp(0.02, 0, from_mouth) +
                         0.7F * stripe(head.z, 0.045) * ramp(-0.06, -0.11, head.y) +
                         0.7F * spot.near(Bone::head, {0.07, -0.025, -0.036}, {0.04, 0.05, 0.012}) +
                         spot.near(Bone::head, {0.055, 0.07, -0.045}, {0.05, 0.05, 0.04}));
  const float hairline =
      head.y * 0.75F - head.x * 0.7F - 0.012F + 0.07F * (spot.grain({60, 30, 260}, 9) - 0.5F);
  paint.cover(walker_hair_colour * 2.0F * spot.grain({30, 30, 420}, 11), ramp(0, 0.022, hairline));
  paint.gloss *= ramp(0.022, 0, hairline);
  const float throat =
      ramp(0.004, 0.001, from_mouth) * ramp(0.078, 0.062, head.x - 0.4F * (head.y + 0.06F));
  paint.cover({0.004, 0.001, 0.001}, throat);
  paint.gloss *= 1 - throat;
  return paint;
}

Piece walker_face() {
  return {.bones = {skull(walker_gape),
                    on(Bone::head,
                       {// Sunken eyes and cheeks.
                        ellipsoid({0.079, 0.006, 0.032}, {0.018, 0.0105, 0.019}).carved(0.009),
                        ellipsoid({0.05, -0.05, 0.064}, {0.024, 0.025, 0.019}).carved(0.014),
                        // What is left of the nose.
                        capsule({0.081, 0.012, 0}, 0.005, {0.096, -0.02, 0}, 0.0075).blended(0.008),
                        ellipsoid({0.088, -0.026, 0.01}, {0.008, 0.007, 0.008}).blended(0.005),
                        ellipsoid({0.096, -0.03, 0.007}, {0.007, 0.007, 0.004}).carved(0.002),
                        gaping_mouth()})},
          .paint = walker_face_paint,
          .relief = [](const Spot& spot) {
            return 0.0014F * (value_noise(spot.position() * 90.0F) - 0.5F);
          }};
}

Paint clouded_eye_paint(const Spot& spot) {
  const glm::vec3 offset = spot.folded(Bone::head) - eye_centre;
  const float off_axis = std::hypot(offset.y - 0.001F, offset.z);
  Paint paint{{0.46, 0.48, 0.4}, 1, off_axis < 0.0075F};
  paint.tint({0.6, 0.22, 0.16}, ramp(0.006, 0.011, off_axis));
  paint.darken(0.65, stripe(off_axis - 0.0048F, 0.0012));
  paint.darken(0.2, ramp(0.0026, 0.0012, off_axis));
  return paint;
}

}  // namespace

Form walker_head() {
  return {.name = "head",
          .layer = "body",
          .pieces = {walker_face(),
                     {.bones = {eyeballs()}, .paint = clouded_eye_paint, .bulk = 0},
                     broken_teeth(walker_gape, 1)},
          .triangles = {900, 100, 26},
          .cell_size = 0.002,
          .magnification = 2.6,
          .is_face = true,
          .hair = Hair{.colour = walker_hair_colour,
                       .scalp_centre = {-0.008, 0.032, 0},
                       .scalp_radii = {0.096, 0.082, 0.075},
                       .parting_degrees = 52,
                       .shortest = 0.17,
                       .longest = 0.29}};
}

}  // namespace zombs::figures
