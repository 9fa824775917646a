#pragma once

#include <optional>
#include <span>
#include <vector>

#include "levels/geometry/space.hpp"
#include "messages/rules/rules.hpp"
#include "render/scene/view/camera_view.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs::render::scene {

/// The camera that a scene moves. It is laid over the player's own, which goes on following him so
/// that it is ready to take over. The snapshot says all about it, so it needs no history.
class SceneCamera {
public:
  /// `own` is the player's camera, and `spaces` are what a camera cannot pass through.
  void advance(const Timeline& timeline, const CameraView& own,
               std::span<const levels::Space> spaces, const BodyRules& body);

  /// How much of the view is the scene's, from 0 to 1.
  float share() const;
  /// What is seen in place of `own`, whose aspect and range it keeps.
  CameraView over(const CameraView& own) const;
  /// The player's torch, brought beside the scene's camera so that it lights the faces in the shot.
  CameraView key_light(const CameraView& own, CameraView torch) const;
  /// From 0 to 1. The whole torch would bleach a face in a close shot.
  float key_light_strength() const;
  /// `view` as a `ShakeCamera` turns it.
  CameraView shaken(CameraView view) const;

private:
  /// A shot at the moment that is drawn.
  struct Framed {
    Vec3 position{};
    Vec3 focus{};
    Vec3 up{};
    float half_height = 0;  ///< Of a picture of 16 by 9, one metre ahead.
  };

  struct Layer {
    std::optional<Framed> shot;  ///< None for the player's own camera.
    float weight = 0;
    Ticks since = 0;
    bool cuts = false;  ///< Decided once, since the player's camera moves during a glide.
  };

  static Framed frame(const CameraShot& shot, const Timeline& timeline,
                      std::span<const levels::Space> spaces, const BodyRules& body);
  static Framed framed_as(const CameraView& view);

  std::vector<Layer> layers_;
  float shake_ = 0;
  float shake_seconds_ = 0;
};

}  // namespace zombs::render::scene
