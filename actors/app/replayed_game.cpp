#include "actors/app/replayed_game.hpp"

#include <algorithm>
#include <utility>

#include "actors/bus/history.hpp"

namespace zombs {

void ReplayedGame::advance(Outbox& out) {
  if (!replayer_.step()) {
    if (!std::exchange(has_ended_, true)) out.emit(ReplayEnded{});
    return;
  }
  if (std::exchange(has_parted_, replayer_.has_parted()) != replayer_.has_parted())
    out.emit(ReplayParted{has_parted_});
  remember_tick();
  services_.publish(replayer_.log(), replayer_.world());
}

/// Only the tick itself is seen and heard. Those on the way there are for asking why.
void ReplayedGame::seek(Ticks tick, Outbox& out) {
  Landmarks& landmarks = replayer_.recording().landmarks();
  const Ticks target = std::clamp(tick, landmarks.beginning().tick + 1, landmarks.last_tick());
  if (history_ != nullptr) *history_ = {};
  has_ended_ = false;
  services_.jump();
  replayer_.go_to(landmarks.before_tick(target));
  replayer_.seek(target - 1, [&] { remember_tick(); });
  advance(out);
}

void ReplayedGame::remember_tick() {
  const std::span<const Envelope> log = replayer_.log();
  if (history_ == nullptr || log.empty()) return;
  // A history is in the order of its ids, which fall back after a run of stand-ins.
  if (std::exchange(last_id_, log.back().id) >= log.front().id) *history_ = {};
  history_->add(log);
}

}  // namespace zombs
