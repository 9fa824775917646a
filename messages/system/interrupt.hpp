#pragma once

// The ways in which the program is ended from outside.

#include <functional>

namespace zombs::system {

/// From now on Ctrl-C, SIGTERM and SIGHUP only make `was_interrupted` true, so that a game can stop
/// between two ticks and close its recording.
void catch_interrupts();

/// From now on writing to a pipe that nobody reads only fails. A game must not be lost because the
/// reader of its log has gone.
void survive_broken_pipes();

bool was_interrupted();

/// Sleeps until `condition` is false or there is an interrupt. It looks every few milliseconds.
void wait_while(const std::function<bool()>& condition);

/// Work that must be done even if the program has to end without returning, as it must when its X
/// server is lost: closing a recording, for example. Steps are made and run on the main thread
/// only, and must not touch the window.
class ShutdownStep {
public:
  explicit ShutdownStep(std::function<void()> work);
  ShutdownStep(const ShutdownStep&) = delete;
  ShutdownStep& operator=(const ShutdownStep&) = delete;
  ~ShutdownStep();

  /// Runs every step that exists, the newest first. If one throws BadInput, the rest still run, and
  /// then the first error is thrown.
  static void run_all();

private:
  std::function<void()> work_;
};

}  // namespace zombs::system
