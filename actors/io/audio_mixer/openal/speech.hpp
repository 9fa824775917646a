#pragma once

#include "actors/io/audio_mixer/line_queue.hpp"
#include "assets/loaders/sound.hpp"

namespace zombs::audio_mixer {

/// Text to speech, by flite. It takes about a twentieth of the time that the speech lasts, and any
/// thread may call it. All voices come out equally loud.
assets::Sound synthesise(const Utterance& utterance);

}  // namespace zombs::audio_mixer
