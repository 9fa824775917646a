#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "levels/geometry/level.hpp"
#include "messages/envelope.hpp"

namespace zombs::audio_mixer {

struct Utterance {
  std::string text;  ///< One of `spoken_pieces`.
  VoiceRules voice;  ///< The hero's, unless it is given.
  /// It is hurried to fit this, as far as it stays clear.
  std::optional<float> most_seconds;
};

/// A sentence or two that wait to be said.
struct SpokenLine {
  /// Something newer of the same subject makes a line stale, but for `talk`.
  enum class Subject : std::uint8_t { talk, objective, pickup, ending };

  Subject subject{};
  Utterance utterance;
  CharacterId mouth;  ///< Nobody for the hero's thoughts, and for an unseen voice.
  Ticks stale_at = 0;
  std::uint32_t serial = 0;
  MessageId cause = no_cause;

  bool is_talk() const { return subject == Subject::talk; }
};

/// What is still to be said, and in what order. Survivors keep to the times of their captions, so
/// they go first. The hero waits until they have finished, and takes his lines as they came.
class LineQueue {
public:
  LineQueue(levels::Floors floors, const Rules& rules)
      : floors_(std::move(floors)), rules_(&rules) {}

  /// Returns false if what is being said no longer applies, and should break off.
  bool hear(const Envelope& event, const WorldSnapshot& world, PlayerId listener);

  /// The hero keeps his thoughts for a moment longer.
  void hold_narration(Ticks now);
  /// Drops what has gone stale. Null if nothing is to be said now.
  const SpokenLine* next(Ticks now);
  /// Takes out what `next` gave.
  SpokenLine take();
  /// For a line of the hero's that was cut short. It is said again, unless it has been outdated.
  void put_back(SpokenLine line);
  void clear();
  /// The lines that `next` has dropped since the last call.
  std::vector<SpokenLine> take_dropped() { return std::exchange(dropped_, {}); }

private:
  using Subject = SpokenLine::Subject;

  void add_talk(const Spoke& spoke, const Envelope& event, Ticks now);
  void add_narration(Subject subject, std::string_view text, MessageId cause, Ticks now);
  void outdate(Subject subject);

  levels::Floors floors_;
  const Rules* rules_;
  std::deque<SpokenLine> talk_;
  std::deque<SpokenLine> narration_;
  std::vector<SpokenLine> dropped_;
  Ticks talk_until_ = 0;
  std::uint32_t last_serial_ = 0;
  /// For each subject, the last line that has been outdated.
  std::array<std::uint32_t, 4> outdated_{};
};

}  // namespace zombs::audio_mixer
