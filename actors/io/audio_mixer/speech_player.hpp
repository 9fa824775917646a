#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "actors/io/audio_mixer/decisions.hpp"
#include "actors/io/audio_mixer/sound_output.hpp"

namespace zombs::audio_mixer {

/// Says the queue's lines, one at a time, on a channel that no cue can take. While one is being
/// said, the output prepares the next.
class SpeechPlayer {
public:
  SpeechPlayer(levels::Floors floors, const Rules& rules, SoundOutput& output);

  /// Appends a decision for each line that begins, and for each that is dropped unsaid.
  void update(std::span<const Envelope> events, const WorldSnapshot& world,
              const Acoustics& acoustics, std::vector<SoundDecision>& decisions);
  void set_gain(float gain);
  /// Holds the line where it is until the next `update`.
  void pause() { channel_->pause(); }
  /// Breaks off, and drops all that was still to be said.
  void stop();

  bool is_heard() const { return current_ && gain_ > 0; }

private:
  void begin_next(std::vector<SoundDecision>& decisions);

  LineQueue queue_;
  SoundOutput& output_;
  std::unique_ptr<Channel> channel_;
  std::optional<SpokenLine> current_;
  float gain_ = 1;
};

}  // namespace zombs::audio_mixer
