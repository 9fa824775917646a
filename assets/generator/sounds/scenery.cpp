// Lamps that fail, props that move and walls that break.

#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

constexpr Resonator steel_cabinet{70, 3200, 26, 0.45F};

/// A starter ticks, and the tube strikes or lets go.
Signal lamp_tick(Rng& rng) {
  return Signal()
      .add(1, strike(rng, {1900, 7500, 8, 0.09F}, 0.15F))
      .add(0.5F, strike(rng, {1900, 7500, 8, 0.06F}, 0.2F), rng.between(0.05F, 0.1F))
      .add(0.35F, saw(rng, 0.3F, 100, 0).low_pass(1800).decay(0.3F, 0.02F));
}

/// The arc swells and cracks, and thin glass comes down.
Signal lamp_pop(Rng& rng) {
  return Signal()
      .add(1, hiss(rng, 0.09F).high_pass(500).decay(0.09F))
      .add(0.6F, thump(rng, 0.12F, 190))
      .add(0.5F, saw(rng, 0.45F, 100, 0.02F)
                     .high_pass(900)
                     .modulate(wander(rng, 0.45F, 30), 1)
                     .decay(0.7F))
      .add(0.35F, sizzle(rng, 0.6F), 0.03F)
      .add(0.3F, shatter(rng, 1.1F).high_pass(2800), 0.02F)
      .saturate(2);
}

/// A breaker trips, and the fans and the transformer run down.
Signal power_off(Rng& rng) {
  const Curve load{{0, 1}, {0.3F, 0.55F}, {1, 0}};
  return Signal()
      .add(1, strike(rng, {90, 4200, 22, 0.3F}, 0.5F))
      .add(0.9F, thump(rng, 0.8F, 48))
      .add(0.45F, saw(rng, 3, {{0, 100}, {0.4F, 42}, {1, 18}}, 0).low_pass(600).shape(load))
      .add(0.05F, sine(3, {{0, 3400}, {0.4F, 900}, {1, 150}}).shape(load));
}

/// Feet of steel judder over a hard floor.
Signal prop_scrape(Rng& rng) {
  constexpr float seconds = 2.4F;
  const Signal judder = friction(rng, seconds, 65).modulate(wander(rng, seconds, 7), 0.6F);
  return Signal()
      .add(1, ring(rng, {110, 2600, 22, 0.12F}, judder))
      .add(0.25F, hiss(rng, seconds).band_pass(900, 0.7F))
      .splice(2);
}

Signal prop_topple(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.7F, 55))
      .add(0.9F, strike(rng, steel_cabinet, 0.9F))
      .add(0.4F, strike(rng, steel_cabinet, 2), rng.between(0.11F, 0.16F))
      .add(0.4F, rattle(rng, {300, 5200, 18, 0.2F}, 0.9F, 8), 0.06F)
      .saturate(2.2F);
}

/// The blow, the blocks that land, and the grit that goes on falling.
Signal wall_bursts(Rng& rng) {
  constexpr Resonator masonry{90, 2200, 20, 0.07F};
  Signal wall = Signal()
                    .add(1, thump(rng, 1.5F, 38))
                    .add(0.8F, hiss(rng, 1).low_pass({{0, 5000}, {1, 250}}).decay(1))
                    .add(0.3F, crackle(rng, 2.6F, {{0, 900}, {0.3F, 160}, {1, 8}})
                                   .band_pass(2200, 0.6F)
                                   .shape({{0, 1}, {1, 0.1F}}));
  for (int block = 0; block < 12; ++block) {
    wall.add(rng.between(0.2F, 0.6F), strike(rng, masonry, rng.between(0.5F, 2)),
             0.1F + rng.between(0, 1) * rng.between(0.3F, 1.3F));
  }
  return wall.saturate(2.4F);
}

}  // namespace

std::vector<Recipe> scenery_recipes() {
  return {{"lamp_tick", 2, lamp_tick},     {"lamp_pop", 2, lamp_pop},
          {"power_off", 1, power_off},     looped("prop_scrape", prop_scrape),
          {"prop_topple", 2, prop_topple}, {"wall_bursts", 1, wall_bursts}};
}

}  // namespace zombs::generator::sounds
