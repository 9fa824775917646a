#include <array>
#include <chrono>
#include <ctime>
#include <list>

#include "actors/bus/workers/worker_pool.hpp"
#include "actors/storage/format.hpp"
#include "messages/system/process.hpp"
#include "tools/bench/benchmarks.hpp"
#include "tools/bench/horde_level.hpp"

namespace zombs::bench {
namespace {

double wall_milliseconds() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(now).count();
}

/// What a tick costs, in milliseconds.
struct TickCost {
  float wall = 0;
  float game_cpu = 0;
  float worker_cpu = 0;  ///< For each worker.
  float zombies = 0;     ///< To run the zombies in the game's own process.
};

/// The horde of `bench horde`, run on a number of workers and timed in turns.
class DistributedHorde {
public:
  DistributedHorde(bus::Runtime& runtime, const bus::Setting& setting, std::uint32_t zombies,
                   std::uint32_t workers)
      : game_(runtime, setting, horde_script(zombies)) {
    if (workers > 0) hire(workers, runtime.threads());
    for (Ticks tick = 0; tick < ticks_per_second; ++tick) step_in_circles(game_);
    check_that_all_hunt(*game_.bus().world(), zombies);
    if (pool_) warm_up_traffic_ = pool_->traffic();
  }

  void take_turn() {
    constexpr Ticks ticks = 24;
    const std::array before = clocks();
    float zombie_seconds = 0;
    for (Ticks tick = 0; tick < ticks; ++tick) {
      step_in_circles(game_);
      zombie_seconds += game_.bus().seconds_spent_by(Kind::zombie);
    }
    const std::array after = clocks();
    const auto cost = [&](std::size_t i) {
      return static_cast<float>(after[i] - before[i]) / ticks;
    };
    turns_.push_back({cost(0), cost(1), cost(2), zombie_seconds * 1000 / ticks});
    ticks_timed_ += ticks;
  }

  std::string hash() const { return game_.bus().keyframe().summary().hash; }

  float median(float TickCost::* part) const {
    std::vector<float> costs;
    costs.reserve(turns_.size());
    for (const TickCost& turn : turns_) costs.push_back(turn.*part);
    std::sort(costs.begin(), costs.end());
    return costs[costs.size() / 2];
  }

  /// The cost for each worker and tick. Throws std::logic_error if a worker was lost, because that
  /// spoils every measurement.
  float mean(std::uint64_t bus::WorkerTraffic::* count) const {
    for (std::size_t worker = 0; worker < pool_->size(); ++worker) {
      if (pool_->is_lost(worker)) throw std::logic_error("the benchmark has lost a worker");
    }
    return static_cast<float>(pool_->traffic().*count - warm_up_traffic_.*count) /
           static_cast<float>(ticks_timed_ * processes_.size());
  }

private:
  void hire(std::uint32_t workers, unsigned threads) {
    constexpr std::uint32_t patience_ms = 30'000;
    pool_ = std::make_shared<bus::WorkerPool>(
        bus::WorkerPoolOptions{.count = workers, .timeout_ms = patience_ms}, storage::build_id());
    const std::vector<std::string> command{"worker", pool_->address().text(), "--log-level=warn",
                                           "--threads=" + std::to_string(threads)};
    while (processes_.size() < workers) processes_.emplace_back(command);
    const double deadline = wall_milliseconds() + patience_ms;
    pool_->gather([&] { return wall_milliseconds() > deadline; });
    if (pool_->size() < workers) throw std::logic_error("the benchmark's workers have not joined");
    game_.employ(pool_);
  }

  /// In the order of `TickCost`.
  std::array<double, 3> clocks() const {
    double worker = 0;
    for (const system::ChildProgram& each : processes_)
      worker += each.cpu_milliseconds() / processes_.size();
    return {wall_milliseconds(), 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
            worker};
  }

  std::list<system::ChildProgram> processes_;  ///< Destroyed last, as they end only after the pool.
  std::shared_ptr<bus::WorkerPool> pool_;
  game::Game game_;
  bus::WorkerTraffic warm_up_traffic_;
  std::vector<TickCost> turns_;
  std::size_t ticks_timed_ = 0;
};

}  // namespace

std::vector<BenchRow> bench_workers(const Shared<Rules>& rules, unsigned threads) {
  constexpr int turns = 15;
  const bus::Setting setting = horde_setting(*rules);
  bus::Runtime runtime(threads);
  std::vector<BenchRow> rows;
  for (const std::uint32_t zombies : {10, 1000, 2000, 10'000}) {
    std::array hordes{DistributedHorde(runtime, setting, zombies, 0),
                      DistributedHorde(runtime, setting, zombies, 1),
                      DistributedHorde(runtime, setting, zombies, 2)};
    for (int turn = 0; turn < turns; ++turn) {
      for (DistributedHorde& horde : hordes) horde.take_turn();
    }
    const DistributedHorde& alone = hordes[0];
    rows.push_back({"zombies", zombies, alone.median(&TickCost::zombies), {}, {}, "ms/tick"});
    for (std::size_t workers = 1; workers < hordes.size(); ++workers) {
      const DistributedHorde& horde = hordes[workers];
      if (horde.hash() != alone.hash()) throw std::logic_error("workers have changed the game");
      const auto add = [&](const std::string& name, float ours, std::optional<float> peer,
                           const std::string& unit) {
        rows.push_back({name + " x" + std::to_string(workers), zombies, ours, peer,
                        peer ? std::optional<std::string>("local") : std::nullopt, unit});
        rows.back().threads = threads * (workers + 1);  // Each worker has as many as the game.
      };
      add("tick", horde.median(&TickCost::wall), alone.median(&TickCost::wall), "ms/tick");
      add("game", horde.median(&TickCost::game_cpu), alone.median(&TickCost::game_cpu),
          "cpu ms/tick");
      add("worker", horde.median(&TickCost::worker_cpu), {}, "cpu ms/tick");
      add("rounds", horde.mean(&bus::WorkerTraffic::orders), {}, "rounds/tick");
      add("sent", horde.mean(&bus::WorkerTraffic::bytes_sent) / 1000, {}, "KB/tick");
      add("received", horde.mean(&bus::WorkerTraffic::bytes_received) / 1000, {}, "KB/tick");
    }
  }
  return rows;
}

}  // namespace zombs::bench
