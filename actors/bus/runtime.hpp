#pragma once

#include <memory>

namespace caf {
// NOLINTBEGIN(readability-identifier-naming): these are CAF's names.
class actor_system;
class actor_system_config;
// NOLINTEND(readability-identifier-naming)
}  // namespace caf

namespace zombs::bus {

/// How CAF shares out actors among its threads.
enum class Scheduler { work_sharing, work_stealing };

/// CAF's actor system and its threads. Any number of games may run on one.
class Runtime {
public:
  static constexpr unsigned max_threads = 256;

  explicit Runtime(unsigned threads);
  Runtime(const Runtime&) = delete;
  Runtime& operator=(const Runtime&) = delete;
  ~Runtime();

  unsigned threads() const { return threads_; }
  caf::actor_system& system() { return *system_; }

private:
  unsigned threads_;
  std::unique_ptr<caf::actor_system_config> config_;
  std::unique_ptr<caf::actor_system> system_;
};

}  // namespace zombs::bus
