#pragma once

#include "messages/codec/fields.hpp"

namespace zombs {

/// How loud the player wants each kind of sound, in percent.
struct Loudness {
  int overall = 100;
  int effects = 100;
  int ambience = 100;
  int music = 100;
  int speech = 100;
  ZOMBS_FIELDS(overall, effects, ambience, music, speech)
  ZOMBS_OPTIONAL(overall, effects, ambience, music, speech)

  bool operator==(const Loudness&) const = default;

  /// Of one of the kinds. It is squared, so that equal steps sound about equal.
  float gain_of(int Loudness::* kind) const {
    const float share = static_cast<float>(overall * this->*kind) / (100 * 100);
    return share * share;
  }
};

}  // namespace zombs
