#include "render/scene/view/timeline.hpp"

#include "levels/physics/queries.hpp"

namespace zombs::render::scene {

void Timeline::take(const bus::News& news) {
  if (!news.snapshot) return;
  latest_ = news.snapshot;
  viewer_ = news.viewer;
  earlier_ = news.previous ? news.previous : news.snapshot;
}

float Timeline::advance(float seconds) {
  if (!latest_) return 0;
  const double before = now_;
  now_ = std::clamp<double>(now_ + seconds * ticks_per_second, latest_->tick - 1, latest_->tick);
  return static_cast<float>(std::max(now_ - before, 0.0)) * tick_seconds;
}

float Timeline::catch_up() {
  return latest_ ? advance(lag_seconds() + tick_seconds) : 0;
}

Gaze Timeline::gaze_of(const Character& character) const {
  const PlayerId player = PlayerId::from(character.id);
  const auto pitch_in = [&](const WorldSnapshot& snapshot) {
    const PlayerStatus* status = player ? levels::find_player(snapshot, player) : nullptr;
    return status != nullptr ? status->pitch : 0;
  };
  const Gaze gaze{character.position, character.forward, character.up, pitch_in(*latest_)};
  const Character* before = levels::find_character(*earlier_, character.id);
  // A hook moves the feet to another side of the body, and a respawn or a scene moves them
  // anywhere, so none of these is interpolated.
  if (before == nullptr || before->up != character.up) return gaze;
  if (!before->is_alive() && character.is_alive()) return gaze;
  if (is_jump(before->position, character.position,
              (latest_->tick - earlier_->tick) * tick_seconds))
    return gaze;
  const auto back = static_cast<float>(latest_->tick - now_);
  return {glm::mix(gaze.feet, before->position, back),
          levels::unit_or(glm::mix(gaze.forward, before->forward, back), gaze.forward), gaze.up,
          glm::mix(gaze.pitch, pitch_in(*earlier_), back)};
}

}  // namespace zombs::render::scene
