#include "actors/bus/feed.hpp"

#include <utility>

namespace zombs::bus {

Feed::Feed(const Interest& interest)
    : journal_(interest.journal),
      keeps_everything_(interest.wants_every_message || journal_ == Journal::everything) {
  for (const Topic topic : interest.topics) topics_.set(static_cast<std::size_t>(topic));
}

bool Feed::offer(const TickReport& tick) {
  std::unique_lock lock(mutex_);
  if (keeps_everything_) {
    taken_.wait(lock, [&] {
      return closed_ || news_.events.size() + news_.second_lane.size() < max_backlog_of_everything;
    });
  }
  if (closed_) return false;
  if (std::exchange(has_jumped_, false))
    news_ = {.second_lane = std::move(news_.second_lane), .has_jumped = true};
  news_.snapshot = tick.snapshot;
  news_.previous = last_offered_ ? last_offered_ : tick.snapshot;
  news_.viewer = tick.viewer;
  news_.next_tick_at = tick.next_tick_at;
  last_offered_ = tick.snapshot;
  if (keeps_everything_) {
    news_.events.insert(news_.events.end(), tick.log.begin(), tick.log.end());
    if (keeps_journal()) news_.journal.push_back(tick.entry);
  } else {
    keeps_journal() ? keep_inputs(tick) : keep_topics(tick.log);
  }
  return !std::exchange(has_news_, true);
}

bool Feed::offer_second_lane(std::span<const Envelope> messages) {
  const std::lock_guard lock(mutex_);
  if (closed_) return false;
  const bool keeps_all = keeps_everything_ || keeps_journal();
  const std::size_t room = keeps_all ? max_backlog_of_inputs : max_events;
  for (const Envelope& message : messages) {
    if ((keeps_all || is_of_interest(message)) && news_.second_lane.size() < room)
      news_.second_lane.push_back(message);
  }
  return !news_.second_lane.empty() && !std::exchange(has_news_, true);
}

bool Feed::is_of_interest(const Envelope& message) const {
  return message.to.kind() == Kind::topic && topics_[message.to.number()];
}

void Feed::keep_topics(std::span<const Envelope> log) {
  for (const Envelope& envelope : log) {
    // A sound that a trigger plays is part of the story, for the captions and for clients too.
    const bool is_a_sound = envelope.to == the_audio_mixer;
    if (!(is_a_sound ? topics_[static_cast<std::size_t>(Topic::story)] : is_of_interest(envelope)))
      continue;
    if (news_.events.size() < max_events) {
      news_.events.push_back(envelope);
    } else {
      ++news_.dropped;
    }
  }
}

void Feed::keep_inputs(const TickReport& tick) {
  if (news_.journal.size() + news_.events.size() >= max_backlog_of_inputs) {
    ++news_.dropped;
    closed_ = true;
    return;
  }
  for (const Envelope& envelope : tick.log) {
    if (is_outside(envelope.from.kind())) news_.events.push_back(envelope);
  }
  news_.journal.push_back(tick.entry);
  if (tick.entry.keyframe && ++keyframes_ > max_keyframes) news_.journal.back().keyframe = nullptr;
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
  has_news_ = false;
  return std::exchange(news_, {});
}

void Feed::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  taken_.notify_one();
}

}  // namespace zombs::bus
