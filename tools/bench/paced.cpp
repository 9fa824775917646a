#include <thread>

#include <spdlog/spdlog.h>

#include "tools/bench/benchmarks.hpp"
#include "tools/bench/horde_level.hpp"

namespace zombs::bench {
namespace {

constexpr std::uint32_t paced_zombies = 10'000;
constexpr Ticks gathering_ticks = 10 * ticks_per_second;
constexpr Ticks phase_ticks = 5 * ticks_per_second;

/// Once the crowds have gathered there are three phases. The first is calm, in the second each
/// player throws a bomb, and in the third all doors are shut and opened every second.
game::Script paced_script(const levels::Level& level) {
  const Address script(Kind::script);
  game::Script sends = horde_script(paced_zombies);
  const Ticks bombs_at = gathering_ticks + phase_ticks + 1;
  for (std::uint32_t number = 1; number <= level.plan().starts.size(); ++number) {
    const PlayerId player(number);
    sends[bombs_at].push_back({script, player, Press{Action::fire}});
    sends[bombs_at + number * ticks_per_second / 2].push_back(
        {script, player, Release{Action::fire}});
  }
  for (Ticks after = 0; after < phase_ticks; after += ticks_per_second) {
    const Ticks at = bombs_at + phase_ticks + after;
    for (std::uint32_t number = 1; number <= level.doorways().size(); ++number) {
      sends[at].push_back({script, DoorId(number), CloseDoor{}});
      sends[at + ticks_per_second / 2].push_back({script, DoorId(number), OpenDoor{}});
    }
  }
  return sends;
}

template <Message T>
std::size_t count_in_last_tick(const game::Game& game) {
  return std::ranges::count(game.bus().log(), type_of<T>,
                            [](const Envelope& each) { return each.body.type(); });
}

}  // namespace

/// Between ticks the threads sleep and the caches cool, as in a game.
std::vector<BenchRow> bench_paced(const Shared<Rules>& rules, unsigned threads) {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t least_killed = 200;
  const bus::Setting setting = horde_setting(*rules);
  bus::Runtime runtime(threads);
  game::Game game(runtime, setting, paced_script(*setting.floors.front()));
  for (Ticks tick = 0; tick < gathering_ticks; ++tick) step_in_circles(game);

  std::vector<BenchRow> rows;
  Timings all;
  std::size_t most_killed = 0;
  std::size_t doors_shut = 0;
  Clock::time_point due = Clock::now();
  for (const char* act : {"calm", "bombs", "doors"}) {
    Timings ticks;
    for (Ticks tick = 0; tick < phase_ticks; ++tick) {
      std::this_thread::sleep_until(due += std::chrono::nanoseconds(std::chrono::seconds(1)) /
                                           ticks_per_second);
      all.note(ticks.add([&] { step_in_circles(game); }));
      most_killed = std::max(most_killed, count_in_last_tick<Died>(game));
      doors_shut += count_in_last_tick<DoorClosed>(game);
    }
    rows.push_back(
        {std::string(act) + " worst", paced_zombies, ticks.worst() * 1000, {}, {}, "ms/tick"});
  }
  spdlog::info("one bomb killed {}, and doors shut {} times", most_killed, doors_shut);
  if (most_killed < least_killed || doors_shut == 0) {
    throw std::logic_error("the benchmark's bombs or doors have done nothing");
  }
  rows.push_back({"median", paced_zombies, all.median() * 1000, {}, {}, "ms/tick"});
  rows.push_back({"p99", paced_zombies, all.percentile(99) * 1000, {}, {}, "ms/tick"});
  return rows;
}

}  // namespace zombs::bench
