#pragma once

#include <deque>

#include <glm/ext/quaternion_float.hpp>

#include "render/effects/effect_pools.hpp"
#include "render/scene/models/drawn_body.hpp"

namespace zombs::render::effects {

/// Severed heads and limbs. Each is its owner's model, frozen in the pose of that moment, with all
/// the rest hidden. The oldest make way for new ones.
class Gibs {
public:
  static constexpr std::size_t pool_size = 96;

  explicit Gibs(scene::ModelBatches& batches) : batches_(batches) {}

  /// Does nothing if the model cannot come apart.
  void add(const scene::DrawnBody& body, assets::BodyRegion region, Vec3 velocity,
           const levels::Space& space, scene::Chance& chance);

  /// Like particles, they fall along the level's own down.
  void advance(const levels::Space& space, float seconds, EffectPools& pools);
  void show(const scene::Visibility& visibility) const;

  void clear() { gibs_.clear(); }

private:
  struct Gib {
    scene::DrawnBody body;
    assets::BodyRegion region{};
    glm::mat4 from_model{1};  ///< To its own space, whose origin is its centre.
    Vec3 flat_side{};         ///< In its own space.
    float radius = 0;         ///< Of the cube that collides.
    Vec3 position{};
    Vec3 velocity{};
    glm::quat attitude{1, 0, 0, 0};
    Vec3 spin{};  ///< Its axis, times radians a second.
    int bounces = 0;
    bool has_bled = false;  ///< It has left its pool.
  };

  /// Returns whether it lies on something.
  static bool fly(Gib& gib, const levels::Space& space, float seconds, EffectPools& pools);
  static void bounce(Gib& gib, Vec3 normal, EffectPools& pools);
  static void come_to_rest(Gib& gib, float seconds, EffectPools& pools);

  scene::ModelBatches& batches_;
  std::deque<Gib> gibs_;
};

}  // namespace zombs::render::effects
