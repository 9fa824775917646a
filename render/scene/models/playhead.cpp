#include "render/scene/models/playhead.hpp"

#include <cmath>

#include <glm/common.hpp>

namespace zombs::render::scene {

const assets::Clip& clip_or_first(const assets::Model& model, std::string_view name) {
  const assets::Clip* clip = assets::find_likeliest_clip(model, name);
  return clip != nullptr ? *clip : model.clips.front();
}

void Playhead::loop(const assets::Clip& clip, float seconds, float metres) {
  if (&clip != clip_) begin_loop(clip, usual_fade_seconds);
  phase_ += clip.metres_per_cycle > 0 ? metres / clip.metres_per_cycle : seconds / clip.seconds();
  phase_ -= std::floor(phase_);
  go_on_fading(seconds);
}

void Playhead::settle(const assets::Clip& clip, float seconds) {
  if (&clip != clip_) begin_loop(clip, 0.35F);
  loop(clip, seconds, 0);
}

void Playhead::hold(const assets::Clip& clip, float phase, float seconds) {
  if (&clip == clip_ && phase < phase_) fade_to(clip);
  scrub(clip, phase, seconds);
}

void Playhead::scrub(const assets::Clip& clip, float phase, float seconds) {
  if (&clip != clip_) fade_to(clip);
  phase_ = phase;
  go_on_fading(seconds);
}

void Playhead::cut_to(const assets::Clip& clip, float phase) {
  clip_ = &clip;
  phase_ = phase;
  fading_weight_ = 0;
}

void Playhead::mirror(const Playhead& other, float seconds) {
  scrub(*other.clip_, other.phase_, seconds);
}

assets::LayerPose Playhead::pose() const {
  return {assets::sample_clip(*clip_, phase_), fading_,
          glm::smoothstep(0.0F, 1.0F, fading_weight_)};
}

int Playhead::rough_keyframe() const {
  const int first = clip_->first_frame;
  const int frame = assets::sample_clip(*clip_, phase_).from;
  if (!clip_->loops && phase_ >= 1) return first + clip_->frame_count - 1;
  return clip_->frames_per_second > 14 ? frame - (frame - first) % 2 : frame;
}

// Those who were thrown or hit together would otherwise go on in step.
void Playhead::begin_loop(const assets::Clip& clip, float fade_seconds) {
  const bool was_looping = clip_ != nullptr && clip_->loops;
  fade_to(clip, fade_seconds);
  if (!was_looping) phase_ = own_phase_;
}

void Playhead::fade_to(const assets::Clip& clip, float fade_seconds) {
  // Only two poses can be blended, so a fade that is cut short keeps the one that shows more.
  if (clip_ != nullptr && fading_weight_ < 0.5F) {
    fading_ = assets::sample_clip(*clip_, phase_);
    fading_weight_ = 1;
  }
  clip_ = &clip;
  fade_seconds_ = fade_seconds;
}

void Playhead::go_on_fading(float seconds) {
  fading_weight_ = std::max(fading_weight_ - seconds / fade_seconds_, 0.0F);
}

}  // namespace zombs::render::scene
