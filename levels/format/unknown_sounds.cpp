#include "levels/format/unknown_sounds.hpp"

#include <string_view>

#include <fmt/core.h>

#include "messages/text/bad_input.hpp"
#include "messages/types/services.hpp"

namespace zombs::levels {
namespace {

std::string suggest_sound(std::string_view unknown, const SoundTable& sounds) {
  std::vector<std::string_view> known;
  for (const NamedSound& sound : sounds.entries()) {
    known.emplace_back(sound.name);
    if (!sound.alias.empty()) known.emplace_back(sound.alias);
  }
  return suggest(unknown, known);
}

/// Empty unless it is a `PlaySound` whose sound is known before the trigger fires.
std::string_view sound_sent_by(const levels::SendPlan& send) {
  const Value* sound = send.type == PlaySound::type_name ? send.body.find("sound") : nullptr;
  return sound == nullptr || sound->text.starts_with('$') ? std::string_view() : sound->text;
}

}  // namespace

std::vector<UnknownSound> unknown_sounds(const levels::LevelPlan& plan, const SoundTable& sounds) {
  std::vector<UnknownSound> unknown;
  const auto check = [&](EntryRef owner, std::string_view sound) {
    if (sound.empty() || sounds.find(sound) != nullptr || unknown.size() == FaultList::most_kept)
      return;
    unknown.push_back({owner, fmt::format("there is no sound '{}'; {}", printable(sound),
                                          suggest_sound(sound, sounds))});
  };
  for (std::size_t i = 0; i < plan.objectives.size(); ++i)
    check({"objectives", i}, plan.objectives[i].sound);
  for (std::size_t i = 0; i < plan.triggers.size(); ++i) {
    const auto check_all = [&](const std::vector<levels::SendPlan>& sends) {
      for (const levels::SendPlan& send : sends) check({"triggers", i}, sound_sent_by(send));
    };
    check_all(plan.triggers[i].send);
    for (const std::vector<levels::SendPlan>& sends : plan.triggers[i].one_of) check_all(sends);
  }
  return unknown;
}

}  // namespace zombs::levels
