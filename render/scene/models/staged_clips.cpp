#include "render/scene/models/staged_clips.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "messages/text/bad_input.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::render::scene {

void StagedClip::play_on(Playhead& layer, float seconds) const {
  if (loops) return layer.settle(*clip, seconds);
  layer.hold(*clip, std::min(age_seconds / clip->seconds(), 1.0F), seconds);
}

std::optional<StagedClip> StagedClips::find(const Character& character, const assets::Model& model,
                                            const Timeline& timeline) {
  constexpr std::size_t most_warnings = 32;
  const Staging& staging = timeline.world().staging;
  const auto status = std::ranges::find(staging.clips, character.id, &ClipStatus::id);
  if (status != staging.clips.end()) {
    if (const assets::Clip* clip = assets::find_likeliest_clip(model, in_lower_case(status->clip)))
      return StagedClip{clip, status->loops, std::max(timeline.seconds_since(status->since), 0.0F)};
    if (missing_.size() < most_warnings && missing_.insert(status->clip).second)
      spdlog::warn("the model of {} has no clip '{}'", character.id.text(),
                   printable(status->clip));
  }
  const bool talks = staging.is_speaking_at(timeline.world().tick) &&
                     staging.line->by == character.id && character.activity == Activity::idle;
  const assets::Clip* talk = talks ? assets::find_likeliest_clip(model, "talk") : nullptr;
  return talk != nullptr ? std::optional(StagedClip{talk, true}) : std::nullopt;
}

}  // namespace zombs::render::scene
