#include <thread>

#include <spdlog/spdlog.h>

#include "tools/bench/benchmarks.hpp"
#include "tools/bench/horde_level.hpp"
#include "tools/bench/pile_level.hpp"

namespace zombs::bench {
namespace {

constexpr std::uint32_t paced_zombies = 10'000;
constexpr Ticks gathering_ticks = 10 * ticks_per_second;
constexpr Ticks phase_ticks = 5 * ticks_per_second;

/// Times ticks that begin at 60 Hz. Between them the threads sleep and the caches cool, as in a
/// game.
class PacedRun {
public:
  explicit PacedRun(std::vector<BenchRow>& rows) : rows_(rows) {}

  /// `step` is timed, and `inspect` follows it untimed.
  void phase(const std::string& name, Ticks length, auto&& step, auto&& inspect) {
    Timings ticks;
    for (Ticks tick = 0; tick < length; ++tick) {
      due_ += std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
      std::this_thread::sleep_until(due_);
      all_.note(ticks.add(step));
      inspect();
    }
    add_row(name + " worst", ticks.worst());
  }

  void sum_up(const std::string& prefix) {
    add_row(prefix + "median", all_.median());
    add_row(prefix + "p99", all_.percentile(99));
  }

private:
  void add_row(const std::string& name, float seconds) {
    rows_.push_back({name, paced_zombies, seconds * 1000, {}, {}, "ms/tick"});
  }

  std::vector<BenchRow>& rows_;
  Timings all_;
  std::chrono::steady_clock::time_point due_ = std::chrono::steady_clock::now();
};

template <Message T>
std::size_t count_in_last_tick(const game::Game& game) {
  return std::ranges::count(game.bus().log(), type_of<T>,
                            [](const Envelope& each) { return each.body.type(); });
}

/// Once the crowds have gathered there are three phases. The first is calm, in the second each
/// player throws a bomb, and in the third all doors are shut and opened every second.
game::Script halls_script(const levels::Level& level) {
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

void pace_halls(const Rules& rules, bus::Runtime& runtime, std::vector<BenchRow>& rows) {
  constexpr std::size_t least_killed = 100;
  const bus::Setting setting = horde_setting(rules);
  game::Game game(runtime, setting, halls_script(*setting.floors.front()));
  const auto step = [&] { step_in_circles(game); };
  for (Ticks tick = 0; tick < gathering_ticks; ++tick) step();

  PacedRun run(rows);
  std::size_t most_killed = 0;
  std::size_t doors_shut = 0;
  for (const char* name : {"calm", "bombs", "doors"}) {
    run.phase(name, phase_ticks, step, [&] {
      most_killed = std::max(most_killed, count_in_last_tick<Died>(game));
      doors_shut += count_in_last_tick<DoorClosed>(game);
    });
  }
  run.sum_up("");
  spdlog::info("one bomb killed {}, and doors shut {} times", most_killed, doors_shut);
  if (most_killed < least_killed || doors_shut == 0) {
    throw std::logic_error("the benchmark's bombs or doors have done nothing");
  }
}

void pace_pile(const Rules& rules, bus::Runtime& runtime, std::vector<BenchRow>& rows) {
  constexpr std::size_t least_killed = 1000;
  const bus::Setting setting = pile_setting(rules);
  game::Game game(runtime, setting, pile_script(paced_zombies));
  const auto step = [&] { game.step({}); };
  // The tick in which all of them spawn is part of loading.
  for (Ticks tick = 0; tick < ticks_per_second; ++tick) step();
  check_that_all_hunt(*game.bus().world(), paced_zombies);

  PacedRun run(rows);
  std::size_t blows = 0;
  std::size_t killed = 0;
  run.phase("pile", pile_bomb_at - ticks_per_second, step,
            [&] { blows += count_in_last_tick<Damage>(game); });
  run.phase("gravity bomb", pile_ticks - pile_bomb_at, step,
            [&] { killed += count_in_last_tick<Died>(game); });
  run.sum_up("pile ");
  spdlog::info("the pile struck {} blows, and the gravity bomb killed {}", blows, killed);
  if (blows == 0 || killed < least_killed) {
    throw std::logic_error("the benchmark's pile or gravity bomb has done nothing");
  }
}

}  // namespace

std::vector<BenchRow> bench_paced(const Shared<Rules>& rules, unsigned threads) {
  bus::Runtime runtime(threads);
  std::vector<BenchRow> rows;
  pace_halls(*rules, runtime, rows);
  pace_pile(*rules, runtime, rows);
  return rows;
}

}  // namespace zombs::bench
