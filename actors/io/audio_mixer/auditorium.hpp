#pragma once

#include "actors/io/audio_mixer/acoustics.hpp"
#include "actors/io/audio_mixer/al_object.hpp"

namespace zombs {

/// OpenAL's listener, and the room round it. Needs an open AudioDevice.
class Auditorium {
public:
  Auditorium();

  /// Turns the listener as the ears are turned, and fits the reverb to the room.
  void update(const Acoustics& acoustics);

  /// Sends a source to the listener and to the reverb. `muffling` goes from 0 to 1.
  void route(const AlSource& source, const Reception& reception, float muffling) const;

private:
  AlEffect reverb_;
  AlEffectSlot reverb_slot_;
  AlFilter filter_;
  float reverb_seconds_ = 0;
};

}  // namespace zombs
