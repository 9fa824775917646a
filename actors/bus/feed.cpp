#include "actors/bus/feed.hpp"

#include <utility>

namespace zombs {

Feed::Feed(const Interest& interest) : journal_(interest.journal) {
  for (const Topic topic : interest.topics) topics_.set(static_cast<std::size_t>(topic));
}

bool Feed::offer(std::span<const Envelope> log, const Shared<WorldSnapshot>& snapshot,
                 const JournalEntry& entry) {
  std::unique_lock lock(mutex_);
  if (journal_ == Journal::everything) {
    taken_.wait(lock, [&] { return closed_ || news_.events.size() < max_backlog_of_everything; });
  }
  if (closed_) return false;
  const bool was_empty = news_.snapshot == nullptr;
  if (std::exchange(has_jumped_, false)) news_ = {.has_jumped = true};
  news_.snapshot = snapshot;
  news_.previous = last_offered_ ? last_offered_ : snapshot;
  last_offered_ = snapshot;
  switch (journal_) {
    case Journal::none: keep_topics(log); break;
    case Journal::inputs: keep_inputs(log, entry); break;
    case Journal::everything:
      news_.events.insert(news_.events.end(), log.begin(), log.end());
      news_.journal.push_back(entry);
  }
  return was_empty;
}

void Feed::keep_topics(std::span<const Envelope> log) {
  for (const Envelope& envelope : log) {
    if (envelope.to.kind() != Kind::topic || !topics_[envelope.to.number()]) continue;
    if (news_.events.size() < max_events) {
      news_.events.push_back(envelope);
    } else {
      ++news_.dropped;
    }
  }
}

void Feed::keep_inputs(std::span<const Envelope> log, const JournalEntry& entry) {
  if (news_.journal.size() + news_.events.size() >= max_backlog_of_inputs) {
    ++news_.dropped;
    closed_ = true;
    return;
  }
  for (const Envelope& envelope : log) {
    if (is_outside(envelope.from.kind())) news_.events.push_back(envelope);
  }
  news_.journal.push_back(entry);
  if (entry.keyframe && ++keyframes_ > max_keyframes) news_.journal.back().keyframe = nullptr;
}

void Feed::jump() {
  const std::lock_guard lock(mutex_);
  has_jumped_ = true;
  last_offered_ = nullptr;
}

News Feed::take() {
  const std::lock_guard lock(mutex_);
  taken_.notify_one();
  keyframes_ = 0;
  return std::exchange(news_, {});
}

void Feed::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  taken_.notify_one();
}

}  // namespace zombs
