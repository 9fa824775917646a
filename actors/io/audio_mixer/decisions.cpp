#include "actors/io/audio_mixer/decisions.hpp"

#include <string>

namespace zombs::audio_mixer {

void SoundDecision::emit(bus::Outbox& out) const {
  out.set_cause(cause);
  if (skipped) return out.emit(SoundSkipped{std::string(sound), *skipped});
  out.emit(SoundPlayed{std::string(sound)});
}

void DecisionReporter::report(std::span<const SoundDecision> decisions, Ticks now,
                              bus::Outbox& out) {
  if (std::exchange(second_, now / ticks_per_second) != now / ticks_per_second) emit_counts(out);
  for (const SoundDecision& decision : decisions) {
    if (!decision.skipped || ++skips_[{decision.sound, *decision.skipped}] <= most_skips_a_second)
      decision.emit(out);
  }
}

void DecisionReporter::emit_counts(bus::Outbox& out) {
  out.set_cause(no_cause);
  for (const auto& [kind, count] : std::exchange(skips_, {})) {
    if (count > most_skips_a_second)
      out.emit(SoundSkipped{std::string(kind.first), kind.second, count - most_skips_a_second});
  }
}

}  // namespace zombs::audio_mixer
