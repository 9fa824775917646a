#pragma once

#include <span>
#include <vector>

#include "actors/io/audio_mixer/channel.hpp"
#include "actors/io/audio_mixer/sound_bank.hpp"
#include "messages/values/loudness.hpp"

namespace zombs {

/// A fixed number of voices for the cues. When they run out, the least audible goes. Speech has a
/// channel of its own.
class Voices {
public:
  /// 128 for the world, and room besides for the music and the ambience.
  static constexpr std::size_t count = 144;

  Voices(const AssetFolders& assets, const Auditorium& auditorium);

  /// Brings what is sounding up to date, then starts `cues`. A loop fades to the volume that it has
  /// among them, or away if it is not there. All of them make room if `under_speech`.
  void play(std::span<const Emission> cues, const WorldSnapshot& world, const Acoustics& acoustics,
            bool under_speech);

  /// It takes effect with the next `play`.
  void set_loudness(const Loudness& loudness) { loudness_ = loudness; }

  /// Holds the loops where they are until the next `play`. The rest play out.
  void pause();

  /// Places and characters are about to mean something else. What is under way rings out as it is.
  void leave_floor();

private:
  struct Voice {
    Channel channel;
    bool is_busy = false;
    Emission emission;
    Reception reception;
    float fade = 1;  ///< A loop's volume so far. That of its emission is 1.
  };

  static void refresh(Voice& voice, const WorldSnapshot& world, const Acoustics& acoustics);
  static void fade_loop(Voice& voice, std::span<const Emission> cues, float seconds);
  void start_loudest(std::span<const Emission> cues, const Acoustics& acoustics);
  /// The voice that `emission` should take, or null if it should not start.
  Voice* voice_for(const Emission& emission, const Reception& reception);
  void start(Voice& voice, const Emission& emission, const Reception& reception);
  void duck(bool under_speech, float seconds);
  float gain_of(const Voice& voice) const;

  SoundBank bank_;  ///< Outlives the channels.
  std::vector<Voice> voices_;
  Loudness loudness_;
  float ducking_ = 1;
  Ticks last_tick_ = 0;
  Random random_;
};

}  // namespace zombs
