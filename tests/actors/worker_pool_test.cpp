#include "actors/bus/workers/worker_pool.hpp"

#include <future>

#include "actors/bus/workers/worker_node.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

/// The keyframe of a short hunt, which takes on the workers halfway through.
std::string end_of_hunt(const std::string& level, const std::shared_ptr<WorkerPool>& workers) {
  constexpr Ticks half = 20;
  Runtime runtime(1);
  Bus bus(runtime, all_roles(), {{shipped_level(level)}, shipped_rules(), 1});
  bus.step(setup_inputs({.people = 1, .zombies = 30}));
  while (bus.tick() < 2 * half) {
    if (workers && bus.tick() == half) bus.employ(workers);
    bus.step({});
  }
  return bus.keyframe().packed();
}

TEST_CASE("a worker serves one game after another, each from any tick") {
  std::future<std::uint64_t> rounds;  // It waits for the worker, so it must outlast the pool.
  auto pool =
      std::make_shared<WorkerPool>(WorkerPoolOptions{.count = 1, .timeout_ms = 100'000}, "test");
  rounds = std::async(std::launch::async, [game = pool->address()] {
    Runtime runtime(1);
    return work_for_game(game, "test", runtime, all_roles());
  });
  pool->gather(
      [&] { return rounds.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
  for (const std::string level : {"story/1", "horde/lobby"}) {
    CHECK((end_of_hunt(level, pool) == end_of_hunt(level, nullptr)));
  }
  pool.reset();
  CHECK(rounds.get() >= 40);
}

}  // namespace zombs::testing
