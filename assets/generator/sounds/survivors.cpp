#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

struct Timbre {
  float pitch_hz;
  float throat;
};

constexpr Timbre woman{310, 0.85F};
constexpr Timbre man{165, 1};

/// Crying behind a hand: a thin note, catches of the breath, and a sniff. It is clean and soft,
/// where the dead are neither.
Signal whimper(Rng& rng, const Timbre& timbre) {
  Signal sobs;
  float time = 0;
  float hz = rng.around(timbre.pitch_hz * 1.15F);
  float level = 1;
  for (const float length : {rng.between(0.4F, 0.7F), 0.14F, 0.13F, rng.between(0.15F, 0.4F)}) {
    const Utterance sob{.seconds = length,
                        .pitch_hz = {{0, hz * 0.92F}, {0.3F, hz * 1.08F}, {1, hz * 0.82F}},
                        .loudness = {{0, 0}, {0.25F, 0.5F}, {0.7F, 0.35F}, {1, 0}},
                        .vowels = {oo, er, oo},
                        .throat = timbre.throat,
                        .breath = {{0, 0.8F}, {0.3F, 0.3F}, {1, 0.8F}}};
    sobs.add(level, utter(rng, sob).modulate(sine(length, 8), 0.15F).low_pass(1900), time);
    time += length + rng.around(0.07F, 0.4F);
    hz *= 0.95F;
    level *= 0.8F;
  }
  return sobs.add(0.2F, inhale(rng, 0.12F), time + 0.1F)
      .add(0.28F, inhale(rng, 0.25F), time + 0.27F);
}

/// Short, for the first line follows at once.
Signal gasp(Rng& rng, const Timbre& timbre) {
  const Utterance breath{.seconds = 0.3F,
                         .pitch_hz = {{0, timbre.pitch_hz}, {1, timbre.pitch_hz * 1.5F}},
                         .loudness = {{0, 0}, {0.25F, 1}, {0.8F, 0.8F}, {1, 0}},
                         .vowels = {uh, ah, aa},
                         .throat = timbre.throat,
                         .breath = 0.88F};
  return Signal().add(1, utter(rng, breath).low_pass(4000)).add(0.3F, cloth(rng, 0.5F), 0.1F);
}

}  // namespace

std::vector<Recipe> survivor_recipes() {
  return {{"woman_whimper", 4, [](Rng& rng) { return whimper(rng, woman); }},
          {"man_whimper", 3, [](Rng& rng) { return whimper(rng, man); }},
          {"woman_gasp", 1, [](Rng& rng) { return gasp(rng, woman); }},
          {"man_gasp", 1, [](Rng& rng) { return gasp(rng, man); }}};
}

}  // namespace zombs::generator::sounds
