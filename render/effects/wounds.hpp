#pragma once

#include <vector>

#include "messages/types/characters.hpp"
#include "render/effects/gibs.hpp"
#include "render/scene/models/character_renderer.hpp"

namespace zombs::render::effects {

/// What follows the loss of a head or a limb: the part flies off, the stump spurts, and a zombie
/// that drags itself leaves a trail. Only those nearest the viewer are shown, so the cost is
/// bounded however large the crowd.
class WoundEffects {
public:
  WoundEffects(scene::ModelBatches& batches, const scene::CharacterRenderer& characters)
      : batches_(batches), characters_(characters), gibs_(batches) {}

  void on_severed(CharacterId zombie, const Severed& event);
  void advance(const WorldSnapshot& world, Vec3 viewer, float seconds, EffectPools& pools);
  void show(const scene::Visibility& visibility) const { gibs_.show(visibility); }
  void clear();

private:
  struct Loss {
    CharacterId zombie;
    assets::BodyRegion region;
    Vec3 push;
    scene::DrawnBody body;
  };

  struct Spurt {
    CharacterId zombie;
    assets::BodyRegion region;
    float age_seconds = 0;
  };

  struct Trail {
    CharacterId zombie;
    Vec3 end;
  };

  void show_losses(const levels::Space& space, Vec3 viewer, EffectPools& pools);
  void spurt(float seconds, EffectPools& pools);
  void lay_trails(const WorldSnapshot& world, Vec3 viewer, EffectPools& pools);
  /// Out of the stump, or out of the middle of a model that has none.
  Launch launch_from(const scene::DrawnBody& body, assets::BodyRegion region) const;

  const scene::ModelBatches& batches_;
  const scene::CharacterRenderer& characters_;
  Gibs gibs_;
  std::vector<Loss> losses_;  ///< Since the last frame.
  std::vector<Spurt> spurts_;
  std::vector<Trail> trails_;
};

}  // namespace zombs::render::effects
