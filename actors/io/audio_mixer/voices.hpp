#pragma once

#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "actors/io/audio_mixer/decisions.hpp"
#include "actors/io/audio_mixer/sound_output.hpp"
#include "messages/values/loudness.hpp"

namespace zombs::audio_mixer {

/// A fixed number of voices for the cues. When they run out, the least audible sound loses its
/// voice. Speech has a channel of its own.
class Voices {
public:
  /// 128 for the world, and room besides for the music and the ambience.
  static constexpr std::size_t count = 144;

  explicit Voices(SoundOutput& output);

  /// Brings what is sounding up to date, then starts `cues`. A loop fades to the volume that it has
  /// among them, or away if it is not there. All of them are turned down if `under_speech`.
  ///
  /// It appends a decision for each cue. A loop is asked for in every tick, so it has one only when
  /// it begins.
  void play(std::span<const CueRequest> cues, const WorldSnapshot& world,
            const Acoustics& acoustics, bool under_speech, std::vector<SoundDecision>& decisions);
  /// Starts one more sound, between two calls of `play`.
  SoundDecision play_one(const CueRequest& request, const Acoustics& acoustics);

  /// What is already sounding takes it up in the next `play`.
  void set_loudness(const Loudness& loudness) { loudness_ = loudness; }

  /// Holds the loops where they are until the next `play`. The rest play out.
  void pause();

  /// Places and characters are about to mean something else. What is under way rings out as it is.
  void leave_floor();

private:
  struct Voice {
    std::unique_ptr<Channel> channel;
    bool is_busy = false;
    CueRequest request;
    Reception reception;
    float fade = 1;  ///< A loop's volume so far. That of its request is 1.
  };

  static void refresh(Voice& voice, const WorldSnapshot& world, const Acoustics& acoustics);
  static void fade_loop(Voice& voice, std::span<const CueRequest> cues, float seconds);
  void start_loudest(std::span<const CueRequest> cues, const Acoustics& acoustics,
                     std::vector<SoundDecision>& decisions);
  /// The voice that `request` should take, or why it should not start.
  std::variant<Voice*, SkipReason> voice_for(const CueRequest& request, const Reception& reception);
  /// Returns why it will not be heard, if it will not.
  std::optional<SkipReason> start(const CueRequest& request, const Reception& reception);
  void duck(bool under_speech, float seconds);
  float volume_of(Cue cue) const;
  float gain_of(const Voice& voice) const;

  std::vector<Voice> voices_;
  Loudness loudness_;
  float ducking_ = 1;
  Ticks last_tick_ = 0;
};

}  // namespace zombs::audio_mixer
