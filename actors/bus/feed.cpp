#include "actors/bus/feed.hpp"

#include <utility>

namespace zombs {

Feed::Feed(const Interest& interest) : everything_(interest.everything) {
  for (const Topic topic : interest.topics) topics_.set(static_cast<std::size_t>(topic));
}

bool Feed::offer(std::span<const Envelope> log, const Shared<WorldSnapshot>& snapshot) {
  std::unique_lock lock(mutex_);
  if (everything_) {
    taken_.wait(lock, [&] { return closed_ || news_.events.size() < max_backlog_of_everything; });
  }
  if (closed_) return false;
  const bool was_empty = news_.snapshot == nullptr;
  news_.snapshot = snapshot;
  news_.previous = last_offered_ ? last_offered_ : snapshot;
  last_offered_ = snapshot;
  if (everything_) {
    news_.events.insert(news_.events.end(), log.begin(), log.end());
    return was_empty;
  }
  for (const Envelope& envelope : log) {
    if (envelope.to.kind() != Kind::topic || !topics_[envelope.to.number()]) continue;
    if (news_.events.size() < max_events) {
      news_.events.push_back(envelope);
    } else {
      ++news_.dropped;
    }
  }
  return was_empty;
}

News Feed::take() {
  const std::lock_guard lock(mutex_);
  taken_.notify_one();
  return std::exchange(news_, {});
}

void Feed::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  taken_.notify_one();
}

}  // namespace zombs
