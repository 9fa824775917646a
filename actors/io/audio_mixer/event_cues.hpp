#pragma once

#include <map>
#include <span>
#include <vector>

#include "actors/io/audio_mixer/acoustics.hpp"
#include "messages/envelope.hpp"

namespace zombs::audio_mixer {

/// Turns the events of one floor into cues.
class EventCues {
public:
  explicit EventCues(const Rules& rules) : rules_(&rules) {}

  /// The topics of the events that have a sound.
  static std::vector<Topic> topics();

  /// Appends the cues that answer `events`, and a loop for each spray that is still being puffed.
  void add_cues(std::span<const Envelope> events, const WorldSnapshot& world,
                const Acoustics& acoustics, std::vector<CueRequest>& cues);

private:
  class Handlers;

  /// Puffs that follow each other closely make one sound.
  struct Spray {
    Cue cue{};
    Ticks until = 0;
    MessageId first_puff = no_cause;
  };

  const Rules* rules_;
  std::map<Address, Spray> sprays_;  ///< By the player who holds it.
  Awareness awareness_ = Awareness::calm;
  Ticks next_warning_ = 0;
};

}  // namespace zombs::audio_mixer
