#pragma once

#include <span>
#include <vector>

#include "actors/audio/acoustics.hpp"
#include "actors/audio/sound_bank.hpp"

namespace zombs {

/// OpenAL's side of the mixer: the listener, the reverb and a fixed number of voices. When they
/// run out, the least audible goes. Needs an open AudioDevice.
class Voices {
public:
  static constexpr std::size_t count = 128;

  explicit Voices(const AssetFolders& assets);

  /// Brings what is sounding up to date, then starts `cues`. A loop lasts while it is among them.
  void play(std::span<const Emission> cues, const WorldSnapshot& world, const Acoustics& acoustics);

private:
  struct Voice {
    AlSource source;
    bool is_busy = false;
    Emission emission;
    Reception reception;
    float muffling = 0;  ///< From 0 to 1. It follows `reception` gradually, as corners are turned.
  };

  void place_listener(const Acoustics& acoustics);
  void refresh(Voice& voice, const WorldSnapshot& world, const Acoustics& acoustics);
  /// The voice that `emission` should take, or null if it should not start.
  Voice* voice_for(const Emission& emission, float audibility);
  void start(Voice& voice, const Emission& emission, const Reception& reception);
  void apply(const Voice& voice) const;

  // Sources hold on to buffers and to the slot, so they are declared last, and go first.
  SoundBank bank_;
  AlEffect reverb_;
  AlEffectSlot reverb_slot_;
  AlFilter filter_;
  std::vector<Voice> voices_;
  float reverb_seconds_ = 0;
  Random random_;
};

}  // namespace zombs
