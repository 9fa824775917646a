#include "assets/generator/textures/layers.hpp"
#include "assets/generator/textures/outlines.hpp"
#include "assets/generator/textures/painters.hpp"

namespace zombs::generator::textures {
namespace {

/// A film of blood is red-brown; a depth of it is nearly black.
Texel blood(float thickness, float coverage) {
  return {glm::mix(glm::vec3(0.14F, 0.013F, 0.007F), old_blood * 0.6F, ramp(0, 1, thickness)),
          coverage * glm::mix(0.7F, 0.98F, ramp(0, 0.5F, thickness))};
}

/// Drops thrown out from a point. The farther they fly, the smaller they are.
float to_spatter(glm::vec2 point, glm::vec2 centre, float reach, int drops, int seed) {
  float nearest = 1;
  for (int drop = 0; drop < drops; ++drop) {
    const glm::vec2 flight = glm::vec2(scatter(drop, 0, seed), scatter(drop, 1, seed)) * 2.F - 1.F;
    const float range = glm::length(flight);
    if (range > 1) continue;
    const float size = scatter(drop, 2, seed);
    const glm::vec2 landing = centre + flight * reach;
    const glm::vec2 tail = landing - flight * reach * (0.02F + 0.25F * size * size);
    nearest = std::min(nearest,
                       to_stroke(point, landing, tail, 0.001F + 0.022F * size * (1.05F - range)));
  }
  return nearest;
}

float to_drips(glm::vec2 point, glm::vec2 source, float spread, int drips, int seed) {
  float nearest = 1;
  for (int drip = 0; drip < drips; ++drip) {
    const float side = scatter(drip, 3, seed) * 2 - 1;
    const glm::vec2 start = source + glm::vec2(side * spread, 0);
    const glm::vec2 end(start.x, source.y * (0.06F + 0.6F * scatter(drip, 4, seed)));
    const float width = 0.002F + 0.003F * scatter(drip, 5, seed);
    const float swell = 0.006F * ramp(source.y - 0.3F, source.y, point.y);
    nearest = std::min({nearest, to_stroke(point, start, end, width + swell),
                        glm::distance(point, end) - width * 1.8F});
  }
  return nearest;
}

float to_hand(glm::vec2 point) {
  float nearest = std::abs(glm::length(point * glm::vec2(1, 0.9F)) - 0.032F) - 0.026F;
  for (const float finger : {-1.5F, -0.5F, 0.5F, 1.5F}) {
    const glm::vec2 tip(finger * 0.046F, 0.175F - 0.018F * finger * finger);
    nearest = std::min(nearest, to_stroke(point, {finger * 0.027F, 0.072F}, tip, 0.0115F));
  }
  return std::min(nearest, to_stroke(point, {-0.055F, -0.01F}, {-0.115F, 0.045F}, 0.013F));
}

float to_bare_foot(glm::vec2 point) {
  float nearest = std::min({to_stroke(point, {0, -0.09F}, {0, -0.07F}, 0.028F),
                            to_stroke(point, {0.012F, -0.06F}, {0.026F, 0.03F}, 0.015F),
                            to_stroke(point, {-0.016F, 0.05F}, {0.018F, 0.036F}, 0.028F)});
  for (const float toe : {0.F, 1.2F, 2.1F, 2.9F, 3.6F}) {
    const glm::vec2 centre(-0.028F + 0.02F * toe, 0.103F - 0.0024F * toe * toe);
    nearest = std::min(nearest, glm::distance(point, centre) - 0.014F + 0.002F * toe);
  }
  return nearest;
}

}  // namespace

Texel paint_splash(const TexturePoint& at, int seed) {
  const glm::vec2 centre(0.5F, 0.66F);
  const glm::vec2 local = seen_from(at.metres, centre, 2 * scatter(0, 6, seed) - 1);
  const float ragged = at.noise(0.09F, 4, seed) - 0.5F;
  const float body = glm::length(local * glm::vec2(0.7F, 1.1F)) - 0.125F + 0.26F * ragged;
  const glm::vec2 wavering =
      at.metres + glm::vec2(0.012F * (at.noise(0.12F, 2, seed + 1) - 0.5F), 0);
  const float distance =
      std::min({body, to_spatter(at.metres, centre, 0.32F, 130, seed) + 0.012F * ragged,
                to_drips(wavering, centre, 0.15F, 11, seed)});
  const float mist = ramp(0.33F, 0.1F, glm::length(local));
  const float speck = ramp(0, 0.1F, at.grain(seed) - 1 + 0.25F * mist);
  return blood(0.45F - 12 * distance + ragged,
               std::max({inside(distance), speck, 0.3F * mist * mist}));
}

Texel paint_handprints(const TexturePoint& at, int seed) {
  struct Print {
    glm::vec2 centre;
    float radians;
    float mirror;
  };
  const float fingers = at.noise({0.022F, 0.6F}, 3, seed);
  const float skin = at.noise(0.03F, 3, seed + 1);
  float press = 0;
  float smear = 0;
  for (const Print& print : {Print{{0.3F, 0.76F}, 0.2F, -1}, Print{{0.7F, 0.64F}, -0.25F, 1}}) {
    const glm::vec2 local = seen_from(at.metres, print.centre, print.radians);
    press = std::max(press,
                     inside(to_hand(local * glm::vec2(print.mirror, 1)) + 0.025F * (skin - 0.5F)));
    const float slide = (print.centre.y - at.metres.y) / (print.centre.y - 0.03F);
    const float aside =
        std::abs(at.metres.x - print.centre.x - 0.2F * print.radians * slide * slide);
    smear = std::max(smear, ramp(0.085F, 0.055F, aside) * ramp(-0.15F, 0.05F, slide) *
                                ramp(1, 0.6F, slide) * ramp(0.25F, 0.5F, fingers - 0.2F * slide));
  }
  return blood(press * skin * 1.4F + 0.3F * smear, std::max(press, 0.8F * smear));
}

Texel paint_pool(const TexturePoint& at, int seed) {
  const glm::vec2 centre(0.5F);
  const float radius = glm::distance(at.metres, centre);
  const float lobes = at.noise(0.3F, 3, seed) - 0.5F;
  const float distance =
      std::min(radius - 0.3F + 0.4F * lobes, to_spatter(at.metres, centre, 0.47F, 70, seed));
  const float seepage =
      0.45F * ramp(0.05F, 0, distance) * ramp(0.35F, 0.65F, at.noise(0.07F, 3, seed + 1));
  return blood(0.4F - 9 * distance, std::max(inside(distance), seepage));
}

Texel paint_drag_trail(const TexturePoint& at, int seed) {
  const float sway =
      0.12F * (TexturePoint{{0, at.metres.y}, at.sheet_m}.noise(0.5F, 1, seed) - 0.5F);
  const TexturePoint swayed{{std::clamp(at.metres.x + sway, 0.F, 1.F), at.metres.y}, at.sheet_m};
  const float weight = ramp(0.36F, 0.05F, std::abs(swayed.metres.x - 0.5F));
  const float film = swayed.noise({0.06F, 1.F}, 4, seed + 1) + 0.35F * at.noise(0.1F, 3, seed + 2) +
                     0.45F * weight - 0.98F;
  return blood(film * 3.5F, ramp(-0.03F, 0.06F, film) * ramp(0, 0.1F, weight));
}

Texel paint_footprints(const TexturePoint& at, int seed) {
  const float skin = at.noise(0.035F, 3, seed);
  const float right = to_bare_foot(seen_from(at.metres, {0.61F, 0.25F}, -0.15F));
  const float left = to_bare_foot(seen_from(at.metres, {0.39F, 0.75F}, 0.25F) * glm::vec2(-1, 1));
  const float drops = to_spatter(at.metres, glm::vec2(0.5F), 0.4F, 9, seed) + 0.004F;
  return blood(skin * 1.2F, inside(std::min({left, right, drops}) + 0.03F * (skin - 0.52F)));
}

}  // namespace zombs::generator::textures
