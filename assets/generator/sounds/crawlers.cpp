#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

constexpr Resonator nail_on_tile{1400, 8500, 12, 0.025F};

/// The dry clicking of a throat that opens and shuts.
Signal chitter(Rng& rng, float seconds, const Curve& clicks_per_second) {
  return ring(rng, {800, 4200, 7, 0.018F}, friction(rng, seconds, clicks_per_second));
}

/// A small, tight throat whose two folds no longer agree on the pitch.
Signal squeal(Rng& rng, float seconds, const Curve& pitch_hz, const Curve& loudness) {
  const Utterance cry{.seconds = seconds,
                      .pitch_hz = pitch_hz,
                      .loudness = loudness,
                      .vowels = {eh, ee, aa, eh},
                      .throat = 0.66F,
                      .rasp = {{0, 0.7F}, {0.25F, 0.25F}, {1, 0.8F}},
                      .breath = 0.35F,
                      .gurgle = 0.3F};
  return Signal()
      .add(1, utter(rng, cry))
      .add(0.7F, utter(rng, cry))
      .modulate(saw(rng, seconds, 85, 0.3F).low_pass(250), 0.3F)
      .saturate(2.5F)
      .high_pass(450)
      .low_pass(9000);
}

/// Four limbs come down unevenly: each a soft palm, then its nails.
Signal crawler_step(Rng& rng) {
  Signal limbs;
  for (const float beat : {0.0F, 0.05F, 0.125F, 0.17F}) {
    const float start = beat + rng.between(0, 0.018F);
    limbs.add(rng.around(0.35F, 0.3F), thump(rng, 0.05F, rng.around(190)), start)
        .add(rng.around(0.8F, 0.3F), rattle(rng, nail_on_tile, 0.022F, 3), start + 0.004F);
  }
  return limbs.add(0.12F, cloth(rng, 0.24F));
}

Signal crawler_hiss(Rng& rng) {
  const float seconds = rng.between(0.8F, 1.3F);
  const Curve breath{{0, 0}, {0.1F, 0.8F}, {rng.between(0.25F, 0.5F), 1}, {0.8F, 0.4F}, {1, 0}};
  const Utterance throat{.seconds = seconds,
                         .pitch_hz = {{0, 70}, {1, 35}},
                         .loudness = breath,
                         .vowels = {eh, aa, ee},
                         .throat = rng.around(0.72F, 0.08F),
                         .rasp = 0.9F,
                         .breath = 0.93F,
                         .gurgle = 0.45F};
  const Curve teeth{{0, 3800}, {0.4F, rng.around(6000)}, {1, 4400}};
  return Signal()
      .add(1, utter(rng, throat).high_pass(900))
      .add(0.6F, hiss(rng, seconds).band_pass(teeth, 3).low_pass(9000).shape(breath))
      .add(0.55F, chitter(rng, rng.around(0.45F), {{0, 34}, {1, 11}}), seconds * 0.8F);
}

Signal crawler_screech(Rng& rng) {
  const float hz = rng.between(850, 1150);
  return Signal()
      .add(0.4F, chitter(rng, 0.1F, 60))
      .add(1,
           squeal(rng, rng.around(0.62F),
                  {{0, hz * 0.55F}, {0.15F, hz}, {0.6F, hz * 1.25F}, {1, hz * 0.7F}},
                  {{0, 0}, {0.06F, 1}, {0.7F, 0.9F}, {1, 0}}),
           0.03F);
}

Signal crawler_pain(Rng& rng) {
  const float hz = rng.between(800, 1100);
  return squeal(rng, rng.around(0.22F), {{0, hz}, {0.2F, hz * 1.4F}, {1, hz * 0.6F}},
                {{0, 0}, {0.06F, 1}, {0.5F, 0.7F}, {1, 0}});
}

/// The squeal sinks into clicks, and the limbs drum on for a moment.
Signal crawler_death(Rng& rng) {
  const float hz = rng.between(1000, 1300);
  return Signal()
      .add(1, squeal(rng, 0.8F, {{0, hz}, {0.08F, hz * 1.25F}, {0.5F, hz * 0.45F}, {1, 120}},
                     {{0, 0}, {0.03F, 1}, {0.45F, 0.6F}, {1, 0}}))
      .add(0.8F, thump(rng, 0.25F, 95), 0.4F)
      .add(0.4F, squelch(rng, 0.3F), 0.41F)
      .add(0.5F, rattle(rng, nail_on_tile, 0.7F, 12), 0.55F)
      .add(0.35F, chitter(rng, 0.8F, {{0, 45}, {1, 5}}).shape({{0, 1}, {1, 0.3F}}), 0.7F);
}

}  // namespace

std::vector<Recipe> crawler_recipes() {
  return {{"crawler_step", 5, crawler_step},
          {"crawler_hiss", 4, crawler_hiss},
          {"crawler_screech", 3, crawler_screech},
          {"crawler_pain", 3, crawler_pain},
          {"crawler_death", 2, crawler_death}};
}

}  // namespace zombs::generator::sounds
