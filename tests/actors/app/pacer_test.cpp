#include "actors/app/pacer.hpp"

#include <atomic>
#include <thread>

#include <doctest/doctest.h>

namespace zombs::testing {

TEST_CASE("a pacer that is asked for a step takes one, and rests again") {
  std::atomic<int> steps = 0;
  std::atomic<int> rests_since = 0;
  const auto step = [&] { return ++steps < 5; };
  const auto rest = [&] { return steps == 0 || ++rests_since < 5; };
  Pacer pacer(step, rest);
  pacer.follow(Wish::step);
  while (pacer.is_running()) std::this_thread::yield();
  CHECK(steps == 1);
  CHECK(rests_since == 5);
}

}  // namespace zombs::testing
