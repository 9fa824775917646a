#pragma once

#include <cstdint>

#include "levels/geometry/shapes.hpp"
#include "messages/rules/bodies.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/scene/view/camera_view.hpp"

namespace zombs::render::scene {

enum class Hindrance : std::uint8_t {
  none,
  beside_him,    ///< It hides the player, but can strike him, so it should only thin out.
  in_the_way,    ///< It fills the picture or hides the player, and should fade.
  round_camera,  ///< It would be seen from inside, and must go at once.
};

/// The room round the camera, and between it and the player, that is kept clear of characters.
class Clearing {
public:
  /// `viewer` may be null.
  Clearing(const CameraView& view, const Character* viewer, const BodyRules& body);

  Hindrance hindrance_of(const Character& character) const;

private:
  const BodyRules& body_;
  Vec3 camera_;
  Vec3 backwards_{};  ///< From the player towards the camera, level with his floor.
  Vec3 chest_;        ///< The player's.
  CharacterId viewer_;
  float boom_metres_ = 0;  ///< 0 unless the camera follows him.
};

}  // namespace zombs::render::scene
