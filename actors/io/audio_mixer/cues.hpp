#pragma once

// What the mixer is asked to play. The rules' table `sounds` says how each sound is played.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "messages/rules/rules.hpp"
#include "messages/values/address.hpp"

namespace zombs::audio_mixer {

/// A sound by its name. The names that it refers to must outlive it.
struct Cue {
  /// Silence.
  Cue() = default;
  Cue(const char* name) : sound(name) {}
  explicit Cue(std::string_view name) : sound(name) {}

  bool is_silent() const { return sound.empty(); }

  std::string_view sound;
  /// If the sound has no file that can be read, the first of these that has one is played.
  std::vector<std::string_view> fallbacks;
  float pitch = 1;
};

/// What a kind has under one key of its `sounds`.
template <KindIndex Kind, class Sounds>
Cue cue_of(const Rules& rules, Kind kind, std::string Sounds::* key) {
  const std::vector<std::string_view> sounds = rules.sounds_of(kind, key);
  if (sounds.empty()) return {};
  Cue cue(sounds.front());
  cue.fallbacks.assign(sounds.begin() + 1, sounds.end());
  cue.pitch = rules.of(kind).sounds.pitch;
  return cue;
}

// clang-format off
/// A character has one mouth. Of two cries, the later in this list silences the earlier.
enum class Cry : std::uint8_t {
  whimper, gasp,
  sprint, pant, jump, heal,
  groan, notice, attack, inhale,
  struggle, pain, attack_through_pain, relief, scream, death,
};
// clang-format on

/// A cue that should sound now.
struct CueRequest {
  Cue cue;
  std::optional<Vec3> position;  ///< None for what is in the listener's own head or hands.
  float volume = 1;
  CharacterId mouth;  ///< Whose cry it is. It moves with them.
  Cry cry{};
  /// A loop sounds for as long as it is asked for. The number tells it from others of its sound.
  std::optional<std::uint32_t> loop;
  MessageId cause = no_cause;  ///< The message that called for it.
};

/// A loop that has no place, such as the music.
inline CueRequest loop_of(Cue cue, float volume = 1) {
  return {.cue = std::move(cue), .volume = volume, .loop = 0};
}

}  // namespace zombs::audio_mixer
