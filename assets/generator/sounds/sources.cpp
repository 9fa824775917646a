#include "assets/generator/sounds/sources.hpp"

#include <algorithm>
#include <cmath>

namespace zombs::generator::sounds {

Rng::Rng(std::string_view name) {
  for (const char letter : name) state_ = (state_ ^ letter) * 0x100000001b3U + 1;
}

float Rng::between(float low, float high) {
  state_ = state_ * 6364136223846793005U + 1442695040888963407U;
  return low + (high - low) * static_cast<float>(state_ >> 40U) * 0x1p-24F;
}

float Rng::around(float value, float share) {
  return value * between(1 - share, 1 + share);
}

Signal hiss(Rng& rng, float seconds) {
  Signal signal(seconds);
  for (float& sample : signal.samples) sample = rng.between(-1, 1);
  return signal;
}

Signal wander(Rng& rng, float seconds, float turns_per_second) {
  Signal signal(seconds);
  float from = rng.between(0, 1);
  float to = rng.between(0, 1);
  float share = 0;
  for (float& sample : signal.samples) {
    sample = from + (to - from) * share * share * (3 - 2 * share);
    share += turns_per_second / rate_hz;
    if (share < 1) continue;
    share = 0;
    from = to;
    to = rng.between(0, 1);
  }
  return signal;
}

Signal sine(float seconds, const Curve& hz) {
  Signal signal(seconds);
  double phase = 0;
  for (std::size_t i = 0; i < signal.samples.size(); ++i) {
    signal.samples[i] = std::sin(tau * static_cast<float>(phase));
    phase += hz.at(signal.progress(i)) / double{rate_hz};
    if (phase >= 1) phase -= 1;
  }
  return signal;
}

Signal saw(Rng& rng, float seconds, const Curve& hz, float waver) {
  Signal signal = wander(rng, seconds, 9);
  double phase = rng.between(0, 1);
  for (std::size_t i = 0; i < signal.samples.size(); ++i) {
    const double stray = 1 + waver * (2 * signal.samples[i] - 1);
    const double step = hz.at(signal.progress(i)) * stray / rate_hz;
    // Rounding off the samples on both sides of the jump keeps it from aliasing.
    const double after = std::max(0.0, 1 - phase / step);
    const double before = std::max(0.0, 1 - (1 - phase) / step);
    signal.samples[i] = static_cast<float>(2 * phase - 1 + after * after - before * before);
    phase += step;
    if (phase >= 1) phase -= 1;
  }
  return signal;
}

Signal crackle(Rng& rng, float seconds, const Curve& clicks_per_second) {
  Signal signal(seconds);
  for (std::size_t i = 0; i < signal.samples.size(); ++i) {
    if (rng.between(0, rate_hz) >= clicks_per_second.at(signal.progress(i))) continue;
    const float size = rng.between(-1, 1);
    signal.samples[i] = size * size * size;
  }
  return signal;
}

Signal friction(Rng& rng, float seconds, const Curve& slips_per_second) {
  const Signal grip = wander(rng, seconds, 14);
  Signal signal(seconds);
  float strain = 0;
  for (std::size_t i = 0; i + 1 < signal.samples.size(); ++i) {
    const float step = slips_per_second.at(signal.progress(i)) / rate_hz;
    strain += step;
    const float limit = 0.88F + 0.24F * grip.samples[i];
    if (strain < limit) continue;
    // A slip falls between two samples. Rounding its time would make a high squeal gritty.
    const float early = std::min((strain - limit) / step, 1.0F);
    const float size = rng.around(0.4F + grip.samples[i], 0.25F);
    signal.samples[i] += size * early;
    signal.samples[i + 1] += size * (1 - early);
    strain += rng.between(-0.025F, 0.025F) - limit;
  }
  return signal;
}

Signal bubbles(Rng& rng, float seconds, int count, float low_hz, float high_hz) {
  Signal signal(seconds);
  for (int i = 0; i < count; ++i) {
    const float hz = low_hz * std::pow(high_hz / low_hz, rng.between(0, 1));
    const float life = rng.between(10, 24) / hz;
    const float level = rng.between(0.1F, 1);
    signal.add(level * level, sine(life, {{0, hz}, {1, hz * 1.7F}}).decay(life, 0.0004F),
               rng.between(0, seconds));
  }
  return signal;
}

Signal thump(Rng& rng, float seconds, float hz) {
  return Signal()
      .add(1, sine(seconds, {{0, hz * 1.9F}, {0.12F, hz}, {1, hz * 0.7F}}))
      .add(0.9F, hiss(rng, seconds).low_pass(hz * 4).low_pass(hz * 7))
      .decay(seconds, 0.003F);
}

Signal ring(Rng& rng, const Resonator& body, Signal force) {
  force.pad(body.ring_seconds);
  Signal signal;
  signal.samples.resize(force.samples.size());
  for (int mode = 0; mode < body.modes; ++mode) {
    const float rank = (mode + rng.between(0, 0.8F)) / body.modes;
    const float ratio = std::pow(body.highest_hz / body.lowest_hz, rank);
    const double angle = tau * body.lowest_hz * ratio / rate_hz;
    const double life = rng.between(0.6F, 1) * body.ring_seconds / std::sqrt(ratio);
    const double radius = std::pow(0.001, 1 / (life * rate_hz));
    const double feedback = 2 * radius * std::cos(angle);
    const double gain = std::sin(angle) * rng.between(0.3F, 1) * (mode % 2 == 0 ? 1 : -1);
    double last = 0;
    double before_last = 0;
    for (std::size_t i = 0; i < force.samples.size(); ++i) {
      const double next = gain * force.samples[i] - radius * radius * before_last + feedback * last;
      before_last = last;
      last = next;
      signal.samples[i] += static_cast<float>(next);
    }
  }
  return signal;
}

Signal strike(Rng& rng, const Resonator& body, float contact_ms) {
  const float contact = contact_ms / 1000;
  Signal force = sine(contact, 0.5F / contact);
  // A real thing has thousands of modes. Noise stands in for the rest, or it would be a chime.
  const float brightest = std::min(3 / contact, 14000.0F);
  Signal clatter = hiss(rng, body.ring_seconds).decay(body.ring_seconds * 0.6F, contact);
  clatter.high_pass(body.lowest_hz).low_pass({{0, brightest}, {0.5F, brightest / 4}});
  return Signal().add(1, ring(rng, body, force)).add(0.6F, clatter);
}

Signal rattle(Rng& rng, const Resonator& body, float seconds, int count) {
  Signal force;
  for (int i = 0; i < count; ++i) {
    const float progress = i == 0 ? 0 : (i + rng.between(-0.45F, 0.45F)) / count;
    force.add(rng.between(0.5F, 1) * (1 - 0.85F * progress),
              hiss(rng, 0.014F).decay(0.014F, 0.0001F), progress * seconds);
  }
  return Signal()
      .add(1, ring(rng, body, force))
      .add(0.5F, force.high_pass(body.lowest_hz).low_pass(body.highest_hz));
}

}  // namespace zombs::generator::sounds
