#include "actors/io/network/steer_queue.hpp"

#include <algorithm>
#include <cmath>

#include "levels/geometry/directions.hpp"

namespace zombs::network {

void SteerQueue::offer(std::span<const Steer> steers) {
  constexpr std::size_t most_waiting = 8;
  for (const Steer& steer : steers) {
    if (steer.sequence <= newest_) continue;
    newest_ = steer.sequence;
    waiting_.push_back(steer);
    if (waiting_.size() > most_waiting) join_first_two();
  }
}

std::optional<Steer> SteerQueue::take() {
  // Inputs that stayed queued for a whole period only add latency, so they are merged.
  constexpr Ticks period_ticks = 2 * ticks_per_second;
  least_spare_ = std::min(least_spare_, std::max<std::size_t>(waiting_.size(), 1) - 1);
  if (--period_left_ <= 0) {
    for (; least_spare_ > 0; --least_spare_) join_first_two();
    least_spare_ = SIZE_MAX;
    period_left_ = period_ticks;
  }
  if (waiting_.empty()) return std::nullopt;
  const Steer next = waiting_.front();
  waiting_.pop_front();
  return next;
}

/// Merging loses one tick of walking, but no turn and no press.
void SteerQueue::join_first_two() {
  const Steer first = waiting_.front();
  waiting_.pop_front();
  Steer& second = waiting_.front();
  second.buttons |= first.buttons & ~lasting_buttons;
  second.yaw = std::remainder(first.yaw + second.yaw, 2 * levels::pi);
  second.pitch = std::clamp(first.pitch + second.pitch, -levels::pi, levels::pi);
  if (!second.weapon) second.weapon = first.weapon;
}

}  // namespace zombs::network
