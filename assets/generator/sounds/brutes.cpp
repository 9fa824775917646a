#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

/// A chest like a barrel. Its top is torn enough to carry on small speakers.
Signal bellow(Rng& rng, float seconds, const Curve& pitch_hz, const Curve& loudness, float drive) {
  return Signal()
      .add(1, rotten(rng,
                     {.seconds = seconds,
                      .pitch_hz = pitch_hz,
                      .loudness = loudness,
                      .vowels = {oo, aw, ah, aw, er},
                      .throat = rng.around(1.55F, 0.05F),
                      .rasp = 0.85F,
                      .breath = 0.3F,
                      .gurgle = 0.55F},
                     0.8F, drive))
      .add(0.3F, sine(seconds, pitch_hz).shape(loudness));
}

/// Being blind, it snuffles at the air before it growls.
Signal brute_growl(Rng& rng) {
  Signal growl;
  for (const float start : {0.0F, rng.around(0.22F), rng.around(0.46F, 0.06F)}) {
    growl.add(0.3F, inhale(rng, 0.15F).low_pass(1500), start);
  }
  const float hz = rng.between(46, 60);
  return growl.add(
      1,
      bellow(rng, rng.between(1.5F, 2.2F), {{0, hz * 0.8F}, {0.4F, hz}, {1, hz * 0.6F}},
             {{0, 0}, {0.2F, 0.7F}, {0.6F, 0.8F}, {1, 0}}, 2),
      0.7F);
}

Signal brute_roar(Rng& rng) {
  const float hz = rng.between(95, 120);
  return bellow(rng, rng.around(2),
                {{0, hz * 0.5F}, {0.2F, hz}, {0.65F, hz * 1.1F}, {1, hz * 0.4F}},
                {{0, 0}, {0.1F, 1}, {0.7F, 1}, {1, 0}}, 5);
}

/// It swells for as long as the arm is drawn back.
Signal brute_heave(Rng& rng) {
  const float hz = rng.between(80, 100);
  return bellow(rng, 1, {{0, hz * 0.6F}, {0.7F, hz * 1.3F}, {1, hz * 0.6F}},
                {{0, 0}, {0.1F, 0.5F}, {0.72F, 1}, {1, 0}}, 4);
}

Signal brute_grunt(Rng& rng) {
  const float hz = rng.between(85, 115);
  return bellow(rng, rng.around(0.45F), {{0, hz}, {0.2F, hz * 1.2F}, {1, hz * 0.5F}},
                {{0, 0}, {0.06F, 1}, {0.5F, 0.6F}, {1, 0}}, 3);
}

Signal brute_death(Rng& rng) {
  return Signal()
      .add(1, bellow(rng, 2.6F, {{0, 100}, {0.1F, 135}, {0.5F, 55}, {1, 18}},
                     {{0, 0}, {0.03F, 1}, {0.4F, 0.7F}, {1, 0}}, 3))
      .add(0.9F, thump(rng, 0.9F, 42), 0.75F);
}

/// The floor takes the weight, and whatever is loose near by chatters.
Signal brute_step(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.5F, rng.around(46)))
      .add(0.9F, strike(rng, {130, 1100, 16, 0.35F}, 1))
      .add(0.5F, hiss(rng, 0.25F).band_pass(380, 1).decay(0.25F))
      .add(0.15F, squelch(rng, 0.16F), 0.02F)
      .add(0.07F, rattle(rng, {900, 5200, 10, 0.08F}, 0.3F, 6), 0.05F)
      .saturate(2.4F);
}

/// It stamps twice, and its bellow climbs until it runs.
Signal brute_charge(Rng& rng) {
  const float hz = rng.between(100, 120);
  return Signal()
      .add(0.8F, brute_step(rng))
      .add(0.8F, brute_step(rng), 0.3F)
      .add(1,
           bellow(rng, 1.7F, {{0, hz * 0.45F}, {0.45F, hz * 1.5F}, {0.85F, hz * 1.4F}, {1, hz}},
                  {{0, 0}, {0.1F, 0.5F}, {0.45F, 1}, {0.85F, 0.9F}, {1, 0}}, 6),
           0.1F);
}

/// The wall takes all of its weight, and sheds plaster.
Signal brute_crash(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 1, rng.around(42)))
      .add(1, strike(rng, {80, 1300, 24, 0.6F}, 1.2F))
      .add(0.6F, hiss(rng, 0.3F).band_pass(520, 0.7F).decay(0.3F))
      .add(0.4F, brute_grunt(rng), 0.08F)
      .add(0.2F, crackle(rng, 1, {{0, 1200}, {1, 20}}).band_pass(2200, 0.8F).decay(2), 0.1F)
      .saturate(3);
}

}  // namespace

std::vector<Recipe> brute_recipes() {
  return {{"brute_growl", 4, brute_growl},   {"brute_roar", 2, brute_roar},
          {"brute_heave", 2, brute_heave},   {"brute_grunt", 3, brute_grunt},
          {"brute_death", 1, brute_death},   {"brute_step", 4, brute_step},
          {"brute_charge", 2, brute_charge}, {"brute_crash", 2, brute_crash}};
}

}  // namespace zombs::generator::sounds
