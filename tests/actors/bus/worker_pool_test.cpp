#include "actors/bus/workers/worker_pool.hpp"

#include <array>
#include <future>

#include <poll.h>
#include <sys/socket.h>

#include "actors/bus/workers/remote_zombies.hpp"
#include "actors/bus/workers/worker.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace bus;
using namespace game;
using namespace system;

/// The keyframe of a short hunt, which takes on the workers halfway through.
std::string end_of_hunt(const std::string& level, const std::shared_ptr<WorkerPool>& workers) {
  constexpr Ticks half = 20;
  Runtime runtime(1);
  Bus bus(runtime, all_roles(), {{shipped_level(level)}, shipped_rules(), 1});
  bus.step(setup_inputs({.people = 1, .zombies = 30}));
  while (bus.tick() < 2 * half) {
    if (workers && bus.tick() == half)
      bus.employ(std::make_unique<RemoteZombies>(workers, bus.setting()));
    bus.step({});
  }
  return bus.keyframe().packed();
}

/// Passes one connection on to `game`, and returns all that crossed it.
std::string capture_connection(Descriptor listener, const TcpAddress& game) {
  AwaitedStream caller{.number = listener.number(), .to_read = true};
  wait_for_any({&caller, 1}, std::chrono::seconds(100));
  const Descriptor to_worker(accept(listener.number(), nullptr, nullptr));
  const Descriptor to_game = connect_to_tcp(game, std::chrono::seconds(5));
  const std::array sockets{to_worker.number(), to_game.number()};
  std::array<pollfd, 2> waits{{{sockets[0], POLLIN}, {sockets[1], POLLIN}}};
  std::string capture;
  for (std::array<char, 4096> bytes{}; poll(waits.data(), waits.size(), -1) > 0;) {
    const std::size_t from = waits[0].revents != 0 ? 0 : 1;
    const ssize_t count = recv(sockets[from], bytes.data(), bytes.size(), 0);
    if (count <= 0 || send(sockets[1 - from], bytes.data(), count, MSG_NOSIGNAL) != count) break;
    capture.append(bytes.data(), count);
  }
  return capture;
}

TEST_CASE("nothing can be read of what a game and its worker send each other") {
  std::future<std::string> capture;
  std::future<std::uint64_t> rounds;
  auto pool = std::make_shared<WorkerPool>(WorkerPoolOptions{.count = 1, .timeout_ms = 100'000},
                                           "this build");
  TcpAddress relay{"127.0.0.1"};
  capture =
      std::async(std::launch::async, capture_connection, listen_on_tcp(relay), pool->address());
  rounds = std::async(std::launch::async, [relay] {
    Runtime runtime(1);
    return work_for_game(relay, "this build", "", runtime, all_roles());
  });
  pool->gather(
      [&] { return rounds.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
  end_of_hunt("horde/lobby", pool);
  pool.reset();
  CHECK(rounds.get() >= 20);
  const std::string bytes = capture.get();
  for (const std::string& text :
       {std::string("this build"), shipped_level("horde/lobby")->plan().name, std::string(8, '\0')})
    CHECK(bytes.find(text) == std::string::npos);
}

TEST_CASE("a worker serves one game after another, each from any tick") {
  std::future<std::uint64_t> rounds;  // It waits for the worker, so it must outlast the pool.
  auto pool =
      std::make_shared<WorkerPool>(WorkerPoolOptions{.count = 1, .timeout_ms = 100'000}, "test");
  rounds = std::async(std::launch::async, [game = pool->address()] {
    Runtime runtime(1);
    return work_for_game(game, "test", "", runtime, all_roles());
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
