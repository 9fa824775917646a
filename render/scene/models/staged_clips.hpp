#pragma once

#include <optional>
#include <set>
#include <string>

#include "render/scene/models/playhead.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs::render::scene {

/// A clip that a character shows in place of what it is doing.
struct StagedClip {
  const assets::Clip* clip = nullptr;
  bool loops = false;
  float age_seconds = 0;

  /// One that does not loop stays at its end.
  void play_on(Playhead& layer, float seconds) const;
};

/// Finds the clip of a character's `PlayClip` or, while it stands and says a line, `talk`.
class StagedClips {
public:
  /// None too if the model lacks the clip. It warns of that once for each name.
  std::optional<StagedClip> find(const Character& character, const assets::Model& model,
                                 const Timeline& timeline);

private:
  std::set<std::string> missing_;
};

}  // namespace zombs::render::scene
