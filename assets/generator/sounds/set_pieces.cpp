// What a level's objectives can set off.

#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

/// A clapper that beats on a gong so many times a second.
Signal electric_bell(Rng& rng, const Resonator& gong, float seconds, float beats_per_second) {
  const Signal clapper = friction(rng, seconds, beats_per_second);
  return Signal()
      .add(1, ring(rng, gong, clapper))
      .add(0.3F, ring(rng, {1500, 7000, 10, 0.02F}, clapper));
}

Signal alarm_bell(Rng& rng) {
  return electric_bell(rng, {780, 6800, 8, 1.4F}, 9, 21).saturate(1.6F);
}

/// It rings three times, in pairs.
Signal telephone(Rng& rng) {
  const Signal burst = Signal()
                           .add(1, electric_bell(rng, {1050, 5200, 4, 1}, 0.4F, 25))
                           .add(0.8F, electric_bell(rng, {1320, 6100, 4, 1}, 0.4F, 25), 0.02F);
  Signal rings;
  for (const float start : {0.0F, 3.0F, 6.0F})
    rings.add(1, burst, start).add(1, burst, start + 0.6F);
  return rings;
}

/// The chime, and doors that roll back.
Signal lift_bell(Rng& rng) {
  const auto chime = [](float hz) {
    return Signal()
        .add(1, sine(2.4F, hz).decay(2.4F))
        .add(0.35F, sine(1, hz * 2.76F).decay(1))
        .add(0.12F, sine(0.4F, hz * 5.4F).decay(0.4F));
  };
  const Signal rollers = hiss(rng, 1.5F).shape({{0, 0}, {0.3F, 1}, {0.85F, 0.8F}, {1, 0}});
  return Signal()
      .add(1, chime(880))
      .add(1, chime(698), 0.55F)
      .add(0.35F, ring(rng, {80, 1300, 16, 0.12F}, rollers), 1.1F)
      .add(0.45F, strike(rng, {90, 2400, 20, 0.3F}, 1.5F), 2.55F);
}

/// The starter labours, the engine coughs, catches and races. Its loop takes over from there.
Signal generator_start(Rng& rng) {
  const Signal starter = saw(rng, 1.9F, {{0, 60}, {0.2F, 150}, {1, 190}}, 0.05F)
                             .band_pass(700, 0.8F)
                             .modulate(sine(1.9F, {{0, 3}, {1, 6}}), 0.4F)
                             .shape({{0, 0}, {0.05F, 1}, {0.9F, 1}, {1, 0}});
  const Curve firings{{0, 3}, {0.2F, 7}, {0.32F, 33}, {0.5F, 25}};
  return Signal()
      .add(0.7F, strike(rng, {260, 5000, 18, 0.15F}, 0.3F))
      .add(0.45F, starter, 0.1F)
      .add(0.9F, thump(rng, 0.4F, 62), 1.2F)
      .add(1, diesel(rng, 6.5F, firings).shape({{0, 0.6F}, {0.3F, 1}, {0.55F, 0.8F}, {1, 0}}),
           0.5F);
}

/// Steel tears, something very heavy lands, and the pieces follow.
Signal crash(Rng& rng) {
  constexpr float landing = 0.55F;
  const Signal tearing =
      friction(rng, landing, {{0, 90}, {1, 900}}).shape({{0, 0.2F}, {0.9F, 1}, {1, 0}});
  return Signal()
      .add(0.4F, ring(rng, {300, 5200, 18, 0.2F}, tearing))
      .add(1, thump(rng, 1.8F, 42), landing)
      .add(0.9F, strike(rng, steel_girder, 0.6F), landing)
      .add(0.7F, hiss(rng, 1.2F).low_pass({{0, 6000}, {1, 300}}).decay(1.2F), landing)
      .add(0.5F, rattle(rng, {130, 4200, 24, 0.4F}, 1.7F, 11), landing + 0.15F)
      .add(0.2F, creak(rng, 1.6F, 70), landing + 1.2F)
      .saturate(2.6F);
}

Signal window_breaks(Rng& rng) {
  return Signal().add(0.6F, thump(rng, 0.2F, 110)).add(1, shatter(rng, 1.8F)).saturate(1.8F);
}

/// A breaker is thrown, contactors close down the building, and a transformer takes the load.
Signal power_on(Rng& rng) {
  constexpr Resonator contactor{120, 4200, 22, 0.25F};
  const Curve load{{0, 0}, {0.12F, 1}, {0.5F, 0.6F}, {1, 0}};
  Signal power;
  for (int bank = 0; bank < 4; ++bank) {
    const float level = 1 - 0.2F * bank;
    power.add(level, strike(rng, contactor, 0.4F + 0.4F * bank), 0.55F * bank)
        .add(level * 0.7F, thump(rng, 0.4F, 60), 0.55F * bank);
  }
  return power.add(0.3F, sizzle(rng, 0.4F))
      .add(0.4F, saw(rng, 4, {{0, 40}, {0.2F, 100}}, 0).low_pass(700).shape(load), 0.1F)
      .add(0.05F, sine(4, {{0, 300}, {0.6F, 3400}}).shape(load), 0.1F);
}

/// The turbine lights and climbs, and the blades gather speed. Its loop takes over from there.
Signal helicopter_start(Rng& rng) {
  constexpr float seconds = 14;
  const Curve turbine{{0, 200}, {0.25F, 1500}, {0.65F, 3100}};
  const Curve whine{{0, 0}, {0.08F, 1}, {0.6F, 0.7F}, {1, 0}};
  return Signal()
      .add(0.1F, sine(seconds, turbine).shape(whine))
      .add(0.3F, hiss(rng, seconds).band_pass(turbine, 2).shape(whine))
      .add(1, rotor(rng, seconds, {{0, 1}, {0.25F, 4}, {0.7F, 12}})
                  .shape({{0, 0}, {0.2F, 0.5F}, {0.55F, 1}, {1, 0}}));
}

}  // namespace

std::vector<Recipe> set_piece_recipes() {
  return {{"helicopter_start", 1, helicopter_start},
          {"alarm_bell", 1, alarm_bell},
          {"telephone", 1, telephone},
          {"lift_bell", 1, lift_bell},
          {"generator_start", 1, generator_start},
          {"crash", 1, crash},
          {"window_breaks", 1, window_breaks},
          {"power_on", 1, power_on}};
}

}  // namespace zombs::generator::sounds
