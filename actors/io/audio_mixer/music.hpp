#pragma once

#include <vector>

#include "actors/io/audio_mixer/acoustics.hpp"

namespace zombs {

/// Appends the layers of the score that should sound now. They are loops, so they fade.
void add_music(const WorldSnapshot& world, const Rules& rules, std::vector<Emission>& cues);

}  // namespace zombs
