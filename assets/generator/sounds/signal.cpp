#include "assets/generator/sounds/signal.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace zombs::generator::sounds {
namespace {

constexpr float flat_sharpness = 0.707F;

struct FilterOutputs {
  float low;
  float band;
  float high;
};

/// A state-variable filter with trapezoidal integrators, which stays stable however fast it sweeps.
void filter(Signal& signal, const Curve& hz, float sharpness, float FilterOutputs::* output) {
  constexpr std::size_t retune_every = 16;
  const float damping = 1 / sharpness;
  float tuning = 0;
  float band_state = 0;
  float low_state = 0;
  for (std::size_t i = 0; i < signal.samples.size(); ++i) {
    if (i % retune_every == 0) tuning = std::tan(tau / 2 * hz.at(signal.progress(i)) / rate_hz);
    const float high = (signal.samples[i] - (damping + tuning) * band_state - low_state) /
                       (1 + tuning * (damping + tuning));
    const float band = tuning * high + band_state;
    const float low = tuning * band + low_state;
    band_state = band + tuning * high;
    low_state = low + tuning * band;
    signal.samples[i] = FilterOutputs{low, band * damping, high}.*output;
  }
}

/// One path of an echo around a room. It loses its treble first, as sound does in air.
class EchoPath {
public:
  EchoPath(std::size_t length, float decay_seconds)
      : delayed_(length), gain_(std::pow(0.001F, length / rate_hz / decay_seconds)) {}

  float arrive() {
    dulled_ += 0.6F * (delayed_[cursor_] * gain_ - dulled_);
    return dulled_;
  }

  void depart(float sample) {
    delayed_[cursor_] = sample;
    if (++cursor_ == delayed_.size()) cursor_ = 0;
  }

private:
  std::vector<float> delayed_;
  std::size_t cursor_ = 0;
  float gain_;
  float dulled_ = 0;
};

}  // namespace

std::size_t samples_in(float seconds) {
  return static_cast<std::size_t>(std::lround(seconds * rate_hz));
}

float Curve::at(float progress) const {
  const Point* before = &points_.front();
  if (progress <= before->progress) return before->value;
  for (const Point& after : points_) {
    if (progress < after.progress) {
      const float share = (progress - before->progress) / (after.progress - before->progress);
      return before->value + share * (after.value - before->value);
    }
    before = &after;
  }
  return before->value;
}

float Signal::progress(std::size_t sample) const {
  return static_cast<float>(sample) / static_cast<float>(samples.size());
}

float Signal::peak() const {
  float highest = 1e-20F;
  for (const float sample : samples) highest = std::max(highest, std::abs(sample));
  return highest;
}

Signal& Signal::add(float level, const Signal& layer, float start_seconds) {
  const std::size_t start = samples_in(start_seconds);
  samples.resize(std::max(samples.size(), start + layer.samples.size()));
  const float gain = level / layer.peak();
  for (std::size_t i = 0; i < layer.samples.size(); ++i) {
    samples[start + i] += gain * layer.samples[i];
  }
  return *this;
}

Signal& Signal::normalise(float level) {
  const float gain = level / peak();
  for (float& sample : samples) sample *= gain;
  return *this;
}

Signal& Signal::pad(float seconds) {
  samples.resize(samples.size() + samples_in(seconds));
  return *this;
}

Signal& Signal::wrap(float seconds) {
  const std::size_t length = samples_in(seconds);
  for (std::size_t i = length; i < samples.size(); ++i) samples[i % length] += samples[i];
  samples.resize(length);
  return *this;
}

Signal& Signal::splice(float seconds) {
  const std::size_t length = samples_in(seconds);
  const std::size_t overlap = samples.size() - length;
  for (std::size_t i = 0; i < overlap; ++i) {
    const float angle = tau / 4 * static_cast<float>(i) / static_cast<float>(overlap);
    samples[i] = std::sin(angle) * samples[i] + std::cos(angle) * samples[length + i];
  }
  samples.resize(length);
  return *this;
}

Signal& Signal::trim() {
  const float inaudible = peak() * 0.001F;
  while (!samples.empty() && std::abs(samples.back()) < inaudible) samples.pop_back();
  const float fade_in = 0.0003F * rate_hz / samples.size();
  const float fade_out = 0.01F * rate_hz / samples.size();
  shape({{0, 0}, {fade_in, 1}, {1 - fade_out, 1}, {1, 0}});
  return *this;
}

Signal& Signal::shape(const Curve& loudness) {
  for (std::size_t i = 0; i < samples.size(); ++i) samples[i] *= loudness.at(progress(i));
  return *this;
}

Signal& Signal::decay(float seconds, float attack_seconds) {
  const float fall = std::pow(0.001F, 1 / (seconds * rate_hz));
  const float attack = attack_seconds * rate_hz;
  float level = 1;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i] *= i < attack ? i / attack : (level *= fall);
  }
  return *this;
}

Signal& Signal::modulate(const Signal& control, float depth) {
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i] *= 1 - depth + depth * control.samples[i % control.samples.size()];
  }
  return *this;
}

Signal& Signal::saturate(float drive) {
  for (float& sample : normalise(drive).samples) sample = std::tanh(sample);
  return *this;
}

Signal& Signal::low_pass(const Curve& cutoff_hz) {
  filter(*this, cutoff_hz, flat_sharpness, &FilterOutputs::low);
  return *this;
}

Signal& Signal::high_pass(const Curve& cutoff_hz) {
  filter(*this, cutoff_hz, flat_sharpness, &FilterOutputs::high);
  return *this;
}

Signal& Signal::band_pass(const Curve& centre_hz, float sharpness) {
  filter(*this, centre_hz, sharpness, &FilterOutputs::band);
  return *this;
}

Signal& Signal::hall(float seconds, float wet) {
  // A feedback delay network. The lengths are primes, so that no two paths ring together.
  constexpr std::array lengths{601, 887, 1153, 1511, 1867, 2273, 2699, 3203, 3727, 4391};
  std::vector<EchoPath> paths;
  paths.reserve(lengths.size());
  for (const int length : lengths) paths.emplace_back(length, seconds);

  Signal echoes = pad(seconds);
  std::array<float, lengths.size()> arrived{};
  for (float& sample : echoes.samples) {
    float sum = 0;
    for (std::size_t i = 0; i < paths.size(); ++i) sum += arrived[i] = paths[i].arrive();
    // A Householder reflection spreads each echo over every path, and loses no energy.
    const float shared = sample - 2 * sum / paths.size();
    for (std::size_t i = 0; i < paths.size(); ++i) {
      paths[i].depart(arrived[(i + 1) % paths.size()] + shared);
    }
    sample = arrived[0] - arrived[1] + arrived[4] - arrived[5] + arrived[8] - arrived[9];
  }
  return normalise(1 - wet).add(wet, echoes);
}

}  // namespace zombs::generator::sounds
