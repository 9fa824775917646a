#include "actors/io/audio_mixer/cues.hpp"

#include <utility>

#include <fmt/format.h>

#include "messages/text/bad_input.hpp"

namespace zombs::audio_mixer {
namespace {

constexpr auto objective_sounds = std::to_array<std::pair<std::string_view, Cue>>({
    {"alarm", Cue::alarm_rings},
    {"crash", Cue::something_crashes},
    {"generator_starts", Cue::generator_starts},
    {"glass", Cue::glass_breaks},
    {"helicopter", Cue::helicopter_starts},
    {"lift_bell", Cue::lift_arrives},
    {"phone", Cue::phone_rings},
    {"power_on", Cue::power_returns},
});

}  // namespace

std::optional<Cue> objective_cue(std::string_view name) {
  for (const auto& [known, cue] : objective_sounds) {
    if (known == name) return cue;
  }
  return std::nullopt;
}

std::optional<Cue> cue_named(std::string_view name) {
  for (const CueSpec& spec : cue_table) {
    if (spec.sound == name) return spec.cue;
  }
  return objective_cue(name);
}

std::vector<std::string> unknown_sounds(const levels::LevelPlan& plan) {
  std::array<std::string_view, objective_sounds.size()> names;
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = objective_sounds[i].first;
  std::vector<std::string> warnings;
  for (std::size_t index = 0; index < plan.objectives.size(); ++index) {
    const std::string& sound = plan.objectives[index].sound;
    if (sound.empty() || objective_cue(sound)) continue;
    warnings.push_back(fmt::format("level '{}': objectives[{}].sound: there is no '{}', only {}",
                                   printable(plan.name), index, printable(sound),
                                   fmt::join(names, ", ")));
  }
  return warnings;
}

}  // namespace zombs::audio_mixer
