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

  explicit Feed(const Interest& interest);

  /// Adds a tick. Returns true if the observer had taken all before, and so needs telling.
  bool offer(std::span<const Envelope> log, const Shared<WorldSnapshot>& snapshot);

  News take();

  /// The observer is gone: nothing more is kept for it, or waits for it.
  void close();

private:
  std::bitset<topic_count> topics_;
  bool everything_;
  Shared<WorldSnapshot> last_offered_;

  std::mutex mutex_;
  std::condition_variable taken_;
  News news_;
  bool closed_ = false;
};

}  // namespace zombs
