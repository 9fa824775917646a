#include "assets/generator/sounds/layers.hpp"

namespace zombs::generator::sounds {

Signal cloth(Rng& rng, float seconds) {
  return Signal()
      .add(1, crackle(rng, seconds, 2500).band_pass(2600, 0.7F))
      .add(0.5F, hiss(rng, seconds).band_pass(900, 0.6F))
      .low_pass(6000)
      .modulate(wander(rng, seconds, 22), 0.8F)
      .shape({{0, 0}, {0.3F, 1}, {0.6F, 0.5F}, {1, 0}});
}

Signal squelch(Rng& rng, float seconds) {
  const Curve suck{{0, rng.around(2400)}, {0.3F, rng.around(800)}, {1, rng.around(1700)}};
  return Signal()
      .add(1, crackle(rng, seconds, {{0, 3000}, {1, 150}}).band_pass(suck, 3))
      .add(0.4F, bubbles(rng, seconds, 22, 500, 3800))
      .shape({{0, 1}, {0.3F, 0.6F}, {1, 0}});
}

Signal collapse(Rng& rng) {
  const float trunk = rng.around(0.26F);
  return Signal()
      .add(0.15F, cloth(rng, 0.6F))
      .add(0.5F, thump(rng, 0.2F, 105), 0.05F)
      .add(1, thump(rng, 0.45F, 62), trunk)
      .add(0.4F, hiss(rng, 0.14F).band_pass(650, 0.8F).decay(0.14F), trunk)
      .add(0.3F, strike(rng, {220, 1900, 12, 0.07F}, 0.9F), trunk + rng.around(0.13F))
      .add(0.2F, thump(rng, 0.14F, 130), trunk + rng.around(0.24F));
}

Signal exhale(Rng& rng, float seconds) {
  return utter(rng, {.seconds = seconds,
                     .pitch_hz = {{0, 135}, {1, 95}},
                     .loudness = {{0, 0}, {0.12F, 1}, {0.5F, 0.55F}, {1, 0}},
                     .vowels = {ah, uh, aw},
                     .breath = {{0, 0.97F}, {0.15F, 0.88F}, {0.5F, 1}}})
      .low_pass(2100);
}

Signal inhale(Rng& rng, float seconds) {
  return utter(rng, {.seconds = seconds,
                     .pitch_hz = 200,
                     .loudness = {{0, 0}, {0.35F, 0.7F}, {0.8F, 1}, {1, 0}},
                     .vowels = {uh, eh, eh},
                     .throat = 0.92F,
                     .breath = 1})
      .high_pass(500)
      .low_pass(3000);
}

Signal rotten(Rng& rng, const Utterance& cry, float growl, float drive) {
  Utterance false_folds = cry;
  false_folds.pitch_hz = {{0, rng.around(48)}, {0.4F, rng.around(62)}, {1, rng.around(34)}};
  false_folds.throat *= 1.22F;
  false_folds.rasp = 0.9F;
  false_folds.gurgle = 0.8F;
  const int bubble_count = static_cast<int>(cry.seconds * 35);
  return Signal()
      .add(1, utter(rng, cry))
      .add(growl, utter(rng, false_folds))
      .add(0.13F, bubbles(rng, cry.seconds, bubble_count, 280, 1500).shape(cry.loudness))
      .saturate(drive)
      .low_pass(7500);
}

Signal wheeze(Rng& rng, float seconds) {
  return utter(rng, {.seconds = seconds,
                     .pitch_hz = {{0, 24}, {1, 46}},
                     .loudness = {{0, 0}, {0.7F, 1}, {1, 0}},
                     .vowels = {aw, ah, eh},
                     .rasp = 0.9F,
                     .breath = 0.7F,
                     .gurgle = 0.7F});
}

Signal mob(Rng& rng) {
  Signal crowd;
  for (int throat = 0; throat < 12; ++throat) {
    const float hz = rng.between(75, 240);
    const Utterance roar{.seconds = rng.between(1.6F, 2.4F),
                         .pitch_hz = {{0, hz * 0.7F}, {0.35F, hz * 1.2F}, {1, hz * 0.6F}},
                         .loudness = {{0, 0}, {0.3F, 1}, {0.6F, 0.8F}, {1, 0}},
                         .vowels = {aw, ah, aa, uh},
                         .throat = rng.between(1, 1.3F),
                         .rasp = 0.8F,
                         .breath = 0.4F};
    crowd.add(1, utter(rng, roar), rng.between(0, 1.1F));
  }
  return crowd.saturate(2);
}

}  // namespace zombs::generator::sounds
