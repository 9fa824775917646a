#pragma once

#include <bitset>
#include <condition_variable>
#include <mutex>
#include <span>

#include "actors/bus/observer.hpp"

namespace zombs {

/// The bounded queue between the simulation's thread and one observer's.
class Feed {
public:
  static constexpr std::size_t max_events = 4096;
  static constexpr std::size_t max_backlog_of_everything = 65536;
  /// A journal of inputs that falls so many entries and inputs behind ends there: it could not be
  /// played past a gap.
  static constexpr std::size_t max_backlog_of_inputs = 262144;
  /// Any more that wait for such a journal's observer are left out.
  static constexpr std::size_t max_keyframes = 8;

  explicit Feed(const Interest& interest);

  bool keeps_journal() const { return journal_ != Journal::none; }

  /// Adds a tick. Returns true if the observer had taken all before, and so needs telling.
  bool offer(std::span<const Envelope> log, const Shared<WorldSnapshot>& snapshot,
             const JournalEntry& entry = {});
  /// The next tick will not follow on from the last.
  void jump();

  News take();

  /// The observer is gone: nothing more is kept for it, or waits for it.
  void close();

private:
  void keep_topics(std::span<const Envelope> log);
  void keep_inputs(std::span<const Envelope> log, const JournalEntry& entry);

  std::bitset<topic_count> topics_;
  Journal journal_;
  Shared<WorldSnapshot> last_offered_;

  std::mutex mutex_;
  std::condition_variable taken_;
  News news_;
  std::size_t keyframes_ = 0;  ///< In `news_`.
  bool has_jumped_ = false;
  bool closed_ = false;
};

}  // namespace zombs
