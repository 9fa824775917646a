// The gravity bomb, and a player's heavy landing.

#include <cmath>
#include <utility>

#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

constexpr Resonator bomb_casing{340, 5200, 14, 0.22F};

/// A pitch that climbs by so many octaves, at a pace that the ear finds even.
Curve glide(float from_hz, float octaves) {
  constexpr int steps = 48;
  std::vector<Curve::Point> points;
  points.reserve(steps + 1);
  for (int step = 0; step <= steps; ++step) {
    const float progress = static_cast<float>(step) / steps;
    points.push_back({progress, from_hz * std::exp2(octaves * progress)});
  }
  return Curve(std::move(points));
}

/// A catch is thumbed, and it whines away.
Signal gravity_throw(Rng& rng) {
  return Signal()
      .add(0.5F, strike(rng, {1200, 6000, 8, 0.03F}, 0.15F))
      .add(1, whoosh(rng, 0.34F, rng.around(700)), 0.03F)
      .add(0.3F, sine(0.55F, glide(520, 1.2F)).shape({{0, 0}, {0.2F, 1}, {1, 0}}), 0.03F);
}

/// It clamps on, and draws in the air.
Signal gravity_stick(Rng& rng) {
  constexpr float draw = 0.9F;
  const Curve swell{{0, 0}, {0.15F, 0.3F}, {0.7F, 1}, {1, 0}};
  return Signal()
      .add(1, strike(rng, bomb_casing, 0.2F))
      .add(0.6F, strike(rng, bomb_casing, 0.12F), 0.07F)
      .add(1, thump(rng, 0.7F, 52))
      .add(0.6F, hiss(rng, draw).band_pass(glide(160, 4), 2).shape(swell), 0.05F)
      .add(0.5F, sine(draw, glide(38, 2)).shape(swell), 0.05F)
      .saturate(1.8F);
}

/// One long glide, wrapped at each octave, seems to rise for ever. So it suits a bomb of any
/// duration.
Signal gravity_hum(Rng& rng) {
  constexpr float octave_seconds = 2.5F;
  constexpr float octaves = 5;
  constexpr float seconds = octave_seconds * octaves;
  constexpr float throbs_per_second = 8;
  const Curve bell{{0, 0}, {0.25F, 1}, {0.5F, 0.8F}, {0.8F, 0.2F}, {1, 0}};
  return Signal()
      .add(1, sine(seconds, glide(36, octaves)).shape(bell))
      .add(0.6F, saw(rng, seconds, glide(54, octaves), 0.003F).low_pass(1800).shape(bell))
      .add(0.35F, hiss(rng, seconds).band_pass(glide(144, octaves), 9).shape(bell))
      .wrap(octave_seconds)
      .modulate(sine(octave_seconds, throbs_per_second), 0.2F)
      .saturate(1.5F);
}

/// The field snaps, and its note drops away. The bodies make their own noise when they land.
Signal gravity_release(Rng& rng) {
  constexpr float fall = 1;
  return Signal()
      .add(0.7F, crackle(rng, 0.12F, {{0, 6000}, {1, 300}}).band_pass(3200, 0.7F))
      .add(1, sine(fall, glide(420, -3.8F)).shape({{0, 0}, {0.01F, 1}, {0.6F, 0.7F}, {1, 0}}))
      .add(0.5F, saw(rng, fall, glide(630, -3.8F), 0.01F).low_pass(2200).decay(1.5F))
      .add(0.5F, hiss(rng, fall).low_pass(glide(4000, -4.5F)).decay(1.4F, 0.01F))
      .saturate(1.8F);
}

/// The floor booms and cracks, and grit comes down after it.
Signal heavy_landing(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.9F, rng.around(46)))
      .add(0.9F, strike(rng, {110, 1600, 20, 0.4F}, 0.7F))
      .add(0.9F, hiss(rng, 0.5F).low_pass({{0, 2600}, {0.2F, 700}, {1, 200}}).decay(0.6F))
      .add(0.2F, crackle(rng, 0.7F, {{0, 1500}, {1, 30}}).band_pass(2800, 0.8F).decay(1.4F), 0.06F)
      .add(0.15F, exhale(rng, 0.3F), 0.08F)
      .saturate(2.6F);
}

}  // namespace

std::vector<Recipe> gravity_recipes() {
  return {looped("gravity_hum", gravity_hum),
          {"gravity_throw", 2, gravity_throw},
          {"gravity_stick", 2, gravity_stick},
          {"gravity_release", 1, gravity_release},
          {"heavy_landing", 2, heavy_landing}};
}

}  // namespace zombs::generator::sounds
