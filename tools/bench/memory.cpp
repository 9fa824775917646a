#include <spdlog/spdlog.h>

#include "messages/system/files.hpp"
#include "messages/system/process.hpp"
#include "tools/bench/bench_folder.hpp"
#include "tools/bench/benchmarks.hpp"

namespace zombs::bench {
namespace {

/// The shipped Horde mode, except that the players cannot die and the waves stop growing sooner.
/// How many zombies come and go depends on how fast they are killed, and not on how many are
/// waiting.
bus::Setting endless_horde(const app::DataFolder& data) {
  auto rules = std::make_shared<Rules>(*data.rules());
  for (ZombieRules& kind : rules->zombie_kinds) kind.damage = 0;
  rules->waves.most_alive = 300;
  return {app::floors_in(data.floor_files("horde/lobby")), rules, 1};
}

}  // namespace

std::vector<BenchRow> bench_memory(const app::DataFolder& data, unsigned threads) {
  constexpr Ticks minute = 60 * ticks_per_second;
  constexpr std::uint32_t minutes_between_rows = 20;
  constexpr std::uint32_t all_minutes = 120;
  const BenchFolder folder;
  bus::Runtime runtime(threads);
  app::LocalGame game(runtime, endless_horde(data),
                      game::Game::script({.mode = Mode::horde, .bots = 4}), folder.automatic());
  const auto mebibytes = [](std::size_t bytes) {
    return static_cast<float>(bytes) / system::mebibyte;
  };
  std::vector<BenchRow> rows;
  for (std::uint32_t minutes = minutes_between_rows; minutes <= all_minutes;
       minutes += minutes_between_rows) {
    std::size_t most_in_heap = 0;
    while (game.bus().tick() < static_cast<Ticks>(minutes) * minute) {
      game.step();
      if (game.bus().tick() % ticks_per_second != 0) continue;
      most_in_heap = std::max(most_in_heap, system::heap_bytes_in_use());
    }
    const WorldSnapshot& world = *game.bus().world();
    if (world.outcome != Outcome::running) throw std::logic_error("the benchmark's game has ended");
    spdlog::info("minute {}: wave {}, and the newest character is {}", minutes, world.contest.wave,
                 world.characters.back().id.text());
    rows.push_back({"heap", minutes, mebibytes(most_in_heap), {}, {}, "MiB"});
    rows.push_back(
        {"peak resident", minutes, mebibytes(system::peak_resident_bytes()), {}, {}, "MiB"});
  }
  return rows;
}

}  // namespace zombs::bench
