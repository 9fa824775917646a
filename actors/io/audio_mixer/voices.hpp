#pragma once

#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "actors/io/audio_mixer/cues.hpp"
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

  Voices(SoundOutput& output, const SoundTable& sounds);

  /// Brings what is sounding up to date, then starts `cues`. A loop fades to the volume that it has
  /// among them, or away if it is not there. All of them are turned down if `under_speech`.
  ///
  /// It appends a decision for each cue that is not silent. A loop is asked for in every tick, so
  /// it has one only when it begins.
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
  /// A request, with the sound that answers it and how that reaches the listener.
  struct Playback {
    CueRequest request;
    const SoundRules* sound = nullptr;  ///< Null if the table has none of that name.
    Reception reception;

    void receive(const Acoustics& acoustics);
    /// Which sound keeps its voice when they run out.
    float priority() const;
    SoundDecision decision(std::optional<SkipReason> skipped) const;
  };

  struct Voice : Playback {
    std::unique_ptr<Channel> channel;
    bool is_busy = false;
    float fade = 1;  ///< A loop's volume so far. That of its request is 1.
  };

  static void refresh(Voice& voice, const WorldSnapshot& world, const Acoustics& acoustics);
  static void fade_loop(Voice& voice, std::span<const CueRequest> cues, float seconds);
  const SoundRules* sound_for(const Cue& cue) const;
  Playback playback_of(const CueRequest& request, const Acoustics& acoustics) const;
  void start_loudest(std::span<const CueRequest> cues, const Acoustics& acoustics,
                     std::vector<SoundDecision>& decisions);
  /// The voice that it should take, or why it should not start.
  std::variant<Voice*, SkipReason> voice_for(const Playback& playback);
  /// Returns why it will not be heard, if it will not.
  std::optional<SkipReason> start(const Playback& playback);
  void duck(bool under_speech, float seconds);
  float volume_of(const SoundRules& sound) const;
  float gain_of(const Voice& voice) const;

  SoundOutput& output_;
  const SoundTable& sounds_;
  std::vector<Voice> voices_;
  Loudness loudness_;
  float ducking_ = 1;
  Ticks last_tick_ = 0;
};

}  // namespace zombs::audio_mixer
