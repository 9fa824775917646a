#include "messages/system/interrupt.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <exception>
#include <thread>
#include <utility>
#include <vector>

#include "messages/text/bad_input.hpp"

namespace zombs::system {
namespace {

// The handlers of signals and of Xlib's errors can reach nothing but globals.
std::atomic<bool> interrupted = false;
std::vector<const ShutdownStep*> shutdown_steps;

}  // namespace

void catch_interrupts() {
  void (*const note)(int) = [](int) { interrupted = true; };
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, note);
  // A game that was started with `nohup` goes on without its terminal.
  if (std::signal(SIGHUP, note) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

void survive_broken_pipes() {
  std::signal(SIGPIPE, SIG_IGN);
}

bool was_interrupted() {
  return interrupted;
}

void wait_while(const std::function<bool()>& condition) {
  constexpr std::chrono::milliseconds moment(10);
  while (!was_interrupted() && condition()) std::this_thread::sleep_for(moment);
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

}  // namespace zombs::system
