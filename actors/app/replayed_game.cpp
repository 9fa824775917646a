#include "actors/app/replayed_game.hpp"

#include <algorithm>
#include <utility>

#include "actors/bus/history.hpp"

namespace zombs::app {

void ReplayedGame::advance(bus::Outbox& out) {
  if (!replayer_.step()) {
    remember_second_lane();
    if (!std::exchange(has_ended_, true)) out.emit(ReplayEnded{});
    return;
  }
  if (std::exchange(has_diverged_, replayer_.has_diverged()) != replayer_.has_diverged())
    out.emit(ReplayDiverged{has_diverged_});
  remember_tick();
  services_.publish(replayer_.log(), replayer_.world());
}

/// Only the tick itself is seen and heard. Those on the way there are for asking why.
void ReplayedGame::seek(Ticks tick, bus::Outbox& out) {
  storage::SeekIndex& index = replayer_.recording().seek_index();
  const Ticks target = std::clamp(tick, index.beginning().tick + 1, index.last_tick());
  if (history_ != nullptr) *history_ = {};
  has_ended_ = false;
  services_.jump();
  replayer_.go_to(index.before_tick(target));
  replayer_.seek(target - 1, [&] { remember_tick(); });
  advance(out);
}

void ReplayedGame::remember_tick() {
  const std::span<const Envelope> log = replayer_.log();
  if (history_ == nullptr || log.empty()) return;
  // A history is in the order of its ids, which fall again where a diverged replay resynchronises.
  if (std::exchange(last_id_, log.back().id) >= log.front().id) *history_ = {};
  remember_second_lane();
  history_->add(log);
}

void ReplayedGame::remember_second_lane() {
  if (history_ == nullptr) return;
  const storage::Recording& recording = replayer_.recording();
  for (const storage::RecordedMessage& recorded : recording.second_lane()) {
    const Envelope message = recording.envelope_of(recorded, replayer_.bus().names());
    history_->add({&message, 1});
  }
}

}  // namespace zombs::app
