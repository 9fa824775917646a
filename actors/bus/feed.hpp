#pragma once

#include <bitset>
#include <condition_variable>
#include <mutex>
#include <span>

#include "actors/bus/service.hpp"

namespace zombs::bus {

/// A tick that has just ended.
struct TickReport {
  std::span<const Envelope> log;
  Shared<WorldSnapshot> snapshot;
  JournalEntry entry;
  PlayerId viewer = first_player;
  WallTime next_tick_at;
};

/// The bounded queue between the simulation's thread and one service's.
class Feed {
public:
  static constexpr std::size_t max_events = 4096;
  static constexpr std::size_t max_backlog_of_everything = 65536;
  /// A journal of inputs that falls so many entries and inputs behind ends there: it could not be
  /// played past a gap.
  static constexpr std::size_t max_backlog_of_inputs = 262144;
  /// Any more that wait in such a journal are left out.
  static constexpr std::size_t max_keyframes = 8;

  explicit Feed(const Interest& interest);

  bool keeps_journal() const { return journal_ != Journal::none; }

  // Both return true if the service had taken all before, and so needs telling.
  bool offer(const TickReport& tick);
  bool offer_second_lane(std::span<const Envelope> messages);
  /// The next tick will not follow on from the last.
  void jump();

  News take();

  /// The service is gone: nothing more is kept for it, or waits for it.
  void close();

private:
  bool is_of_interest(const Envelope& message) const;
  void keep_topics(std::span<const Envelope> log);
  void keep_inputs(const TickReport& tick);

  std::bitset<topic_count> topics_;
  Journal journal_;
  bool keeps_everything_;
  Shared<WorldSnapshot> last_offered_;

  std::mutex mutex_;
  std::condition_variable taken_;
  News news_;
  std::size_t keyframes_ = 0;  ///< In `news_`.
  bool has_news_ = false;
  bool has_jumped_ = false;
  bool closed_ = false;
};

}  // namespace zombs::bus
