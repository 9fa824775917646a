#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "actors/bus/service.hpp"

namespace zombs::audio_mixer {

/// What the mixer did about one sound.
struct SoundDecision {
  std::string_view sound;
  MessageId cause = no_cause;
  std::optional<SkipReason> skipped;  ///< None if it was played.

  /// As a `SoundPlayed` or a `SoundSkipped`.
  void emit(bus::Outbox& out) const;
};

/// Emits decisions without letting a horde flood the log. Every sound that is played has its
/// message. So have the first few skips of each sound and reason in a second of the game. The rest
/// are counted, and one `SoundSkipped` with no cause gives their number when that second is over.
class DecisionReporter {
public:
  static constexpr std::uint32_t most_skips_a_second = 8;

  void report(std::span<const SoundDecision> decisions, Ticks now, bus::Outbox& out);

private:
  void emit_counts(bus::Outbox& out);

  Ticks second_ = 0;
  std::map<std::pair<std::string_view, SkipReason>, std::uint32_t> skips_;  ///< In this second.
};

}  // namespace zombs::audio_mixer
