#include "messages/system/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <thread>

namespace zombs {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<bool> interrupted = false;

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

}  // namespace zombs
