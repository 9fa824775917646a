#pragma once

#include <span>
#include <vector>

#include <glm/ext/quaternion_float.hpp>

#include "levels/geometry/space.hpp"
#include "messages/rules/rules.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "messages/values/mode.hpp"
#include "render/scene/view/camera_view.hpp"
#include "render/scene/view/comfort.hpp"
#include "render/scene/view/gaze.hpp"
#include "render/scene/view/tumble.hpp"

namespace zombs::render::scene {

/// What the camera must allow for in this frame.
struct Framing {
  std::vector<Vec3> concerns;  ///< Points near the player that he should not hide.
  bool is_beset = false;       ///< A zombie is about to be within his reach.
  float crowding = 0;          ///< From 0 to 1, by the zombies between him and the camera.
  bool is_held = false;
  float jolt = 0;    ///< From 0 to 1, just after a heavy landing.
  float rush = 0;    ///< Of adrenaline, from 0 to 1. It widens the view.
  float tremor = 0;  ///< From 0 to 1.
  Comfort comfort;
};

/// With the zombies and pickups that are close to `viewer_gaze`.
Framing framing_of(const WorldSnapshot& world, const Gaze& viewer_gaze, const Rules& rules);

/// Follows a player over his right shoulder. It hangs from a jointed arm: up through the body,
/// back, then out to the side for as far as he stays in sight. Each joint is swept through the
/// level, so it shortens at once when it is blocked, and then eases out again. To look through
/// his eyes it folds the arm up, until he dies.
class Camera {
public:
  /// The half side of the box round the camera that is kept clear, and holds its near plane.
  static constexpr float clearance = 0.16F;

  explicit Camera(const BodyRules& body, Viewpoint viewpoint = Viewpoint::shoulder)
      : body_(body), viewpoint_(viewpoint) {}

  /// It stays out of all that is solid in any of `spaces`. It cuts when the player respawns.
  void follow(const Gaze& gaze, bool is_alive, std::span<const levels::Space> spaces, float seconds,
              const Framing& framing = {});

  CameraView view(float aspect, float far_metres) const;
  /// The torch is held on the other side of the player, so that its shadows show.
  CameraView torch() const;
  /// From 0 to 1, as it fades through a turn.
  float darkness() const { return tumble_.darkness(); }
  /// Whether the player would fill the picture.
  bool is_too_close() const;
  /// From 0 to 1. Seen from behind, he fades as the camera nears him, and while he hides something
  /// that matters.
  float player_opacity() const;

private:
  void look(const Stance& stance, float pitch, float seconds);
  void swing_arm(const Stance& stance, std::span<const levels::Space> spaces, float seconds);
  bool is_behind_player(Vec3 point, const Stance& stance) const;

  BodyRules body_;
  Viewpoint viewpoint_;
  bool has_begun_ = false;
  bool was_alive_ = true;
  Tumble tumble_;
  glm::quat orientation_{1, 0, 0, 0};  ///< Turns +X to the view and +Y to the top of the picture.
  glm::quat torch_orientation_{1, 0, 0, 0};
  Vec3 neck_{};
  Vec3 stoop_{};  ///< From where the neck would be with nothing in its way.
  Vec3 position_{};
  Vec3 torch_position_{};
  float fallen_ = 0;  ///< From 0 while alive to 1 when looking down on the body.
  float overhead_metres_ = 0;
  float beset_ = 0;    ///< From 0 to 1, as it moves aside to show a fight.
  float crowded_ = 0;  ///< From 0 to 1, as it rises to look over a crowd.
  float held_ = 0;     ///< From 0 to 1, as it turns from his aim to his struggle.
  float veil_ = 0;     ///< From 0 to 1, as he fades to show what he hides.
  float widening_ = 1;
  float tremor_ = 0;
  float tremor_seconds_ = 0;
  // The part of each joint's length that is in use.
  float side_ = 1;
  float boom_ = 1;
};

}  // namespace zombs::render::scene
