#include "messages/system/lost_display.hpp"

#include <cstdlib>
#include <exception>
#include <utility>
#include <vector>

#include "messages/codec/bad_input.hpp"

// Last, since it defines macros with common names.
#include <X11/Xlib.h>

namespace zombs {
namespace {

// Xlib's handler can reach nothing but globals.
int (*end_of_program)() = nullptr;
std::vector<const ShutdownStep*> shutdown_steps;

}  // namespace

void end_on_lost_display(int (*end)()) {
  end_of_program = end;
  // The libraries' exit handlers would use the display again.
  XSetIOErrorHandler([](Display* /*display*/) -> int { std::_Exit(end_of_program()); });
}

ShutdownStep::ShutdownStep(std::function<void()> work) : work_(std::move(work)) {
  shutdown_steps.push_back(this);
}

ShutdownStep::~ShutdownStep() {
  std::erase(shutdown_steps, this);
}

void ShutdownStep::run_all() {
  std::exception_ptr failure;
  while (!shutdown_steps.empty()) {
    const ShutdownStep* const step = shutdown_steps.back();
    shutdown_steps.pop_back();
    try {
      step->work_();
    } catch (const BadInput&) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace zombs
