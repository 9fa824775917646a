#include "render/ui/inspector/playback.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace zombs {

bool Playback::is_paused() const {
  const std::lock_guard lock(mutex_);
  return is_paused_;
}

void Playback::set_paused(bool paused) {
  const std::lock_guard lock(mutex_);
  is_paused_ = paused;
}

float Playback::speed() const {
  const std::lock_guard lock(mutex_);
  return speed_;
}

void Playback::set_speed(float speed) {
  const std::lock_guard lock(mutex_);
  speed_ = std::clamp(speed, slowest, fastest);
}

void Playback::step() {
  const std::lock_guard lock(mutex_);
  is_paused_ = true;
  ++owed_;
}

void Playback::seek(Ticks tick) {
  const std::lock_guard lock(mutex_);
  if (is_replay()) sought_ = std::clamp(tick, first_tick_, last_tick_);
}

bool Playback::has_parted() const {
  const std::lock_guard lock(mutex_);
  return has_parted_;
}

int Playback::ticks_due() {
  const std::lock_guard lock(mutex_);
  float whole = 0;
  owed_ = std::modf(owed_ + (is_paused_ ? 0 : speed_), &whole);
  return static_cast<int>(whole);
}

std::optional<Ticks> Playback::take_seek() {
  const std::lock_guard lock(mutex_);
  return std::exchange(sought_, std::nullopt);
}

void Playback::set_parted(bool has_parted) {
  const std::lock_guard lock(mutex_);
  has_parted_ = has_parted;
}

}  // namespace zombs
