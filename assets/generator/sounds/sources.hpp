#pragma once

#include <cstdint>
#include <string_view>

#include "assets/generator/sounds/signal.hpp"

namespace zombs::generator::sounds {

/// A random number generator, seeded by a file's name, so that a new recipe changes no other sound.
class Rng {
public:
  explicit Rng(std::string_view name);

  float between(float low, float high);
  /// `value`, give or take that share of it.
  float around(float value, float share = 0.12F);

private:
  std::uint64_t state_ = 0;
};

Signal hiss(Rng& rng, float seconds);
/// A smooth random line between 0 and 1, for `Signal::modulate`.
Signal wander(Rng& rng, float seconds, float turns_per_second);
Signal sine(float seconds, const Curve& hz);
/// Every harmonic, as from a bowed string. The pitch strays by the share `waver`.
Signal saw(Rng& rng, float seconds, const Curve& hz, float waver);

/// Scattered clicks, mostly faint: grit, cloth, sparks, splintering.
Signal crackle(Rng& rng, float seconds, const Curve& clicks_per_second);
/// The nearly regular jerks of two surfaces that stick and slip. Rung through a body, they creak.
Signal friction(Rng& rng, float seconds, const Curve& slips_per_second);
/// Bubbles, each of which rises in pitch as it dies. They make a sound wet.
Signal bubbles(Rng& rng, float seconds, int count, float low_hz, float high_hz);
/// The dull, falling note of something heavy and soft.
Signal thump(Rng& rng, float seconds, float hz);

/// A solid object, described by the frequencies at which it rings.
struct Resonator {
  float lowest_hz;
  float highest_hz;
  int modes;
  /// How long the lowest mode lasts. Higher ones die sooner.
  float ring_seconds;
};

/// The sound of `body` when `force` acts on it.
Signal ring(Rng& rng, const Resonator& body, Signal force);
/// One blow. The longer the contact, the duller the sound: 0.1 ms is steel and 5 ms a fist.
Signal strike(Rng& rng, const Resonator& body, float contact_ms);
/// A loose part that bounces `count` times, ever more softly.
Signal rattle(Rng& rng, const Resonator& body, float seconds, int count);

}  // namespace zombs::generator::sounds
