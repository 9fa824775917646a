#include "actors/io/audio_mixer/set_pieces.hpp"

#include <fmt/format.h>

#include "messages/text/bad_input.hpp"

namespace zombs {
namespace {

constexpr auto set_pieces = std::to_array<std::pair<std::string_view, Cue>>({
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

std::optional<Cue> set_piece_cue(std::string_view name) {
  for (const auto& [known, cue] : set_pieces) {
    if (known == name) return cue;
  }
  return std::nullopt;
}

std::vector<std::string> unknown_sounds(const LevelPlan& plan) {
  std::array<std::string_view, set_pieces.size()> names;
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = set_pieces[i].first;
  std::vector<std::string> warnings;
  for (std::size_t index = 0; index < plan.objectives.size(); ++index) {
    const std::string& sound = plan.objectives[index].sound;
    if (sound.empty() || set_piece_cue(sound)) continue;
    warnings.push_back(fmt::format("level '{}': objectives[{}].sound: there is no '{}', only {}",
                                   printable(plan.name), index, printable(sound),
                                   fmt::join(names, ", ")));
  }
  return warnings;
}

}  // namespace zombs
