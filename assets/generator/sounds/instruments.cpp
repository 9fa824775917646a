#include "assets/generator/sounds/instruments.hpp"

#include <cmath>

namespace zombs::generator::sounds {

float note_hz(int semitones) {
  return 73.42F * std::exp2(semitones / 12.0F);
}

Signal piano(Rng& rng, int note, float seconds) {
  Signal strings;
  for (int partial = 1; partial <= 10; ++partial) {
    // A stiff string's overtones run sharp.
    const float hz = note_hz(note) * partial * std::sqrt(1 + 0.0005F * partial * partial);
    const float life = seconds / std::sqrt(static_cast<float>(partial));
    for (const float tuning : {0.998F, 1.0025F}) {
      strings.add(rng.around(1, 0.5F) / partial, sine(life, hz * tuning).decay(life, 0.003F));
    }
  }
  return strings.add(0.5F, strike(rng, {90, 1800, 16, 0.15F}, 1.5F));
}

Signal strings(Rng& rng, std::initializer_list<int> notes, float seconds, float bend) {
  Signal section;
  for (const int note : notes) {
    for (int bow = 0; bow < 3; ++bow) {
      const float hz = rng.around(note_hz(note), 0.004F);
      section.add(1, saw(rng, seconds, {{0.25F, hz}, {1, hz * bend}}, 0.005F));
    }
  }
  return section.add(0.5F, hiss(rng, seconds).band_pass(2500, 1)).high_pass(60);
}

Signal tine(Rng& rng, float hz) {
  // The overtones of a bar that is clamped at one end.
  return Signal()
      .add(1, sine(2, hz).decay(2))
      .add(0.1F, sine(1, hz * 2).decay(1))
      .add(0.25F, sine(0.35F, hz * 6.27F).decay(0.35F))
      .add(0.12F, strike(rng, {500, 5000, 8, 0.04F}, 0.15F));
}

Signal drum(Rng& rng, float hz, float seconds) {
  return Signal()
      .add(1, thump(rng, seconds, hz))
      .add(0.6F, strike(rng, {hz * 1.6F, hz * 16, 12, seconds * 0.6F}, 1.2F))
      .saturate(1.8F);
}

}  // namespace zombs::generator::sounds
