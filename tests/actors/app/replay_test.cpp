#include <doctest/doctest.h>

#include "actors/app/bug_report.hpp"
#include "actors/app/data_folder.hpp"
#include "actors/app/local_game.hpp"
#include "actors/bus/journal.hpp"
#include "messages/codec/json.hpp"
#include "tests/support/files.hpp"
#include "tests/support/kinds.hpp"
#include "tools/trace/verification.hpp"

namespace zombs::testing {

using namespace app;
using namespace bus;
using namespace storage;
using namespace system;

struct Archive {
  ScratchFolder folder;
  DataFolder data{ZOMBS_DATA_DIR};
  Runtime runtime{2};
  RecordingFolder kept{folder / "kept", std::nullopt};

  Setting setting(const std::string& level) const {
    return {floors_in(data.floor_files(level)), data.rules(), 1};
  }

  std::filesystem::path record(const std::string& level, const StartGame& start, Ticks ticks) {
    LocalGame game(runtime, setting(level), game::Game::script(start), {.folder = kept});
    while (game.bus().tick() < ticks) game.step();
    game.finish();
    return game.automatic_recording();
  }

  /// The hash at its end, or how it differs.
  std::string replayed(const std::filesystem::path& file) {
    Recording recording(file);
    Replayer replayer(runtime, recording, recording.setting(*data.rules()));
    const std::optional<trace::Difference> difference = trace::verify(replayer);
    CHECK_MESSAGE(!difference, to_json(difference));
    return replayer.bus().keyframe().summary().hash;
  }
};

constexpr StartGame four_bots{.mode = Mode::hook, .bots = 4, .score_limit = 1000};

TEST_CASE_FIXTURE(Archive, "to replay A, then B, then A in one process gives the same A") {
  const auto first = record("story/1", {.mode = Mode::story, .bots = 1, .zombies = 300}, 200);
  const auto second = record("arena/cube", four_bots, 400);
  const std::string hash = replayed(first);
  CHECK(replayed(second) != hash);
  CHECK(replayed(first) == hash);
}

TEST_CASE_FIXTURE(Archive, "a seek in either direction ends where playing straight there does") {
  Recording recording(record("arena/cube", four_bots, 1000));
  Replayer replayer(runtime, recording, recording.setting(*data.rules()));
  std::vector<std::string> states{""};
  while (replayer.step()) states.push_back(replayer.bus().keyframe().summary().hash);
  for (const Ticks tick : {1, 1000, 299, 300, 301, 300, 600, 2, 899, 901, 450, 451}) {
    int ticks_run = 0;
    replayer.seek(tick, [&] { ++ticks_run; });
    CHECK(replayer.bus().keyframe().summary().hash == states.at(tick));
    CHECK(ticks_run <= keyframe_ticks);
  }
}

TEST_CASE("a tick's hash changes with the order of its messages, and with any bit of one") {
  std::vector<Envelope> log{{.id = 1, .body = Moved{{1, 2, 3}}},
                            {.id = 2, .body = Moved{{4, 0, 6}}}};
  const std::uint32_t hash = hash_of_log(log, shipped_names());
  std::swap(log[0].body, log[1].body);
  CHECK(hash_of_log(log, shipped_names()) != hash);
  std::swap(log[0].body, log[1].body);
  CHECK(hash_of_log(log, shipped_names()) == hash);
  log[1].body = Moved{{4, -0.0F, 6}};
  CHECK(hash_of_log(log, shipped_names()) != hash);
}

TEST_CASE_FIXTURE(Archive, "a long game goes on in new files, each of which stands alone") {
  std::vector<std::filesystem::path> files;
  game::Game game(runtime, setting("arena/cube"), game::Game::script(four_bots));
  recorder::RecordingSeries series(
      game.bus(), Journal::inputs, [&] { return files.emplace_back(kept.new_file("part")); }, 1);
  while (game.bus().tick() < 2 * keyframe_ticks + 50) {
    game.step();
    const std::span<const Envelope> log = game.bus().log();
    series.add({.events = {log.begin(), log.end()}, .journal = {journal_entry_of(game.bus())}});
  }
  const Keyframe end = game.bus().keyframe();
  series.finish(end.summary(), end);
  REQUIRE(files.size() == 3);
  CHECK(Recording(files[1]).tick() == keyframe_ticks);
  CHECK(replayed(files[0]) != replayed(files[1]));
  CHECK(replayed(files[2]) == end.summary().hash);
}

TEST_CASE_FIXTURE(Archive, "a bug report has every message of the last three minutes") {
  constexpr Ticks ticks = 200 * ticks_per_second;
  const auto automatic = record("arena/cube", {.mode = Mode::hook, .bots = 1}, ticks);
  const auto file = save_bug_report(automatic, kept);
  Recording report(file);
  CHECK(report.is_complete());
  CHECK(report.tick() == 15 * ticks_per_second);
  CHECK(report.seek_index().last_tick() == ticks);
  CHECK(replayed(file) == replayed(automatic));
}

TEST_CASE("the folder of recordings keeps within its bounds, and leaves others' files alone") {
  const ScratchFolder scratch;
  write_file(scratch / "keep.zlog", "a user's own");
  const auto count = [&] {
    return std::distance(std::filesystem::directory_iterator(scratch / ""), {});
  };
  const RecordingFolder few(scratch / "", RecordingFolder::Bounds{3, 256 * mebibyte});
  std::filesystem::path last;
  for (int game = 0; game < 10; ++game) last = few.new_file("../a level/é");
  CHECK(count() == 4);
  CHECK(last.parent_path() / "" == scratch / "");

  std::filesystem::resize_file(last, 250 * mebibyte);
  few.new_file("next");
  CHECK(!std::filesystem::exists(last));
  CHECK(std::filesystem::exists(scratch / "keep.zlog"));
}

TEST_CASE("a recording that has been renamed in any way is never deleted") {
  const ScratchFolder scratch;
  const RecordingFolder few(scratch / "", RecordingFolder::Bounds{1, 256 * mebibyte});
  // The first is named as an earlier release named them, which does not show who chose the name.
  std::vector<std::filesystem::path> kept{scratch / "2020-01-31_18-40-00_Lobby.zlog"};
  write_file(kept.front(), "old");
  CHECK(few.newest() == kept.front());
  for (const char* place : {"Lobby", ".play", ".zlog"}) {
    const std::filesystem::path file = few.new_file("Lobby");
    std::string name = file.filename().string();
    kept.push_back(scratch / name.insert(name.find(place), "_best"));
    std::filesystem::rename(file, kept.back());
  }
  const std::filesystem::path plain = few.new_file("Lobby");
  few.new_file("Morgue");
  CHECK(!std::filesystem::exists(plain));
  for (const std::filesystem::path& file : kept) CHECK(std::filesystem::exists(file));
}

}  // namespace zombs::testing
