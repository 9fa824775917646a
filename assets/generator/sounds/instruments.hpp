#pragma once

// The instruments. A note is counted in semitones from the D below the bass stave, and all is in D
// minor.

#include <array>

#include "assets/generator/sounds/sources.hpp"

namespace zombs::generator::sounds {

struct Note {
  int pitch;
  float beat;
};

/// The wife's tune, two bars of four beats. It ends a step short of the tonic.
inline constexpr std::array<Note, 6> wifes_tune{
    {{31, 0}, {27, 1}, {29, 2}, {31, 3}, {34, 4}, {26, 6}}};

float note_hz(int semitones);

/// A neglected piano: a note's strings are out of tune with each other, and beat.
Signal piano(Rng& rng, int note, float seconds);
/// Three bows to a note. They all slide to `bend` times their pitch by the end.
Signal strings(Rng& rng, std::initializer_list<int> notes, float seconds, float bend);
/// One tooth of a musical box's comb.
Signal tine(Rng& rng, float hz);
Signal drum(Rng& rng, float hz, float seconds);

}  // namespace zombs::generator::sounds
