#include <ctime>

#include <spdlog/spdlog.h>

#include "actors/app/local_game.hpp"
#include "actors/bus/journal.hpp"
#include "messages/system/files.hpp"
#include "messages/system/process.hpp"
#include "tools/bench/bench_folder.hpp"
#include "tools/bench/benchmarks.hpp"
#include "tools/bench/horde_level.hpp"
#include "tools/trace/printers.hpp"
#include "tools/trace/queries.hpp"

namespace zombs::bench {
namespace {

constexpr Ticks half_an_hour = 30 * 60 * ticks_per_second;

/// Runs the same horde with and without recording, in turns as long as the time between keyframes.
/// The cost is processor time on all threads, so that the recorder's is counted. It is a mean, so
/// that keyframes are counted.
std::vector<BenchRow> bench_recording(const Rules& rules, unsigned threads,
                                      const BenchFolder& folder) {
  constexpr std::uint32_t zombies = 2000;
  constexpr int turns = 15;
  bus::Runtime runtime(threads);
  const bus::Setting setting = horde_setting(rules);
  app::LocalGame plain(runtime, setting, horde_script(zombies), {});
  app::LocalGame recorded(runtime, setting, horde_script(zombies), folder.automatic());
  const auto milliseconds_a_tick = [](app::LocalGame& game) {
    const std::clock_t began = std::clock();
    for (Ticks tick = 0; tick < bus::keyframe_ticks; ++tick) step_in_circles(game);
    return 1000.0F * static_cast<float>(std::clock() - began) / CLOCKS_PER_SEC /
           bus::keyframe_ticks;
  };
  // Each turn has its keyframe in the middle, so the recorder has packed it by the turn's end.
  for (Ticks tick = 0; tick < bus::keyframe_ticks / 2; ++tick)
    step_in_circles(plain), step_in_circles(recorded);
  std::vector<float> without;
  std::vector<float> extra;
  for (int turn = 0; turn < turns; ++turn) {
    without.push_back(milliseconds_a_tick(plain));
    extra.push_back(milliseconds_a_tick(recorded) - without.back());
  }
  check_that_all_hunt(*recorded.bus().world(), zombies);
  std::sort(without.begin(), without.end());
  std::sort(extra.begin(), extra.end());
  return {
      {.name = "unrecorded", .size = zombies, .ours = without[turns / 2], .unit = "cpu ms/tick"},
      {.name = "recording", .size = zombies, .ours = extra[turns / 2], .unit = "cpu ms/tick"}};
}

/// Records the autopilot's story. If that ends early, its last floor runs on.
std::filesystem::path record_story(const app::DataFolder& data, bus::Runtime& runtime, Ticks ticks,
                                   const recorder::RecordOptions& options) {
  app::LocalGame game(runtime, {app::floors_in(data.floor_files("story/1")), data.rules(), 1},
                      game::Game::script({.mode = Mode::story, .bots = 1}), options);
  while (game.bus().tick() < ticks) game.step();
  spdlog::info("recorded {} messages in {} ticks", game.finish().messages, ticks);
  return options.folder ? game.automatic_recording() : options.file;
}

/// Seeks backwards to the tick before each keyframe, which is the slowest to reach. The first seek
/// must also skim the whole file.
std::vector<BenchRow> bench_seeking(const app::DataFolder& data, unsigned threads,
                                    const BenchFolder& folder) {
  bus::Runtime runtime(threads);
  storage::Recording recording(record_story(data, runtime, half_an_hour, folder.automatic()));
  if (recording.tick() != 0) throw std::logic_error("the story did not fit in one file");
  app::Replayer replayer(runtime, recording, recording.setting(*data.rules()));
  Ticks target = half_an_hour + bus::keyframe_ticks - 1;
  const Timings timings(0, half_an_hour / bus::keyframe_ticks, [&] {
    replayer.seek(target -= bus::keyframe_ticks);
    if (replayer.bus().tick() != target || replayer.has_diverged())
      throw std::logic_error("a seek went astray");
  });
  return {
      {.name = "seek", .size = half_an_hour, .ours = timings.median() * 1000, .unit = "ms"},
      {.name = "seek worst", .size = half_an_hour, .ours = timings.worst() * 1000, .unit = "ms"}};
}

/// The most that the heap holds, beyond what it held before, while every message is printed.
float mebibytes_to_trace(const std::filesystem::path& file, const Rules& rules) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> nowhere(
      std::fopen(system::null_device, "w"), std::fclose);
  const std::size_t before = system::heap_bytes_in_use();
  std::size_t most = before;
  storage::Recording recording(file);
  trace::LogReader reader(recording, rules, 1);
  const std::unique_ptr<trace::Printer> printer = trace::line_printer(nowhere.get(), true);
  trace::list_messages(reader, remote::MessageFilter({}, recording, rules), [&](auto messages) {
    printer->print(messages);
    most = std::max(most, system::heap_bytes_in_use());
  });
  return static_cast<float>(most - before) / system::mebibyte;
}

/// This uses a horde, because its ticks are all alike. In a story a longer log would have busier
/// ticks.
std::vector<BenchRow> bench_tracing(const Rules& rules, unsigned threads,
                                    const BenchFolder& folder) {
  constexpr std::uint32_t zombies = 100;
  bus::Runtime runtime(threads);
  std::vector<BenchRow> rows;
  for (const Ticks ticks : {30 * ticks_per_second, 300 * ticks_per_second}) {
    app::LocalGame game(runtime, horde_setting(rules), horde_script(zombies), folder.complete());
    while (game.bus().tick() < ticks) step_in_circles(game);
    const auto messages = static_cast<std::uint32_t>(game.finish().messages);
    rows.push_back(on_one_thread({.name = "trace",
                                  .size = messages,
                                  .ours = mebibytes_to_trace(folder.complete().file, rules),
                                  .unit = "MiB"}));
  }
  return rows;
}

}  // namespace

std::vector<BenchRow> bench_record(const app::DataFolder& data, unsigned threads) {
  const BenchFolder folder;
  std::vector<BenchRow> rows = bench_recording(*data.rules(), threads, folder);
  for (const auto& more :
       {bench_seeking(data, threads, folder), bench_tracing(*data.rules(), threads, folder)}) {
    rows.insert(rows.end(), more.begin(), more.end());
  }
  return rows;
}

}  // namespace zombs::bench
