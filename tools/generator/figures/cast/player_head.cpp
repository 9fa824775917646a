#include <glm/geometric.hpp>

#include "tools/generator/figures/cast/anatomy.hpp"
#include "tools/generator/figures/cast/cast.hpp"
#include "tools/generator/modelling/noise.hpp"

namespace zombs::figures {
namespace {

constexpr glm::vec3 player_hair_colour{0.03, 0.018, 0.011};

/// How far a spot is inside the hair: high at the brow, round the ear, low at the nape.
float inside_hairline(const Spot& spot) {
  const glm::vec3 head = spot.local(Bone::head);
  const float height = -0.058F + 0.086F * ramp(-0.062, -0.018, head.x) -
                       0.04F * stripe(head.x - 0.018F, 0.016) + 0.04F * ramp(0.035, 0.06, head.x);
  return head.y - height;
}

/// How far a spot is inside each of the bandage's two turns.
glm::vec2 inside_bandage(const Spot& spot) {
  const glm::vec3 head = spot.local(Bone::head);
  return {0.014F - std::abs(head.y - 0.04F - 0.17F * head.x - 0.04F * head.z),
          0.012F - std::abs(head.y - 0.052F - 0.15F * head.x + 0.2F * head.z)};
}

float bandage_trim(const Spot& spot, float /*depth*/) {
  const glm::vec2 turns = inside_bandage(spot);
  return std::max(turns.x, turns.y);
}

Paint player_face_paint(const Spot& spot) {
  const glm::vec3 face = spot.folded(Bone::head);
  const float front = ramp(0.05, 0.065, face.x);
  const float bristles = spot.grain(500, 40);
  Paint paint = living_skin(spot);
  const float beard = ramp(-0.03, -0.045, face.y - 0.3F * face.z * ramp(0.06, 0.02, face.x)) *
                      ramp(-0.01, 0.012, face.x) * ramp(-0.125, -0.1, face.y);
  paint.tint({0.36, 0.42, 0.48}, beard * (0.25F + bristles));
  paint.cover({0.27, 0.115, 0.09}, spot.near(Bone::head, {0.088, -0.058, 0}, {0.03, 0.013, 0.032}));
  paint.darken(0.2, front * stripe(face.y + 0.057F + 4 * face.z * face.z, 0.0022) *
                        ramp(0.027, 0.02, face.z));
  paint.tint({0.62, 0.55, 0.58}, ramp(0.026, 0.01, glm::distance(face, {0.072, 0.001, 0.03})));
  const float brow = stripe(face.y - 0.0235F + 9 * std::pow(face.z - 0.036F, 2.0F), 0.0058);
  paint.cover(player_hair_colour, 1.6F * brow * ramp(0.027, 0.02, std::abs(face.z - 0.033F)) *
                                      ramp(0.03, 0.05, face.x));
  paint.cover(player_hair_colour,
              ramp(-0.014, 0.004, inside_hairline(spot) + 0.02F * (bristles - 0.5F)) *
                  ramp(0.078, 0.072, face.z));
  paint.bloody(spot, 0.6F * spot.near(Bone::head, {0.045, 0.01, -0.06}, {0.022, 0.085, 0.03}));
  return paint;
}

Piece player_face() {
  return {
      .bones = {skull(0),
                on(Bone::head,
                   {capsule({-0.026, -0.085, 0}, 0.049, {-0.026, -0.02, 0}, 0.052).blended(0.012),
                    ellipsoid({0.04, -0.042, 0.024}, {0.038, 0.036, 0.03}).blended(0.012),
                    // Sockets, and the lids within them.
                    ellipsoid({0.085, 0.008, 0.031}, {0.014, 0.01, 0.019}).carved(0.009),
                    ellipsoid(eye_centre, {0.0145, 0.0145, 0.017}).blended(0.004),
                    ellipsoid({0.074, 0.007, 0.031}, {0.011, 0.0046, 0.0135}).carved(0.0015),
                    // Nose, lips and chin.
                    capsule({0.082, 0.012, 0}, 0.0055, {0.1, -0.024, 0}, 0.0085).blended(0.008),
                    ellipsoid({0.09, -0.029, 0.011}, {0.009, 0.007, 0.008}).blended(0.005),
                    ellipsoid({0.078, -0.052, 0}, {0.013, 0.007, 0.024}).blended(0.006),
                    ellipsoid({0.076, -0.063, 0}, {0.013, 0.006, 0.02}).blended(0.003),
                    ellipsoid({0.068, -0.086, 0}, {0.018, 0.018, 0.023}).blended(0.012)}),
                on(Bone::chest, {capsule({0, 0.38, 0}, 0.058, {0, 0.43, 0}, 0.05).blended(0.01)})},
      .paint = player_face_paint};
}

Paint brown_eye_paint(const Spot& spot) {
  const glm::vec3 offset = spot.folded(Bone::head) - eye_centre;
  const float off_axis = std::hypot(offset.y - 0.001F, offset.z);
  Paint paint{{0.6, 0.54, 0.48}, 0.9};
  paint.cover({0.05, 0.028, 0.014}, ramp(0.0062, 0.0052, off_axis));
  paint.darken(0.1, ramp(0.003, 0.002, off_axis));
  return paint;
}

/// Coordinates in which noise makes strands that run back over the crown and down the sides.
glm::vec3 combed(const Spot& spot, float strands_per_metre) {
  const glm::vec3 head = spot.local(Bone::head);
  const glm::vec3 tousled = head + 0.02F * (value_noise(head * 28.0F, 9) - 0.5F);
  const float sideways = ramp(0.03, 0.075, std::abs(head.z));
  return {tousled.x * strands_per_metre * 0.3F + sideways * tousled.x * strands_per_metre * 0.5F,
          head.y * 36, tousled.z * strands_per_metre};
}

Piece cropped_hair() {
  const auto relief = [](const Spot& spot) {
    const float unbound =
        ramp(0, -0.014, bandage_trim(spot, 0)) * ramp(-0.01, 0.05, inside_hairline(spot));
    return unbound * (0.005F + 0.01F * creases(combed(spot, 60), 7));
  };
  const auto paint = [](const Spot& spot) {
    Paint hair{player_hair_colour, 0.15};
    hair.mottle(value_noise(combed(spot, 380), 8), 0.4);
    hair.tint({1.7, 1.6, 1.5}, ramp(0.1, 0.4, creases(combed(spot, 60), 7)));
    return hair;
  };
  return {.bones = {on(Bone::head,
                       {ellipsoid({-0.009, 0.034, 0}, {0.097, 0.083, 0.075}),
                        ellipsoid({-0.045, -0.015, 0}, {0.042, 0.05, 0.052}).blended(0.015)})},
          .paint = paint,
          .relief = relief,
          .trim = [](const Spot& spot, float) { return inside_hairline(spot); }};
}

Paint gauze_paint(const Spot& spot) {
  const glm::vec2 turns = inside_bandage(spot);
  Paint paint{{0.46, 0.44, 0.38}};
  paint.darken(0.45, stripe(turns.y + 0.001F, 0.0025));
  paint.darken(0.82, ribs(turns.y > 0 ? turns.y : turns.x, 0.005));
  paint.tint({0.72, 0.62, 0.46}, ramp(0.4, 0.7, spot.grain(35, 41)));
  paint.bloody(spot,
               spot.near(Bone::head, {0.05, 0.055, -0.055}, {0.045, 0.04, 0.04}) +
                   0.85F * spot.near(Bone::head, {-0.095, 0.026, -0.036}, {0.05, 0.036, 0.04}));
  return paint;
}

Piece bandage() {
  return {
      .bones = {on(Bone::head, {ellipsoid({-0.009, 0.034, 0}, {0.101, 0.088, 0.08})})},
      .paint = gauze_paint,
      .relief =
          [](const Spot& spot) { return 0.0015F * ramp(-0.002, 0.001, inside_bandage(spot).y); },
      .trim = bandage_trim};
}

}  // namespace

Form player_head() {
  return {.name = "head",
          .layer = "head",
          .pieces = {player_face(),
                     cropped_hair(),
                     bandage(),
                     {.bones = {eyeballs()}, .paint = brown_eye_paint}},
          .triangles = {1800},
          .cell_size = 0.002,
          .magnification = 2.2,
          .is_face = true};
}

}  // namespace zombs::figures
