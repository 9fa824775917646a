#include "actors/app/clock.hpp"

#include <algorithm>
#include <cmath>

namespace zombs::app {

void GameClock::set_speed(float speed) {
  speed_ = std::clamp(speed, slowest, fastest);
}

int GameClock::ticks_due() {
  if (!paused_by_.empty()) return can_run() ? 1 : 0;
  float whole = 0;
  part_of_tick_ = std::modf(part_of_tick_ + speed_, &whole);
  return static_cast<int>(whole);
}

bool GameClock::can_run() const {
  return std::ranges::all_of(paused_by_, [&](Address sender) {
    return std::ranges::find(steps_, sender, &Steps::asker) != steps_.end();
  });
}

std::vector<GameClock::Steps> GameClock::count_tick() {
  std::vector<Steps> completed;
  for (Steps& steps : steps_) {
    if (--steps.ticks <= 0) completed.push_back(steps);
  }
  std::erase_if(steps_, [](const Steps& steps) { return steps.ticks <= 0; });
  return completed;
}

}  // namespace zombs::app
