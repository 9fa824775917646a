#pragma once

#include "render/scene/models/handling.hpp"
#include "render/scene/models/model_batches.hpp"
#include "render/scene/models/playhead.hpp"
#include "render/scene/models/staged_clips.hpp"
#include "render/scene/view/timeline.hpp"
#include "render/scene/view/tumble.hpp"

namespace zombs::render::scene {

/// A player's body: legs that point where he goes, under a torso that follows his aim.
class PlayerAnimator {
public:
  /// A trooper wears armour, moves at an arena's pace, and always holds a rifle level.
  explicit PlayerAnimator(bool is_trooper) : is_trooper_(is_trooper) {}

  /// How he moved in one frame.
  struct Move {
    Gaze gaze;
    Vec3 travel{};
    float speed = 0;  ///< Smoothed.
    float seconds = 0;
  };

  /// The snapshot says when the player last used a weapon, but not which one.
  void on_weapon_used(WeaponKind kind, const Rules& rules);
  void on_quiet_kill(Ticks tick) { killed_quietly_at_ = tick; }
  void on_slam(Ticks tick) { slammed_at_ = tick; }
  void advance(const Character& character, const Move& move, const Timeline& timeline,
               const ClipSet& clips, const Rules& rules);
  /// In place of `advance`: his whole body shows the clip.
  void perform(const StagedClip& staged, const Character& character, const Timeline& timeline,
               const Rules& rules, float seconds);

  std::vector<PosedLayer> layers(const assets::Model& model, const Stance& stance,
                                 float height) const;
  /// The held parts to draw.
  std::vector<Accent> gear(const Rules& rules) const;

private:
  /// What his whole body does in place of standing and handling his weapon, if anything.
  Gesture feat_of(const Character& character, const Timeline& timeline, const ClipSet& clips) const;
  void move_legs(const Character& character, const Move& move, float since, bool limps,
                 const ClipSet& clips);
  void read_weapons(const Character& character, const Timeline& timeline, const Rules& rules);

  bool is_trooper_;
  Playhead legs_;
  Playhead torso_;
  Handling handling_;
  Kit kit_;
  // Each is 0 for never.
  Ticks shoved_at_ = 0;
  Ticks killed_quietly_at_ = 0;
  Ticks slammed_at_ = 0;
  bool is_empty_handed_ = false;
  bool is_performing_ = false;  ///< Then his left hand is free for gestures.
  float hip_turn_ = 0;          ///< Radians to the left.
  float lean_ = 0;              ///< Radians backwards.
};

}  // namespace zombs::render::scene
