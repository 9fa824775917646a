#pragma once

#include <optional>
#include <string>

#include "assets/loaders/sound.hpp"
#include "messages/values/values.hpp"

namespace zombs {

struct Utterance {
  std::string text;               ///< One of `spoken_pieces`.
  std::optional<Person> speaker;  ///< None for the hero.
  /// It is hurried to fit this, as far as it stays clear.
  std::optional<float> most_seconds;
};

/// Text to speech, by flite. It takes about a twentieth of the time that the speech lasts, and any
/// thread may call it. All voices come out equally loud.
Sound synthesise(const Utterance& utterance);

}  // namespace zombs
