#pragma once

#include <map>
#include <span>
#include <vector>

#include "actors/io/audio_mixer/acoustics.hpp"
#include "actors/io/audio_mixer/crowd_cues.hpp"
#include "actors/io/audio_mixer/cues.hpp"
#include "messages/envelope.hpp"

namespace zombs::audio_mixer {

/// Turns the events of one floor into cues.
class EventCues {
public:
  explicit EventCues(const Rules& rules) : rules_(&rules) {}

  /// The topics of the events that have a sound.
  static std::vector<Topic> topics();

  /// Appends the cues that answer `events`, and a loop for each burst of fire that goes on
  /// and each gravity bomb that pulls.
  void add_cues(std::span<const Envelope> events, const WorldSnapshot& world,
                const Acoustics& acoustics, std::vector<CueRequest>& cues);

private:
  class Handlers;

  /// Puffs or shots that follow each other closely make one sound.
  struct Burst {
    WeaponKind weapon{};
    Ticks until = 0;
    MessageId first_use = no_cause;
  };

  const Rules* rules_;
  std::map<Address, Burst> bursts_;  ///< By the player who fires.
  MassLanding mass_landing_;
  CharacterId landed_;  ///< The last body that landed, and when.
  Ticks landed_at_ = 0;
  Awareness awareness_ = Awareness::calm;
  Ticks next_warning_ = 0;
};

}  // namespace zombs::audio_mixer
