#include "actors/io/recorder/recording_series.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <string>
#include <utility>
#include <vector>

namespace zombs::recorder {

RecordingSeries::RecordingSeries(const bus::Bus& bus, bus::Journal journal, NextFile next_file,
                                 std::size_t most_bytes)
    : setting_(bus.setting()),
      journal_(journal),
      next_file_(std::move(next_file)),
      most_bytes_(most_bytes) {
  const bus::Keyframe start = bus.keyframe();
  begin_file(start.tick > 0 ? &start : nullptr);
}

void RecordingSeries::begin_file(const bus::Keyframe* start) {
  // If the next file cannot be opened, `path` must still name the last one.
  storage::RecordingWriter next(next_file_(), setting_, journal_, start);
  file_.emplace(std::move(next));
}

void RecordingSeries::add(const bus::News& news) try {
  if (!failure_) write(news);
} catch (const BadInput&) {
  failure_ = std::current_exception();
} catch (const std::exception& error) {
  // The recording cannot go on, because a replay could not get past the ticks that are lost.
  failure_ = std::make_exception_ptr(
      BadInput(path().string(), std::string("ends early: ") + error.what()));
}

void RecordingSeries::write(const bus::News& news) {
  auto first = news.events.begin();
  auto between = news.second_lane.begin();
  const auto add_second_lane_before = [&](Ticks tick) {
    for (; between != news.second_lane.end() && between->tick < tick; ++between)
      file_->add_to_second_lane(*between);
  };
  for (const bus::JournalEntry& entry : news.journal) {
    add_second_lane_before(entry.tick);
    const auto end = std::find_if(first, news.events.end(),
                                  [&](const Envelope& later) { return later.tick != entry.tick; });
    write_tick(entry, {std::exchange(first, end), end});
    if (!entry.keyframe) continue;
    file_->flush();
    if (file_->bytes_flushed() <= most_bytes_) continue;
    file_->finish(entry.keyframe->summary(), *entry.keyframe);
    begin_file(entry.keyframe.get());
  }
  add_second_lane_before(std::numeric_limits<Ticks>::max());
  file_->flush();
  if (news.dropped > 0) throw BadInput(path().string(), "ends early: the disk fell too far behind");
}

void RecordingSeries::write_tick(const bus::JournalEntry& entry,
                                 std::span<const Envelope> messages) {
  if (journal_ == bus::Journal::everything) return file_->add_tick(entry, messages);
  std::vector<Envelope> inputs;
  std::ranges::copy_if(messages, std::back_inserter(inputs),
                       [](const Envelope& message) { return is_outside(message.from.kind()); });
  file_->add_tick(entry, inputs);
}

void RecordingSeries::finish(const Summary& summary, const bus::Keyframe& end) {
  if (failure_) std::rethrow_exception(failure_);
  file_->finish(summary, end);
}

}  // namespace zombs::recorder
