#pragma once

#include <vector>

#include "assets/loaders/model.hpp"

namespace zombs::viewer {

/// Plays a model's clips: it holds the current clip, the position in it, and whether it is paused.
class ClipPlayer {
public:
  explicit ClipPlayer(std::vector<assets::Clip> clips) : clips_(std::move(clips)) {}

  const std::vector<assets::Clip>& clips() const { return clips_; }
  int clip_index() const { return clip_index_; }
  const assets::Clip& clip() const { return clips_[clip_index_]; }
  bool is_playing() const { return is_playing_; }

  /// Counted from the start of the clip, with a fraction between two frames.
  float position() const { return position_; }
  int frame() const { return static_cast<int>(position_); }
  assets::FrameBlend blend() const;

  /// Starts that clip. The index wraps around.
  void choose(int index);
  /// Pauses at a position, which is clamped to the clip.
  void seek(float position);
  /// Pauses that many whole frames later, or earlier if it is negative.
  void step(int frames);
  void toggle_playing() { is_playing_ = !is_playing_; }
  /// A clip that does not loop rests at its end for a moment, and starts again.
  void advance(float seconds);

private:
  std::vector<assets::Clip> clips_;
  int clip_index_ = 0;
  float position_ = 0;
  float rested_seconds_ = 0;
  bool is_playing_ = true;
};

}  // namespace zombs::viewer
