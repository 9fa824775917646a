#pragma once

// A crowd's sounds. Hundreds cannot each have a voice, so a few loops stand for them.

#include <vector>

#include "actors/io/audio_mixer/acoustics.hpp"
#include "actors/io/audio_mixer/cues.hpp"

namespace zombs::audio_mixer {

/// Appends the roar of the hunters round the listener, and the scrabbling of those that climb each
/// other. The more there are, the louder they are.
void add_crowd_loops(const WorldSnapshot& world, const Listener& listener, const Rules& rules,
                     std::vector<CueRequest>& cues);

/// Notices when so many bodies land together that they make one sound.
class MassLanding {
public:
  /// Counts one that has landed. Returns whether that sound should begin now.
  bool add(Ticks now);

private:
  Ticks since_ = 0;
  int bodies_ = 0;
};

}  // namespace zombs::audio_mixer
