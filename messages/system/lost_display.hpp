#pragma once

// When Wayland's display goes, SDL sends a quit event, and the program ends by returning. When an
// X server goes, Xlib calls a handler from the middle of whichever call noticed, and neither it nor
// the OpenGL driver can go on from there. So the program has to end inside that handler.

#include <functional>

namespace zombs {

/// From now on a lost X server calls `end`, which gives the exit status.
void end_on_lost_display(int (*end)());

/// Work that must be done even if the program cannot return, such as closing a recording. It is
/// only for the window's thread, and must not touch the window.
class ShutdownStep {
public:
  explicit ShutdownStep(std::function<void()> work);
  ShutdownStep(const ShutdownStep&) = delete;
  ShutdownStep& operator=(const ShutdownStep&) = delete;
  ~ShutdownStep();

  /// Does the work of all that exist, the newest first. If any throws BadInput, the rest are still
  /// done, and then that is thrown.
  static void run_all();

private:
  std::function<void()> work_;
};

}  // namespace zombs
