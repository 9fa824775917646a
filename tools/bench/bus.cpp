#include "actors/bus/bus.hpp"

#include <spdlog/spdlog.h>

#include "tools/bench/echo.hpp"

namespace zombs {
namespace {

/// Stands in for a zombie: it answers each `Tick` with a `Moved`.
struct EchoingZombie {
  Echo echo;
  ZOMBS_FIELDS(echo)

  static void handle(const StartZombie& /*start*/, const Context& context) {
    context.subscribe(Topic::ticks);
  }
  void handle(const Tick& /*tick*/, const Context& context) { context.emit(Moved{echo.answer()}); }
  static void handle(const auto& /*other*/, const Context& /*context*/) {}
};

/// Stands in for the spatial index: it receives each answer, and publishes the count so far.
struct AnswerCounter {
  Ticks answers = 0;
  ZOMBS_FIELDS(answers)

  static void handle(const StartSpatialIndex& /*start*/, const Context& context) {
    context.subscribe(Topic::motion);
  }
  void handle(const Moved& /*answer*/, const Context& /*context*/) { ++answers; }
  void handle(const PublishSnapshot& /*command*/, const Context& context) const {
    context.send(the_bus,
                 SnapshotPublished{std::make_shared<WorldSnapshot>(WorldSnapshot{answers})});
  }
  static void handle(const auto& /*other*/, const Context& /*context*/) {}
};

float time_bus(const EchoRuns& runs, const Shared<Rules>& rules, unsigned threads) {
  Runtime runtime(threads);
  Bus bus(runtime,
          Roles().with<Kind::zombie, EchoingZombie>().with<Kind::spatial_index, AnswerCounter>(),
          {.rules = rules});
  std::vector<Input> inputs(runs.actors, {Address(Kind::setup), {}, StartZombie{}});
  inputs.push_back({Address(Kind::setup), {}, StartSpatialIndex{}});
  const Timings timings(runs.warm_ups, runs.rounds, [&] { bus.step(std::exchange(inputs, {})); });
  runs.check(bus.world()->tick);
  return timings.median();
}

float time_loop(const EchoRuns& runs) {
  std::vector<Echo> echoes(runs.actors);
  std::vector<Vec3> answers;
  const Timings timings(runs.warm_ups, runs.rounds, [&] {
    answers.clear();
    for (Echo& echo : echoes) answers.push_back(echo.answer());
  });
  runs.check(answers.size() * static_cast<std::uint64_t>(answers.back().x));
  return timings.median();
}

}  // namespace

std::vector<BenchRow> bench_bus(const Shared<Rules>& rules, unsigned threads) {
  const std::string unit = "us/actor";
  std::vector<BenchRow> rows;
  for (const EchoRuns runs : {EchoRuns{1000, 20, 301}, {10'000, 5, 61}, {100'000, 2, 11}}) {
    spdlog::info("{} actors", runs.actors);
    const float scale = 1e6F / runs.actors;
    const float ours = time_bus(runs, rules, threads) * scale;
    rows.push_back({"bus", runs.actors, ours, time_raw_caf(runs, threads) * scale, "caf", unit});
    rows.push_back(on_one_thread({"bus", runs.actors, time_bus(runs, rules, 1) * scale,
                                  time_loop(runs) * scale, "loop", unit}));
  }
  return rows;
}

}  // namespace zombs
