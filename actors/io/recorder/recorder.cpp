#include "actors/io/recorder/recorder.hpp"

#include <algorithm>
#include <limits>

namespace zombs {

Recorder::Recorder(const Bus& bus, const std::filesystem::path& path)
    : Recorder(bus, Journal::everything,
               {[path] { return path; }, std::numeric_limits<std::size_t>::max()}) {}

Recorder::Recorder(const Bus& bus, Series series)
    : Recorder(bus, Journal::inputs, std::move(series)) {}

Recorder::Recorder(const Bus& bus, Journal journal, Series series)
    : setting_(bus.setting()), journal_(journal), series_(std::move(series)) {
  const Keyframe start = bus.keyframe();
  begin_file(start.tick > 0 ? &start : nullptr);
}

void Recorder::begin_file(const Keyframe* start) {
  RecordingWriter next(series_.next_file(), setting_, journal_, start);
  const std::lock_guard lock(file_mutex_);
  file_.emplace(std::move(next));
}

void Recorder::observe(const News& news) {
  try {
    if (!failure_) write(news);
  } catch (const BadInput&) {
    failure_ = std::current_exception();
  }
}

void Recorder::write(const News& news) {
  auto first = news.events.begin();
  for (const JournalEntry& entry : news.journal) {
    const auto end = std::find_if(first, news.events.end(),
                                  [&](const Envelope& later) { return later.tick != entry.tick; });
    file_->add_tick(entry, {std::exchange(first, end), end});
    if (!entry.keyframe) continue;
    file_->flush();
    if (file_->bytes_flushed() <= series_.most_bytes) continue;
    file_->finish(entry.keyframe->summary(), *entry.keyframe);
    begin_file(entry.keyframe.get());
  }
  file_->flush();
  if (news.dropped > 0) throw BadInput(path().string(), "ends early: the disk fell too far behind");
}

std::filesystem::path Recorder::path() const {
  const std::lock_guard lock(file_mutex_);
  return file_->path();
}

void Recorder::finish(const Summary& summary, const Keyframe& end) {
  if (failure_) std::rethrow_exception(failure_);
  file_->finish(summary, end);
}

}  // namespace zombs
