#pragma once

#include "assets/loaders/model.hpp"

namespace zombs::render::scene {

/// Falls back to the model's first clip if it has none of this name.
const assets::Clip& clip_or_first(const assets::Model& model, std::string_view name);

/// Where one layer of a character is in its clip, and in the clip that it is fading from.
class Playhead {
public:
  static constexpr float usual_fade_seconds = 0.14F;

  /// Goes on with `clip`: by the ground covered if it is a gait, else by the time.
  void loop(const assets::Clip& clip, float seconds, float metres);
  /// Loops a standing clip, and fades to it slowly.
  void settle(const assets::Clip& clip, float seconds);
  /// Shows `clip` at `phase`. Going back to an earlier phase starts it afresh, with a fade.
  void hold(const assets::Clip& clip, float phase, float seconds);
  /// The same, but the phase may run backwards.
  void scrub(const assets::Clip& clip, float phase, float seconds);
  /// Shows `clip` at `phase` with no fade, which would swallow a short one.
  void cut_to(const assets::Clip& clip, float phase);
  /// Keeps in step with another layer.
  void mirror(const Playhead& other, float seconds);

  /// Sets the phase at which loops begin, so that characters do not move in step.
  void start_at(float phase) { own_phase_ = phase; }

  /// Null until it has been given one.
  const assets::Clip* clip() const { return clip_; }
  /// It must have been given a clip.
  assets::LayerPose pose() const;
  /// The keyframe nearest to the pose, out of about ten for each second of the clip.
  int rough_keyframe() const;

private:
  void begin_loop(const assets::Clip& clip, float fade_seconds);
  void fade_to(const assets::Clip& clip, float fade_seconds = usual_fade_seconds);
  void go_on_fading(float seconds);

  const assets::Clip* clip_ = nullptr;
  float phase_ = 0;
  float own_phase_ = 0;
  assets::FrameBlend fading_;
  float fading_weight_ = 0;
  float fade_seconds_ = 1;
};

}  // namespace zombs::render::scene
