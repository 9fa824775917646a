#include "actors/io/audio_mixer/cues.hpp"

#include <fmt/core.h>

#include "messages/codec/value.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::audio_mixer {

std::vector<std::string> unknown_sounds(const levels::LevelPlan& plan, const SoundTable& sounds) {
  std::vector<std::string_view> known;
  for (const NamedSound& sound : sounds.entries()) {
    known.emplace_back(sound.name);
    if (!sound.alias.empty()) known.emplace_back(sound.alias);
  }
  std::vector<std::string> warnings;
  for (std::size_t index = 0; index < plan.objectives.size(); ++index) {
    const std::string& sound = plan.objectives[index].sound;
    if (sound.empty() || sounds.find(sound) != nullptr) continue;
    warnings.push_back(fmt::format("level '{}': objectives[{}].sound: there is no '{}'; {}",
                                   printable(plan.name), index, printable(sound),
                                   suggest(sound, known)));
  }
  return warnings;
}

}  // namespace zombs::audio_mixer
