#pragma once

#include <vector>

#include "messages/types/characters.hpp"
#include "render/effects/effect_pools.hpp"

namespace zombs::render::effects {

/// The dust and blood of thrown bodies that land. Of hundreds at once, only some are shown.
class Landings {
public:
  void note(const BodyLanded& landing) { waiting_.push_back(landing); }
  /// Shows those noted since the last call, or a fair sample of them.
  void advance(float seconds, EffectPools& pools);
  void clear() { waiting_.clear(); }

private:
  std::vector<BodyLanded> waiting_;
  float allowance_ = 0;
};

/// The ring of dust round a player who has landed among zombies.
void show_slam(const Slammed& slam, EffectPools& pools);

}  // namespace zombs::render::effects
