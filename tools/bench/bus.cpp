#include "actors/bus/bus.hpp"

#include <spdlog/spdlog.h>

#include "actors/bus/plain_caf.hpp"
#include "tools/bench/benchmarks.hpp"

namespace zombs::bench {
namespace {

struct EchoRuns {
  std::uint32_t actors = 0;
  int warm_ups = 0;
  int rounds = 0;

  /// Throws unless the answers that came back are those of every actor in every round.
  void check(std::uint64_t answers) const {
    if (answers != std::uint64_t{actors} * (warm_ups + rounds)) {
      throw std::logic_error("the benchmark lost answers");
    }
  }
};

/// Stands in for a zombie: it answers each `Tick` with a `Moved`.
struct EchoingZombie {
  bus::Echo echo;
  ZOMBS_FIELDS(echo)

  static void handle(const StartZombie& /*start*/, const bus::Context& context) {
    context.subscribe(Topic::ticks);
  }
  void handle(const Tick& /*tick*/, const bus::Context& context) {
    context.emit(Moved{echo.answer()});
  }
  static void handle(const auto& /*other*/, const bus::Context& /*context*/) {}
};

/// Stands in for the world state: it receives each answer, and publishes the count so far.
struct AnswerCounter {
  Ticks answers = 0;
  ZOMBS_FIELDS(answers)

  void handle(const Moved& /*answer*/, const bus::Context& /*context*/) { ++answers; }
  void handle(const FoldEvents& /*command*/, const bus::Context& context) const {
    context.send(the_bus,
                 SnapshotPublished{std::make_shared<WorldSnapshot>(WorldSnapshot{answers})});
  }
  static void handle(const auto& /*other*/, const bus::Context& /*context*/) {}
};

float time_bus(const EchoRuns& runs, const Shared<Rules>& rules, unsigned threads) {
  bus::Runtime runtime(threads);
  bus::Bus bus(
      runtime,
      bus::Roles().with<Kind::zombie, EchoingZombie>().with<Kind::world_state, AnswerCounter>(),
      {.rules = rules});
  std::vector<Input> inputs(runs.actors, {Address(Kind::setup), {}, StartZombie{}});
  inputs.push_back({Address(Kind::setup), {}, StartWorldState{}});
  const Timings timings(runs.warm_ups, runs.rounds, [&] { bus.step(std::exchange(inputs, {})); });
  runs.check(bus.world()->tick);
  return timings.median();
}

/// The median round of plain CAF, with whichever scheduler is the faster.
float time_plain_caf(const EchoRuns& runs, unsigned threads) {
  const auto time_with = [&](bus::Scheduler scheduler) {
    bus::PlainCafEchoes echoes(runs.actors, scheduler, threads);
    std::uint64_t answers = 0;
    const Timings timings(runs.warm_ups, runs.rounds, [&] { answers = echoes.run_round(); });
    runs.check(answers);
    return timings.median();
  };
  // Work stealing walks a whole queue for each steal, so it is not tried with more than this.
  constexpr std::uint32_t most_to_steal = 10'000;
  const float sharing = time_with(bus::Scheduler::work_sharing);
  if (runs.actors > most_to_steal) return sharing;
  return std::min(sharing, time_with(bus::Scheduler::work_stealing));
}

float time_loop(const EchoRuns& runs) {
  std::vector<bus::Echo> echoes(runs.actors);
  std::vector<Vec3> answers;
  const Timings timings(runs.warm_ups, runs.rounds, [&] {
    answers.clear();
    for (bus::Echo& echo : echoes) answers.push_back(echo.answer());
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
    rows.push_back({"bus", runs.actors, ours, time_plain_caf(runs, threads) * scale, "caf", unit});
    rows.push_back(on_one_thread({"bus", runs.actors, time_bus(runs, rules, 1) * scale,
                                  time_loop(runs) * scale, "loop", unit}));
  }
  return rows;
}

}  // namespace zombs::bench
