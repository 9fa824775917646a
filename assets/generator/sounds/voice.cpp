#include "assets/generator/sounds/voice.hpp"

#include <algorithm>
#include <cmath>

namespace zombs::generator::sounds {
namespace {

/// The slope of the air flow through the folds over one cycle: they open slowly and snap shut,
/// the more sharply the greater the effort.
float fold_pulse(float phase, float effort) {
  const float open_share = 0.68F - 0.25F * effort;
  if (phase >= open_share) return -std::exp((open_share - phase) * (25 + 150 * effort * effort));
  const float opening = phase / open_share;
  return opening * (2 - 3 * opening);
}

Signal vocal_folds(Rng& rng, const Utterance& cry) {
  const Signal drift = wander(rng, cry.seconds, 6);
  const Signal tremor = wander(rng, cry.seconds, 31);
  Signal air = hiss(rng, cry.seconds).high_pass(350).low_pass(6000);
  float phase = 0;
  float haste = 1;
  float strength = 1;
  bool is_offbeat = false;
  for (std::size_t i = 0; i < air.samples.size(); ++i) {
    const float progress = air.progress(i);
    const float rasp = cry.rasp.at(progress);
    const float stray =
        0.1F * (drift.samples[i] - 0.5F) + 0.14F * rasp * (tremor.samples[i] - 0.5F);
    phase += cry.pitch_hz.at(progress) * (1 + stray) * haste / rate_hz;
    if (phase >= 1) {
      // Strained folds weaken every second beat, which is heard as a growl an octave down.
      phase -= 1;
      is_offbeat = !is_offbeat;
      haste = rng.around(1, 0.008F + 0.16F * rasp * rasp);
      strength = rng.around(is_offbeat ? 1 - 0.7F * rasp : 1, 0.05F + 0.4F * rasp);
    }
    const float effort = cry.loudness.at(progress);
    const float breath = cry.breath.at(progress);
    const float pulse = (1 - breath) * strength * fold_pulse(phase, effort);
    // Air escapes in puffs while the folds are open. Steady noise would not fuse with the voice.
    const float puff = phase < 0.55F ? 1 : breath;
    air.samples[i] = effort * (pulse + 0.45F * breath * puff * air.samples[i]);
  }
  return air;
}

/// The pitch of a resonance over the cry. Those above the third hardly move, and are a tube's.
Curve formant_hz(Rng& rng, const Utterance& cry, std::size_t formant) {
  std::vector<Curve::Point> points;
  points.reserve(cry.vowels.size());
  for (const Vowel& vowel : cry.vowels) {
    const float hz = formant < vowel.size() ? vowel[formant] : 400 + 1000.0F * formant;
    points.push_back({points.size() / std::max(cry.vowels.size() - 1.0F, 1.0F),
                      rng.around(hz / cry.throat, 0.04F)});
  }
  return Curve(points);
}

}  // namespace

Signal utter(Rng& rng, const Utterance& cry) {
  struct Formant {
    float gain;
    float sharpness;
  };
  // Neighbours have opposite signs, or they would cancel in the valley between them.
  constexpr std::array<Formant, 7> formants{
      {{1, 6}, {-1.1F, 10}, {0.9F, 14}, {-0.7F, 14}, {0.35F, 12}, {-0.18F, 10}, {0.1F, 8}}};

  const Signal source = vocal_folds(rng, cry);
  Signal voice(cry.seconds);
  for (std::size_t index = 0; index < formants.size(); ++index) {
    const auto [gain, sharpness] = formants[index];
    Signal band = source;
    band.band_pass(formant_hz(rng, cry, index), sharpness);
    for (std::size_t i = 0; i < voice.samples.size(); ++i)
      voice.samples[i] += gain * band.samples[i];
  }
  return voice.modulate(wander(rng, cry.seconds, 42), cry.gurgle)
      .modulate(wander(rng, cry.seconds, 7), 0.3F);
}

}  // namespace zombs::generator::sounds
