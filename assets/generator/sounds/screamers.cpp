#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

constexpr float narrow_throat = 0.8F;

Signal keen(Rng& rng, float seconds, const Curve& pitch_hz, const Curve& loudness, float drive) {
  return rotten(rng,
                {.seconds = seconds,
                 .pitch_hz = pitch_hz,
                 .loudness = loudness,
                 .vowels = {eh, aa, aa, ah, eh},
                 .throat = narrow_throat,
                 .rasp = {{0, 0.6F}, {0.2F, 0.2F}, {0.7F, 0.35F}, {1, 0.9F}},
                 .breath = 0.3F,
                 .gurgle = 0.25F},
                0.12F, drive);
}

/// It seems to weep, which is how to know it from round a corner.
Signal screamer_sob(Rng& rng) {
  const float hz = rng.between(380, 470);
  const float wail = rng.between(0.7F, 1.2F);
  Signal sobs = keen(rng, wail, {{0, hz * 0.8F}, {0.25F, hz * 1.2F}, {1, hz * 0.85F}},
                     {{0, 0}, {0.3F, 0.6F}, {0.8F, 0.4F}, {1, 0}}, 1);
  float time = wail;
  for (const float level : {0.6F, 0.5F, 0.35F}) {
    const float top = hz * (0.65F + level / 2);
    sobs.add(level,
             keen(rng, 0.17F, {{0, top}, {1, top * 0.75F}}, {{0, 0}, {0.2F, 0.5F}, {1, 0}}, 1),
             time);
    time += rng.around(0.22F);
  }
  return sobs.add(0.2F, wheeze(rng, 0.45F).high_pass(700), time);
}

/// A whistling breath that climbs for as long as there is to stop it.
Signal screamer_breath(Rng& rng) {
  constexpr float seconds = 1.15F;
  const Curve filling{{0, 0}, {0.06F, 0.5F}, {0.9F, 1}, {1, 0}};
  const Utterance stridor{.seconds = seconds,
                          .pitch_hz = {{0, 260}, {0.5F, 520}, {1, rng.around(1050)}},
                          .loudness = filling,
                          .vowels = {aw, ah, eh, ee},
                          .throat = narrow_throat,
                          .rasp = 0.7F,
                          .breath = 0.72F,
                          .gurgle = 0.4F};
  return Signal()
      .add(1, utter(rng, stridor).high_pass(500))
      .add(0.5F, hiss(rng, seconds).band_pass({{0, 1300}, {1, 3600}}, 12).shape(filling))
      .saturate(1.8F);
}

/// Two pitches at once, a tritone apart.
Signal screamer_scream(Rng& rng) {
  constexpr float seconds = 2.6F;
  const Curve lungs{{0, 0}, {0.02F, 1}, {0.7F, 0.95F}, {0.9F, 0.5F}, {1, 0}};
  const float hz = rng.between(820, 980);
  Signal scream;
  for (const float top : {hz, hz * 1.41F}) {
    const Curve pitch{
        {0, top * 0.6F}, {0.06F, top}, {0.6F, top * 1.12F}, {0.85F, top}, {1, top / 2}};
    scream.add(hz / top, keen(rng, seconds, pitch, lungs, 4));
  }
  return scream.modulate(saw(rng, seconds, 75, 0.3F).low_pass(220), 0.3F).saturate(1.5F);
}

Signal screamer_yelp(Rng& rng) {
  const float hz = rng.between(520, 680);
  return keen(rng, rng.around(0.36F), {{0, hz}, {0.2F, hz * 1.4F}, {1, hz * 0.6F}},
              {{0, 0}, {0.06F, 1}, {0.5F, 0.7F}, {1, 0}}, 2.5F);
}

/// The scream that it was saving leaks away.
Signal screamer_death(Rng& rng) {
  const float hz = rng.between(700, 850);
  return Signal()
      .add(1, keen(rng, 1.1F, {{0, hz}, {0.1F, hz * 1.2F}, {0.5F, hz * 0.4F}, {1, 60}},
                   {{0, 0}, {0.03F, 1}, {0.35F, 0.5F}, {1, 0}}, 2))
      .add(0.2F, wheeze(rng, 0.8F), 0.9F);
}

}  // namespace

std::vector<Recipe> screamer_recipes() {
  return {{"screamer_sob", 4, screamer_sob},
          {"screamer_breath", 2, screamer_breath},
          {"screamer_scream", 2, screamer_scream},
          {"screamer_yelp", 3, screamer_yelp},
          {"screamer_death", 2, screamer_death}};
}

}  // namespace zombs::generator::sounds
