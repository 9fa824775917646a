#include "tools/bench/benchmarks.hpp"
#include "tools/bench/halls.hpp"

namespace zombs {

std::vector<BenchRow> bench_horde(const Shared<Rules>& rules, unsigned threads) {
  constexpr int warm_up_ticks = ticks_per_second;
  constexpr int timed_ticks = 10 * ticks_per_second;
  const Setting setting = halls_setting(*rules);

  Runtime runtime(threads);
  std::vector<BenchRow> rows;
  for (const std::uint32_t zombies : {100, 1000, 2000, 10'000}) {
    Game game(runtime, setting, halls_script(zombies));
    const Timings timings(warm_up_ticks, timed_ticks, [&] { step_in_circles(game); });
    check_that_all_hunt(*game.bus().world(), zombies);
    rows.push_back(
        {.name = "horde", .size = zombies, .ours = timings.median() * 1000, .unit = "ms/tick"});
    rows.push_back({.name = "horde p99",
                    .size = zombies,
                    .ours = timings.percentile(99) * 1000,
                    .unit = "ms/tick"});
  }
  return rows;
}

}  // namespace zombs
