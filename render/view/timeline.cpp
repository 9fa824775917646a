#include "render/view/timeline.hpp"

#include "levels/queries.hpp"

namespace zombs {

void Timeline::take(const News& news) {
  if (!news.snapshot) return;
  latest_ = news.snapshot;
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

Gaze Timeline::gaze_of(const Figure& figure) const {
  const PlayerId player = PlayerId::from(figure.id);
  const auto pitch_in = [&](const WorldSnapshot& snapshot) {
    const PlayerStatus* status = player ? find_player(snapshot, player) : nullptr;
    return status != nullptr ? status->pitch : 0;
  };
  const Gaze gaze{figure.position, figure.forward, figure.up, pitch_in(*latest_)};
  const Figure* before = find_figure(*earlier_, figure.id);
  // A hook moves the feet to another side of the body: there is no halfway. Nor is there
  // between where one died and where he lives again.
  if (before == nullptr || before->up != figure.up) return gaze;
  if (!before->is_alive() && figure.is_alive()) return gaze;
  const auto back = static_cast<float>(latest_->tick - now_);
  return {glm::mix(gaze.feet, before->position, back),
          unit_or(glm::mix(gaze.forward, before->forward, back), gaze.forward), gaze.up,
          glm::mix(gaze.pitch, pitch_in(*earlier_), back)};
}

}  // namespace zombs
