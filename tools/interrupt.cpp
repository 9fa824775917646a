#include "tools/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace zombs {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<bool> interrupted = false;

}  // namespace

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = true; });
}

bool was_interrupted() {
  return interrupted;
}

}  // namespace zombs
