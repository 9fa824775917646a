
#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/fabric.hpp"
#include "assets/generator/characters/definitions/faces.hpp"

namespace zombs::generator::characters {
namespace {

constexpr glm::vec3 player_hair_colour{0.03, 0.018, 0.011};

/// How far a spot is inside each of the bandage's two turns.
glm::vec2 inside_bandage(const SurfacePoint& spot) {
  const glm::vec3 head = spot.local(Bone::head);
  return {0.014F - std::abs(head.y - 0.04F - 0.17F * head.x - 0.04F * head.z),
          0.012F - std::abs(head.y - 0.052F - 0.15F * head.x + 0.2F * head.z)};
}

float bandage_trim(const SurfacePoint& spot, float /*depth*/) {
  const glm::vec2 turns = inside_bandage(spot);
  return std::max(turns.x, turns.y);
}

Hairstyle cropped() {
  return {.colour = player_hair_colour,
          .inside = inside_hairline,
          .whorl = {-0.6, 1, 0.15},
          .tousle = 0.009};
}

Piece player_face() {
  return living_face(
      {.complexion = player_complexion,
       .brows = player_hair_colour,
       .iris = {0.06, 0.032, 0.015},
       .lips = {0.29, 0.125, 0.1},
       .ruggedness = 0.9,
       .fullness = 0.85,
       .age = 0.3,
       .stubble = 1,
       .neck_radius = 0.05},
      [hairstyle = cropped()](Paint& skin, const SurfacePoint& spot) {
        paint_roots(skin, spot, hairstyle);
        skin.bloody(spot, 0.6F * spot.near(Bone::head, {0.045, 0.01, -0.06}, {0.022, 0.085, 0.03}));
      });
}

/// Flat where the bandage binds it.
Piece bound_hair() {
  Piece hair = sculpted_hair(cropped());
  hair.relief = [unbound = hair.relief](const SurfacePoint& spot) {
    return unbound(spot) * ramp(0, -0.014, bandage_trim(spot, 0));
  };
  return hair;
}

Paint gauze_paint(const SurfacePoint& spot) {
  Paint paint = wound_gauze(spot, inside_bandage(spot));
  paint.bloody(spot,
               spot.near(Bone::head, {0.05, 0.055, -0.055}, {0.045, 0.04, 0.04}) +
                   0.85F * spot.near(Bone::head, {-0.095, 0.026, -0.036}, {0.05, 0.036, 0.04}));
  return paint;
}

Piece bandage() {
  return {.bones = {on(Bone::head, {ellipsoid({-0.009, 0.034, 0}, {0.101, 0.088, 0.08})})},
          .paint = gauze_paint,
          .relief =
              [](const SurfacePoint& spot) {
                return 0.0015F * ramp(-0.002, 0.001, inside_bandage(spot).y);
              },
          .trim = bandage_trim};
}

}  // namespace

PartPlan player_head() {
  return living_head("head", {player_face(), bound_hair(), bandage()});
}

}  // namespace zombs::generator::characters
