#pragma once

#include <glm/ext/matrix_float4x4.hpp>

#include "render/scene/models/character_animation.hpp"

namespace zombs::render::scene {

/// The clips of a zombie that is hit from one side, or has lost a leg. The model must outlive it.
struct WoundClips {
  WoundClips() = default;
  WoundClips(const assets::Model& model, const ClipNames& names);

  /// Null where the usual flinch is played.
  const assets::Clip *pain_back{}, *pain_left{}, *pain_right{};
  /// All are null if the model has no `drag`.
  const assets::Clip *drag{}, *drop{}, *drag_idle{}, *drag_attack{}, *drag_pain{}, *drag_death{};
};

/// Takes over a zombie's animation where a wound changes it.
class WoundAnimator {
public:
  /// Returns false if the usual clip is to be played.
  bool play(Playhead& body, const WoundClips& clips, const Character& zombie,
            const ZombieRules& rules, const AnimationStep& step);

  /// One that lost its life together with its leg falls from where it stood, like any other.
  bool died_upright(const Character& zombie) const {
    return !zombie.is_alive() && was_upright_ && seconds_down_ == 0;
  }

  /// A model with no clip for dragging itself plays its usual ones, tipped onto its face. `height`
  /// is the model's.
  glm::mat4 tipped(const glm::mat4& placement, float height) const;

private:
  void drag(Playhead& body, const WoundClips& clips, const Character& zombie,
            const ZombieRules& rules, const AnimationStep& step) const;

  float seconds_down_ = 0;  ///< For which it has been seen on the floor.
  float tip_ = 0;           ///< From 0 to 1.
  bool was_upright_ = false;
};

}  // namespace zombs::render::scene
