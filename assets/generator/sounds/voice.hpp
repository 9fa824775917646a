#pragma once

#include <array>
#include <vector>

#include "assets/generator/sounds/sources.hpp"

namespace zombs::generator::sounds {

/// The three lowest resonances of a man's mouth and throat, in hertz.
using Vowel = std::array<float, 3>;

inline constexpr Vowel ah{730, 1100, 2450};
inline constexpr Vowel aa{690, 1680, 2420};
inline constexpr Vowel aw{570, 850, 2410};
inline constexpr Vowel eh{530, 1820, 2480};
inline constexpr Vowel ee{310, 2200, 2950};
inline constexpr Vowel er{480, 1330, 1700};
inline constexpr Vowel oo{320, 860, 2250};
inline constexpr Vowel uh{620, 1200, 2400};

/// One breath's worth of voice.
struct Utterance {
  float seconds;
  Curve pitch_hz;
  /// Also the effort: a louder voice is brighter.
  Curve loudness;
  /// The mouth glides through these at an even pace.
  std::vector<Vowel> vowels;
  /// The length of the throat, where a man's is 1.
  float throat = 1;
  /// From a clean tone at 0 to folds that flap irregularly, and skip beats, at 1.
  Curve rasp = 0.1F;
  /// From all voice at 0 to a whisper at 1.
  Curve breath = 0.15F;
  /// How much fluid in the throat chops up the sound, from 0 to 1.
  float gurgle = 0;
};

/// Pulses of the vocal folds, shaped by the moving resonances of the throat.
Signal utter(Rng& rng, const Utterance& cry);

}  // namespace zombs::generator::sounds
