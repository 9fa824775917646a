#include "tools/trace/log_reader.hpp"

#include "actors/bus/journal.hpp"
#include "tools/trace/difference.hpp"

namespace zombs::trace {

LogReader::LogReader(storage::Recording& recording, const Rules& shipped, unsigned threads)
    : recording_(recording) {
  if (!recording.is_complete())
    replayer_.emplace(runtime_.emplace(threads), recording, recording.setting(shipped));
}

std::optional<std::vector<storage::RecordedMessage>> LogReader::next_tick(
    const TypeTest& is_wanted) {
  if (!replayer_) {
    std::optional<storage::RecordedTick> tick = recording_.next_tick();
    return tick ? std::optional(std::move(tick->messages)) : std::nullopt;
  }
  if (!replayer_->step()) return std::nullopt;
  if (!is_wanted) return storage::as_recorded(replayer_->log(), replayer_->bus().names());
  std::vector<Envelope> wanted;
  for (const Envelope& message : replayer_->log()) {
    if (is_wanted(info_of(message.body).name)) wanted.push_back(message);
  }
  return storage::as_recorded(wanted, replayer_->bus().names());
}

void LogReader::go_to(const storage::SeekPoint& point) {
  if (replayer_) return replayer_->go_to(point);
  recording_.go_to(point);
}

void LogReader::skip_towards(Ticks tick) {
  if (tick - recording_.tick() <= bus::keyframe_ticks || !recording_.can_seek()) return;
  const storage::SeekPoint nearest = recording_.seek_index().before_tick(tick);
  if (nearest.tick > recording_.tick()) go_to(nearest);
}

}  // namespace zombs::trace
