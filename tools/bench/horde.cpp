#include <spdlog/spdlog.h>

#include "levels/physics/queries.hpp"
#include "messages/system/process.hpp"
#include "tools/bench/benchmarks.hpp"
#include "tools/bench/crowd_stats.hpp"
#include "tools/bench/horde_level.hpp"
#include "tools/bench/peers/crowd_peer.hpp"
#include "tools/bench/peers/peer.hpp"
#include "tools/bench/plain_loop.hpp"

namespace zombs::bench {
namespace {

/// DetourCrowd numbers the entries of its grid with 16 bits, and hangs when they run out.
constexpr std::uint32_t most_for_detour = 10'000;
constexpr std::uint32_t headline_size = 10'000;

/// The sides take turns, so that a change in the machine's speed affects all alike.
constexpr Ticks turn_ticks = ticks_per_second / 2;
constexpr int turns_at_each_size = 30;

std::vector<Vec3> places_of(std::span<const Character> characters) {
  std::vector<Vec3> places;
  for (const Character& character : characters) places.push_back(character.position);
  return places;
}

struct CrowdResult {
  Timings ticks;
  CrowdStats stats;

  float milliseconds() const { return ticks.median() * 1000; }
  CrowdWork work() const { return {stats.arrived(), stats.overlap()}; }
};

/// Our horde at one size, and everything that it is compared with. All begin from the same places,
/// and hunt players who run the same way.
class HordeComparison {
public:
  HordeComparison(const bus::Setting& setting, std::uint32_t size, bus::Runtime& runtime,
                  bus::Runtime& one_thread)
      : size_(size), ours_{{}, CrowdStats(size, 2 * setting.rules->body.crowd_radius)} {
    const std::size_t heap_before = system::heap_bytes_in_use();
    game_.emplace(runtime, setting, horde_script(size));
    for (Ticks tick = 0; tick < turn_ticks; ++tick) step_in_circles(*game_);
    heap_bytes_ = system::heap_bytes_in_use() - heap_before;

    if (size > most_for_detour) return;
    detour_ = load_peer<CrowdPeer>("detour");
    if (detour_) detour_->begin(setting.floors.front()->grid(), *setting.rules, our_places());
    if (size == headline_size) loop_.emplace(game_->bus());
    serial_game_.emplace(one_thread, setting, horde_script(size));
    for (Ticks tick = 0; tick < turn_ticks; ++tick) step_in_circles(*serial_game_);
  }

  void take_turns() {
    std::vector ticks{PlainLoop::surroundings(game_->bus())};
    for (Ticks tick = 0; tick < turn_ticks; ++tick) {
      ours_.ticks.add([&] { step_in_circles(*game_); });
      ticks.push_back(PlainLoop::surroundings(game_->bus()));
    }
    const std::vector<Vec3> players = places_of(ticks.back().world.characters);
    ours_.stats.sample(our_places(), players);
    if (detour_) {
      for (const PlainLoop::Surroundings& tick : std::span(ticks).first(turn_ticks)) {
        const std::vector<Vec3> hunted = places_of(tick.world.characters);
        by_detour_.ticks.add([&] { detour_->step(hunted); });
      }
      by_detour_.stats.sample(detour_->places(), players);
    }
    if (loop_) {
      for (const PlainLoop::Surroundings& tick : std::span(ticks).subspan(1)) {
        by_loop_.ticks.add([&] { loop_->step(tick); });
      }
      by_loop_.stats.sample(places_of(levels::zombie_characters(loop_->world())), players);
    }
    if (!serial_game_) return;
    for (Ticks tick = 0; tick < turn_ticks; ++tick) {
      const float seconds = on_one_thread_.add([&] { step_in_circles(*serial_game_); });
      serial_.note(seconds - serial_game_->bus().seconds_spent_by(Kind::zombie));
    }
  }

  /// Throws std::logic_error if any side has skipped work.
  void report(std::vector<BenchRow>& rows) const {
    check_that_all_hunt(*game_->bus().world(), size_);
    rows.push_back({"horde", size_, ours_.milliseconds(), {}, {}, "ms/tick", ours_.work()});
    rows.push_back({"memory", size_, heap_bytes_ / 1000.0F / size_, {}, {}, "KB/zombie"});
    if (!serial_game_) return;
    if ((loop_ && places_of(levels::zombie_characters(loop_->world())) != our_places()) ||
        serial_game_->bus().keyframe().summary().hash != game_->bus().keyframe().summary().hash) {
      throw std::logic_error("the loop, one thread and many have not played the same game");
    }
    // The peers have one thread, so they are compared with the game that has one too.
    const float alone = on_one_thread_.median() * 1000;
    const auto against = [&](const CrowdResult& peer, const char* name) {
      return on_one_thread(
          {"horde", size_, alone, peer.milliseconds(), name, "ms/tick", ours_.work(), peer.work()});
    };
    if (detour_) rows.push_back(against(by_detour_, "detour"));
    if (loop_) rows.push_back(against(by_loop_, "loop"));
    rows.push_back(on_one_thread({"one thread", size_, alone, {}, {}, "ms/tick"}));
    if (loop_)
      rows.push_back(
          on_one_thread({"serial part", size_, serial_.median() * 1000, {}, {}, "ms/tick"}));
  }

private:
  std::vector<Vec3> our_places() const {
    return places_of(levels::zombie_characters(*game_->bus().world()));
  }

  std::uint32_t size_;
  std::size_t heap_bytes_ = 0;
  std::optional<game::Game> game_;
  std::optional<game::Game> serial_game_;
  std::optional<PlainLoop> loop_;
  std::unique_ptr<CrowdPeer> detour_;
  CrowdResult ours_;
  CrowdResult by_detour_ = ours_;
  CrowdResult by_loop_ = ours_;
  Timings on_one_thread_;
  Timings serial_;
};

}  // namespace

std::vector<BenchRow> bench_horde(const Shared<Rules>& rules, unsigned threads) {
  const bus::Setting setting = horde_setting(*rules);
  bus::Runtime runtime(threads);
  bus::Runtime one_thread(1);
  std::vector<BenchRow> rows;
  for (const std::uint32_t size : {1000, 3000, 10'000, 25'000, 50'000}) {
    HordeComparison comparison(setting, size, runtime, one_thread);
    for (int turn = 0; turn < turns_at_each_size; ++turn) comparison.take_turns();
    comparison.report(rows);
  }
  return rows;
}

}  // namespace zombs::bench
