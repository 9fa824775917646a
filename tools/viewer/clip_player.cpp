#include "tools/viewer/clip_player.hpp"

#include <algorithm>
#include <cmath>

namespace zombs::viewer {

assets::FrameBlend ClipPlayer::blend() const {
  const int first = clip().first_frame;
  return {first + frame(), first + (frame() + 1) % clip().frame_count, position_ - frame()};
}

void ClipPlayer::choose(int index) {
  const int count = static_cast<int>(clips_.size());
  clip_index_ = (index % count + count) % count;
  position_ = 0;
  rested_seconds_ = 0;
}

void ClipPlayer::seek(float position) {
  is_playing_ = false;
  position_ = std::clamp(position, 0.0F, clip().frame_count - 1.0F);
}

void ClipPlayer::step(int frames) {
  const int count = clip().frame_count;
  seek(((frame() + frames) % count + count) % count);
}

void ClipPlayer::advance(float seconds) {
  constexpr float rest_seconds = 0.8F;
  if (!is_playing_) return;
  const float last = clip().frame_count - 1;
  position_ += seconds * clip().frames_per_second;
  if (clip().loops) {
    position_ = std::fmod(position_, last + 1);
  } else if (position_ >= last) {
    position_ = last;
    rested_seconds_ += seconds;
    if (rested_seconds_ > rest_seconds) choose(clip_index_);
  }
}

}  // namespace zombs::viewer
