// The weapons and gear that the player crafts and finds.

#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

constexpr Resonator plastic_case{500, 6000, 14, 0.035F};
constexpr Resonator gas_bottle{620, 6500, 9, 0.3F};

/// A flint, and the gas catches.
Signal flame_ignite(Rng& rng) {
  return Signal()
      .add(0.4F, crackle(rng, 0.04F, 5000).band_pass(4500, 1))
      .add(1, thump(rng, 0.4F, rng.around(68)), 0.02F)
      .add(0.8F, hiss(rng, 0.45F).low_pass({{0, 300}, {0.2F, 2600}, {1, 400}}).decay(0.6F, 0.04F))
      .saturate(1.6F);
}

Signal flame_roar(Rng& rng) {
  constexpr float seconds = 3.5F;
  return Signal()
      .add(1, fire(rng, seconds))
      .add(0.14F, hiss(rng, seconds).band_pass(4200, 0.8F))
      .saturate(2.5F)
      .splice(3);
}

Signal flesh_burns(Rng& rng) {
  return Signal()
      .add(1, sizzle(rng, rng.around(0.5F)))
      .add(0.3F, bubbles(rng, 0.3F, 12, 900, 3200));
}

/// The lever, and the first cough of gas.
Signal foam_valve(Rng& rng) {
  return Signal()
      .add(0.6F, strike(rng, gas_bottle, 0.25F))
      .add(1, hiss(rng, 0.25F).band_pass({{0, 700}, {1, 2800}}, 0.8F).decay(0.3F, 0.01F), 0.015F);
}

/// Gas through a horn, with grains of ice in it.
Signal foam_hiss(Rng& rng) {
  constexpr float seconds = 3.5F;
  return Signal()
      .add(1, hiss(rng, seconds).band_pass(3200, 0.6F).low_pass(9000))
      .add(0.6F, hiss(rng, seconds).band_pass(760, 2.5F))
      .add(0.3F, hiss(rng, seconds).low_pass(220))
      .add(0.4F, crackle(rng, seconds, 500).band_pass(5500, 1))
      .modulate(wander(rng, seconds, 33), 0.25F)
      .splice(3);
}

/// The spirit slops, and the rag flutters away.
Signal bomb_throw(Rng& rng) {
  return Signal()
      .add(1, whoosh(rng, 0.36F, rng.around(620)))
      .add(0.4F, bubbles(rng, 0.2F, 9, 300, 900))
      .add(0.7F, fire(rng, 0.9F).modulate(sine(0.9F, 7), 0.35F).decay(1.3F, 0.1F), 0.1F);
}

/// The bottle bursts, the vapour goes up all at once, and the rest burns off.
Signal explosion(Rng& rng) {
  return Signal()
      .add(0.5F, shatter(rng, 0.7F))
      .add(1, thump(rng, 2.4F, rng.around(44)), 0.03F)
      .add(1, hiss(rng, 2.6F).low_pass({{0, 3500}, {0.1F, 1000}, {1, 200}}).decay(3.4F, 0.008F),
           0.03F)
      .add(0.4F, fire(rng, 3).shape({{0, 0}, {0.08F, 1}, {0.4F, 0.4F}, {1, 0}}))
      .saturate(5);
}

/// Two pips, and the case buzzes on the floor.
Signal pager_beep(Rng& rng) {
  return Signal()
      .add(1, beep(0.07F, 2350))
      .add(1, beep(0.07F, 2350), 0.11F)
      .add(0.45F, ring(rng, plastic_case, friction(rng, 0.2F, 140)));
}

/// The spring fires, he gasps, and the blood roars in his ears.
Signal adrenaline_shot(Rng& rng) {
  const Curve rush{{0, 0}, {0.35F, 1}, {1, 0}};
  return Signal()
      .add(1, rattle(rng, plastic_case, 0.04F, 2))
      .add(0.3F, hiss(rng, 0.2F).band_pass(5200, 2).decay(0.3F), 0.04F)
      .add(0.7F, inhale(rng, 0.5F), 0.2F)
      .add(0.8F, hiss(rng, 1.8F).low_pass({{0, 90}, {0.35F, 700}, {1, 120}}).shape(rush), 0.2F)
      .add(0.04F, sine(2, 5200).shape(rush), 0.4F);
}

Signal adrenaline_fade(Rng& rng) {
  return Signal()
      .add(0.8F, exhale(rng, 1.2F))
      .add(0.7F, sine(1.4F, {{0, 130}, {1, 42}}).shape({{0, 0}, {0.15F, 1}, {1, 0}}));
}

/// A tube's anode spinning, at a pitch that follows `hz`.
Signal anode(Rng& rng, float seconds, const Curve& hz) {
  return Signal()
      .add(1, saw(rng, seconds, hz, 0.004F).low_pass(1500))
      .add(0.8F, saw(rng, seconds, hz, 0.004F).band_pass(3000, 5))
      .add(0.5F, crackle(rng, seconds, 45).band_pass(3600, 2));
}

Signal xray_on(Rng& rng) {
  const Curve swell{{0, 0}, {0.4F, 1}, {1, 0}};
  return Signal()
      .add(0.8F, strike(rng, {200, 4000, 16, 0.12F}, 0.4F))
      .add(1, anode(rng, 1.3F, {{0, 40}, {0.45F, 220}}).shape(swell))
      .add(0.4F, hiss(rng, 1.3F).band_pass({{0, 500}, {0.5F, 6500}}, 6).shape(swell));
}

/// The tube sings, and a counter ticks.
Signal xray_hum(Rng& rng) {
  return anode(rng, 3.5F, 220).splice(3);
}

Signal xray_off(Rng& rng) {
  return Signal()
      .add(0.6F, strike(rng, {200, 4000, 16, 0.12F}, 0.6F))
      .add(1, anode(rng, 1.1F, {{0, 220}, {0.4F, 80}, {1, 30}}).shape({{0, 1}, {1, 0}}));
}

/// Tape comes off the roll twice, a thread is done up, and the thing clicks home.
Signal combine(Rng& rng) {
  const auto tape = [&rng](float seconds) {
    return friction(rng, seconds, {{0, 250}, {0.7F, 900}, {1, 500}})
        .modulate(hiss(rng, seconds), 0.6F)
        .band_pass(2100, 0.9F)
        .shape({{0, 0}, {0.15F, 1}, {0.9F, 1}, {1, 0}});
  };
  return Signal()
      .add(0.6F, tape(0.3F), 0.2F)
      .add(0.5F, tape(0.2F), 0.58F)
      .add(0.4F, ring(rng, plastic_case, friction(rng, 0.3F, 24)), 0.85F)
      .add(1, strike(rng, gas_bottle, 0.2F), 1.22F)
      .add(0.7F, thump(rng, 0.18F, 110), 1.22F)
      .saturate(3);
}

Signal weapon_draw(Rng& rng) {
  return Signal()
      .add(0.7F, cloth(rng, 0.25F))
      .add(1, rattle(rng, {450, 5000, 12, 0.09F}, 0.06F, 2), 0.14F);
}

}  // namespace

std::vector<Recipe> gear_recipes() {
  return {{"flame_ignite", 2, flame_ignite},
          looped("flame_roar", flame_roar),
          {"flesh_burns", 3, flesh_burns},
          {"foam_valve", 1, foam_valve},
          looped("foam_hiss", foam_hiss),
          {"bomb_throw", 1, bomb_throw},
          {"explosion", 2, explosion},
          {"pager_beep", 1, pager_beep},
          {"adrenaline_shot", 1, adrenaline_shot},
          {"adrenaline_fade", 1, adrenaline_fade},
          {"xray_on", 1, xray_on},
          looped("xray_hum", xray_hum),
          {"xray_off", 1, xray_off},
          {"combine", 1, combine},
          {"weapon_draw", 2, weapon_draw}};
}

}  // namespace zombs::generator::sounds
