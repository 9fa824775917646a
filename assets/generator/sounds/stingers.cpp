#include "assets/generator/sounds/instruments.hpp"
#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

Signal objective_sting(Rng& rng) {
  return Signal()
      .add(0.8F, piano(rng, 0, 3))
      .add(0.6F, piano(rng, 19, 2.6F), 0.02F)
      .add(0.55F, piano(rng, 27, 2.6F), 0.34F)
      .add(0.2F, strings(rng, {12, 26}, 2.2F, 1).low_pass(1300).shape({{0, 0}, {0.4F, 1}, {1, 0}}))
      .hall(2.2F, 0.4F);
}

/// Relief, but no triumph: a major chord that gives way to an open fifth.
Signal win_sting(Rng& rng) {
  const Curve bowing{{0, 0}, {0.35F, 1}, {0.6F, 0.8F}, {1, 0}};
  return Signal()
      .add(0.5F, strings(rng, {-4, 8, 15, 24}, 2.6F, 1).low_pass(1400).shape(bowing))
      .add(0.6F, strings(rng, {0, 7, 19, 26}, 3.6F, 1).low_pass(1800).shape(bowing), 1.5F)
      .add(0.6F, piano(rng, 8, 3))
      .add(0.45F, piano(rng, 27, 2.5F), 0.6F)
      .add(0.45F, piano(rng, 29, 2.5F), 1.2F)
      .add(0.5F, piano(rng, 31, 4), 1.9F)
      .add(0.7F, piano(rng, 0, 4), 1.9F)
      .hall(2.6F, 0.45F);
}

/// A blow, and clusters of semitones that sink.
Signal lose_sting(Rng& rng) {
  const Curve sinking{{0, 0}, {0.04F, 1}, {0.5F, 0.6F}, {1, 0}};
  return Signal()
      .add(1, thump(rng, 1.6F, 44))
      .add(0.6F, strike(rng, steel_girder, 1))
      .add(0.6F, piano(rng, -5, 4))
      .add(0.6F, piano(rng, 1, 4))
      .add(0.6F, strings(rng, {0, 1, 6}, 3.4F, 0.8F).low_pass({{0, 2200}, {1, 200}}).shape(sinking))
      .add(0.25F, strings(rng, {41, 42, 43}, 2.6F, 0.7F).low_pass(4500).shape(sinking))
      .saturate(1.5F)
      .hall(2.6F, 0.45F);
}

/// A siren winds up some streets away, and a crowd of throats answers it.
Signal wave_siren(Rng& rng) {
  return Signal()
      .add(0.7F, siren(rng, 4.5F))
      .add(1, mob(rng), 1.7F)
      .add(0.6F, thump(rng, 1.2F, 46))
      .low_pass(1700)
      .hall(2.8F, 0.6F);
}

/// Room to breathe: a bare fifth, and a note that falls to rest on it.
Signal wave_sting(Rng& rng) {
  const Curve bowing{{0, 0}, {0.3F, 1}, {1, 0}};
  return Signal()
      .add(0.35F, strings(rng, {0, 7, 12}, 2.6F, 1).low_pass(1100).shape(bowing))
      .add(0.6F, piano(rng, 31, 2))
      .add(0.6F, piano(rng, 24, 3), 0.4F)
      .add(0.6F, piano(rng, 0, 3), 0.4F)
      .hall(2.2F, 0.4F);
}

/// Bows scrape upwards, and stop dead.
Signal awareness_sting(Rng& rng) {
  constexpr float seconds = 0.9F;
  const int note = static_cast<int>(rng.between(34, 40));
  const Curve swell{{0, 0}, {0.6F, 0.3F}, {0.96F, 1}, {1, 0}};
  return Signal()
      .add(0.7F, strings(rng, {note, note + 1, note + 6}, seconds, 1.12F)
                     .modulate(wander(rng, seconds, 26), 0.6F)
                     .low_pass(5000)
                     .shape(swell))
      .add(1, drum(rng, 49, 0.9F), seconds - 0.03F)
      .hall(1.8F, 0.35F);
}

/// Every zombie on the floor roars.
Signal frenzy_sting(Rng& rng) {
  return Signal()
      .add(0.9F, drum(rng, 41, 1.4F))
      .add(0.5F, strings(rng, {37, 38, 43, 44}, 2.8F, 1.3F)
                     .low_pass(5000)
                     .shape({{0, 0}, {0.03F, 1}, {0.6F, 0.6F}, {1, 0}}))
      .add(1, mob(rng).low_pass(2600), 0.1F)
      .hall(2.6F, 0.5F);
}

/// A warm chord, low enough to lie under the objective's sting, which comes with it.
Signal checkpoint_sting(Rng& rng) {
  return Signal()
      .add(0.5F, strings(rng, {3, 10, 19}, 3, 1).low_pass(700).shape({{0, 0}, {0.4F, 1}, {1, 0}}))
      .add(0.5F, tine(rng, note_hz(39)), 0.9F)
      .add(0.4F, tine(rng, note_hz(46)), 1.25F)
      .hall(2.4F, 0.45F);
}

/// A fire door booms shut in a stairwell, and the new floor answers.
Signal floor_sting(Rng& rng) {
  return Signal()
      .add(1, drum(rng, 39, 1.8F))
      .add(0.8F, strike(rng, steel_girder, 1.2F))
      .add(0.5F, piano(rng, 0, 5), 0.02F)
      .add(0.35F,
           strings(rng, {0, 12, 13}, 4.5F, 0.97F).low_pass(600).shape({{0, 0}, {0.45F, 1}, {1, 0}}),
           0.5F)
      .hall(3.2F, 0.55F);
}

Signal keepsake_tune(Rng& rng) {
  Signal tune;
  for (const auto [pitch, beat] : wifes_tune) {
    tune.add(rng.around(1), tine(rng, note_hz(pitch + 12)), beat * 0.48F);
  }
  const Curve bowing{{0, 0}, {0.5F, 1}, {1, 0}};
  return tune.add(0.4F, strings(rng, {12, 19}, 4.5F, 1).low_pass(700).shape(bowing))
      .hall(2.6F, 0.4F);
}

/// Somebody else is alive: the first major chord in a long time.
Signal survivor_sting(Rng& rng) {
  const Curve bowing{{0, 0}, {0.3F, 1}, {1, 0}};
  return Signal()
      .add(0.6F, strings(rng, {8, 15, 24}, 3.2F, 1).low_pass(900).shape(bowing))
      .add(0.6F, piano(rng, 8, 3))
      .add(0.5F, piano(rng, 24, 2.5F), 0.25F)
      .hall(2.2F, 0.4F);
}

}  // namespace

std::vector<Recipe> stinger_recipes() {
  return {{"objective_sting", 1, objective_sting}, {"win_sting", 1, win_sting},
          {"lose_sting", 1, lose_sting},           {"wave_siren", 1, wave_siren},
          {"wave_sting", 1, wave_sting},           {"awareness_sting", 3, awareness_sting},
          {"frenzy_sting", 1, frenzy_sting},       {"checkpoint_sting", 1, checkpoint_sting},
          {"floor_sting", 1, floor_sting},         {"keepsake_tune", 1, keepsake_tune},
          {"survivor_sting", 1, survivor_sting}};
}

}  // namespace zombs::generator::sounds
