// Zombies by the hundred, and what breaks them.

#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

/// One body lands all at once, which a body that collapses does not.
Signal body_thud(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.36F, rng.around(64, 0.25F)))
      .add(1, hiss(rng, 0.2F).band_pass(rng.around(520, 0.3F), 0.8F).decay(0.22F))
      .add(0.5F, strike(rng, {220, 1900, 12, 0.06F}, 0.9F), rng.between(0.03F, 0.1F))
      .add(0.25F, squelch(rng, 0.22F), 0.01F)
      .saturate(1.8F);
}

/// Dozens land, most of them at the start, and the floor booms under them.
Signal bodies_thud(Rng& rng) {
  Signal rain;
  for (int body = 0; body < 36; ++body) {
    const float lateness = rng.between(0, 1);
    rain.add(rng.between(0.4F, 1) * (1 - 0.7F * lateness), body_thud(rng),
             0.9F * lateness * lateness);
  }
  return Signal().add(1, rain).add(0.5F, thump(rng, 1.2F, rng.around(40))).saturate(2);
}

/// A bone snaps, the flesh tears after it, and drops fall.
Signal limb_severed(Rng& rng) {
  const float tear = rng.around(0.2F, 0.25F);
  return Signal()
      .add(1, rattle(rng, {600, 4600, 10, 0.025F}, 0.025F, 2))
      .add(0.6F, thump(rng, 0.16F, rng.around(115)))
      .add(0.7F,
           friction(rng, tear, {{0, 140}, {1, 520}})
               .modulate(hiss(rng, tear), 0.7F)
               .band_pass({{0, 900}, {1, 2300}}, 1.2F)
               .shape({{0, 0.4F}, {0.7F, 1}, {1, 0}}),
           0.015F)
      .add(0.7F, squelch(rng, 0.35F), tear * 0.6F)
      .add(0.2F, bubbles(rng, 0.3F, 9, 900, 2800), tear + 0.1F)
      .saturate(2.2F);
}

/// Throats begin at even intervals, so that the loop has no swell by which to know it.
Signal crowd_roar(Rng& rng) {
  constexpr float seconds = 7;
  constexpr int throats = 42;
  Signal roar;
  for (int throat = 0; throat < throats; ++throat) {
    const bool shrieks = throat % 7 == 3;
    const float hz = shrieks ? rng.between(300, 480) : rng.between(70, 210);
    const Utterance cry{
        .seconds = rng.between(1.3F, 2.3F),
        .pitch_hz = {{0, hz * 0.7F}, {rng.between(0.25F, 0.6F), hz * 1.2F}, {1, hz * 0.6F}},
        .loudness = {{0, 0}, {0.25F, 1}, {0.7F, 0.8F}, {1, 0}},
        .vowels = throat % 2 == 0 ? std::vector{aw, ah, aa, uh} : std::vector{er, uh, aw, oo},
        .throat = shrieks ? 0.88F : rng.between(1, 1.35F),
        .rasp = rng.between(0.15F, 0.7F),
        .breath = 0.25F,
        .gurgle = 0.4F};
    // Some are nearer than the rest, or all would blur into a hiss.
    const float level = throat % 4 == 0 ? 1 : 0.45F;
    roar.add(level, utter(rng, cry), (throat + rng.between(0, 1)) * seconds / throats);
  }
  Signal feet =
      hiss(rng, seconds + 0.5F).low_pass(110).modulate(wander(rng, seconds + 0.5F, 14), 0.6F);
  return Signal().add(1, roar.wrap(seconds)).add(0.3F, feet.splice(seconds)).saturate(1.8F);
}

/// Hands, knees and cloth, as bodies climb over each other.
Signal pile_scrabble(Rng& rng) {
  constexpr float seconds = 5;
  constexpr int limbs = 60;
  Signal scrabble;
  for (int limb = 0; limb < limbs; ++limb) {
    const float start = (limb + rng.between(0, 1)) * seconds / limbs;
    scrabble.add(rng.between(0.2F, 1), thump(rng, 0.14F, rng.between(70, 150)), start)
        .add(rng.between(0.1F, 0.6F),
             hiss(rng, 0.06F).band_pass(rng.between(600, 1500), 0.9F).decay(0.06F), start)
        .add(0.35F, limb % 4 == 0 ? squelch(rng, 0.3F) : cloth(rng, 0.35F), start);
  }
  return scrabble.wrap(seconds).saturate(1.5F);
}

}  // namespace

std::vector<Recipe> crowd_recipes() {
  return {looped("crowd_roar", crowd_roar),
          looped("pile_scrabble", pile_scrabble),
          {"bodies_thud", 3, bodies_thud},
          {"body_thud", 5, body_thud},
          {"limb_severed", 4, limb_severed}};
}

}  // namespace zombs::generator::sounds
