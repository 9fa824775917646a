#pragma once

#include <vector>

#include "assets/loaders/model.hpp"

namespace zombs {

/// Which of a model's clips is shown, where in it, and whether it plays.
class Transport {
public:
  explicit Transport(std::vector<Clip> clips) : clips_(std::move(clips)) {}

  const std::vector<Clip>& clips() const { return clips_; }
  int clip_index() const { return clip_index_; }
  const Clip& clip() const { return clips_[clip_index_]; }
  bool is_playing() const { return is_playing_; }

  /// Counted from the start of the clip, with a fraction between two frames.
  float position() const { return position_; }
  int frame() const { return static_cast<int>(position_); }
  FrameBlend blend() const;

  /// Starts that clip. Beyond the last comes the first again.
  void choose(int index);
  /// Stops at a position, which is kept within the clip.
  void seek(float position);
  /// Stops so many whole frames on, or back.
  void step(int frames);
  void toggle_playing() { is_playing_ = !is_playing_; }
  /// A clip that does not loop rests at its end for a moment, and starts again.
  void advance(float seconds);

private:
  std::vector<Clip> clips_;
  int clip_index_ = 0;
  float position_ = 0;
  float rested_seconds_ = 0;
  bool is_playing_ = true;
};

}  // namespace zombs
