#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

/// A hand around it keeps it from ringing long.
constexpr Resonator held_pipe{410, 5200, 6, 0.45F};

Signal pipe_swing(Rng& rng) {
  const float seconds = rng.around(0.32F);
  return Signal().add(1, whoosh(rng, seconds, rng.around(820))).add(0.1F, cloth(rng, 0.2F));
}

Signal pipe_flesh(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.26F, rng.around(84)))
      .add(0.8F, hiss(rng, 0.07F).band_pass(rng.around(950), 0.8F).decay(0.07F))
      .add(0.55F, rattle(rng, {700, 4500, 14, 0.02F}, 0.06F, 5), 0.008F)  // Bone.
      .add(0.4F, squelch(rng, rng.around(0.3F)), 0.025F)
      .add(0.16F, strike(rng, held_pipe, 0.7F))
      .saturate(2.2F);
}

/// A capacitor dumped through a coil: a crack, a falling snarl and a kick.
Signal laser_shot(Rng& rng) {
  const float hz = rng.around(2300, 0.08F);
  Signal arc;
  for (const float ratio : {1.0F, 0.71F, 0.26F}) {
    const float top = hz * ratio;
    arc.add(1, saw(rng, 0.26F,
                   {{0, top}, {0.1F, top * 0.4F}, {0.35F, top * 0.16F}, {1, top * 0.07F}}, 0.04F));
  }
  arc.modulate(wander(rng, 0.26F, 900), 0.7F).saturate(3).low_pass({{0, 9000}, {1, 900}});
  return Signal()
      .add(0.9F, hiss(rng, 0.035F).high_pass(1500).decay(0.035F, 0.0003F))
      .add(1, arc.decay(0.3F))
      .add(0.8F, thump(rng, 0.16F, 95))
      .add(0.2F, sizzle(rng, 0.25F), 0.02F)
      .saturate(1.5F);
}

Signal bolt_wall(Rng& rng) {
  return Signal()
      .add(1, hiss(rng, 0.05F).band_pass(2400, 0.6F).decay(0.05F, 0.0003F))
      .add(0.7F, strike(rng, {260, 5000, 20, 0.09F}, 0.25F))
      .add(0.45F, sizzle(rng, rng.around(0.35F)))
      .add(0.12F, rattle(rng, {2200, 8000, 9, 0.03F}, 0.25F, 6), 0.14F)  // Chips of tile.
      .saturate(1.6F);
}

Signal bolt_flesh(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.15F, rng.around(115)))
      .add(0.7F, squelch(rng, 0.18F))
      .add(0.5F, sizzle(rng, rng.around(0.5F)), 0.015F)
      .saturate(1.8F);
}

/// A valve trips, steam escapes, the coil runs down, and hot metal ticks.
Signal overheat(Rng& rng) {
  const Curve vent{{0, 0}, {0.03F, 1}, {0.3F, 0.6F}, {1, 0}};
  return Signal()
      .add(0.9F, rattle(rng, {500, 6000, 14, 0.12F}, 0.05F, 2))
      .add(1,
           hiss(rng, 1.5F)
               .band_pass({{0, 6000}, {1, 2800}}, 1.4F)
               .low_pass(10000)
               .modulate(wander(rng, 1.5F, 30), 0.35F)
               .shape(vent),
           0.03F)
      .add(0.22F,
           saw(rng, 1.1F, {{0, 900}, {0.3F, 330}, {1, 60}}, 0.02F).low_pass(1800).shape(vent))
      .add(0.14F, rattle(rng, {2600, 7500, 5, 0.05F}, 1, 5), 0.8F);
}

/// A canister locks on, gas rushes in, and frost creeps over the coil.
Signal coolant(Rng& rng) {
  const Curve rush{{0, 0}, {0.05F, 1}, {0.4F, 0.45F}, {1, 0}};
  return Signal()
      .add(1, rattle(rng, {600, 7000, 14, 0.1F}, 0.07F, 2))
      .add(0.7F, hiss(rng, 0.7F).band_pass({{0, 2200}, {1, 8000}}, 3).shape(rush), 0.07F)
      .add(0.3F, bubbles(rng, 0.35F, 14, 350, 1100), 0.1F)
      .add(0.4F, rattle(rng, {3200, 10000, 7, 0.4F}, 0.6F, 9), 0.35F);
}

}  // namespace

std::vector<Recipe> weapon_recipes() {
  return {{"pipe_swing", 3, pipe_swing}, {"pipe_flesh", 4, pipe_flesh},
          {"laser_shot", 4, laser_shot}, {"bolt_wall", 3, bolt_wall},
          {"bolt_flesh", 3, bolt_flesh}, {"overheat", 1, overheat},
          {"coolant", 1, coolant}};
}

}  // namespace zombs::generator::sounds
