#pragma once

#include <optional>
#include <vector>

#include "messages/rules/rules.hpp"
#include "render/scene/models/model_batches.hpp"
#include "render/scene/models/playhead.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/scene/view/comfort.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs::render::scene {

/// The weapon in the viewer's hands, in the first person. It is shrunk towards the eyes until it
/// fits in the box that the camera keeps clear, so it looks the same but never pokes into a wall.
class ViewWeapon {
public:
  ViewWeapon(ModelBatches& batches, const Rules& rules);

  void advance(const Timeline& timeline, const Gaze& viewer_gaze, const Comfort& comfort,
               float seconds);
  void show(const CameraView& view, Sprites& sprites) const;

  /// Where the muzzle seems to be.
  Vec3 muzzle(const CameraView& view) const;

private:
  void sway(const Character& holder, const Gaze& viewer_gaze, float seconds);
  void brace(const Character& holder, float shove_seconds, float clock_seconds, float seconds);
  glm::mat4 placement(const CameraView& view, float scale) const;

  ModelBatches& batches_;
  const Rules& rules_;
  std::vector<std::optional<ModelId>> models_;  ///< For each kind of weapon, if it has one.
  WeaponKind kind_{};
  ModelId model_{};  ///< That of `kind_`, while it is drawn.
  Playhead playhead_;
  Gaze last_gaze_;
  Vec3 colour_{1};
  Vec3 offset_{};       ///< Along the model's axes.
  Vec3 bracing_{};      ///< The same, for a shove or a grab.
  float crossing_ = 0;  ///< Radians to the left, as it is turned across the chest.
  float drawn_ = 0;     ///< From 0 when it is put away to 1 when it is raised.
  float stride_ = 0;    ///< Radians: a full turn for two steps.
  float heat_ = 0;      ///< From 0 to 1.
  bool is_chilled_ = false;
  float widening_ = 1;  ///< Of the view. It grows alike, and so keeps its place in the picture.
  float flare_ = 0;     ///< From 1 as it fires to 0.
};

}  // namespace zombs::render::scene
