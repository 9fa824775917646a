#include <csignal>
#include <thread>

#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "actors/app/application.hpp"
#include "actors/app/local_game.hpp"
#include "actors/game/game.hpp"
#include "actors/io/saver/saver.hpp"
#include "levels/format/level_file.hpp"
#include "messages/rules/rules_reader.hpp"
#include "messages/system/files.hpp"
#include "tests/support/files.hpp"
#include "tests/support/full_disk.hpp"

namespace zombs::testing {

using namespace app;
using namespace bus;
using namespace saver;
using namespace system;

namespace {

Setting setting_of_shipped(const std::string& level) {
  const auto rules = std::make_shared<const Rules>(load_rules(ZOMBS_DATA_DIR "/rules"));
  return {{levels::load_level(ZOMBS_DATA_DIR "/levels/" + level + ".toml", *rules)}, rules, 1};
}

/// A folder of saves, and a game to save in it.
struct SaveDesk {
  ScratchFolder scratch;
  SaveFolder folder{scratch / "saves"};
  Setting setting = setting_of_shipped("horde/lobby");
  Keyframe keyframe = [this] {
    Runtime runtime(1);
    game::Game game(runtime, setting,
                    game::Game::script({.mode = Mode::horde, .people = 1, .zombies = 20}));
    for (Ticks tick = 0; tick < 10; ++tick) game.step();
    return game.bus().keyframe();
  }();

  /// `mark` tells it from the others.
  std::filesystem::path add(Ticks mark, bool is_automatic = true,
                            std::int64_t playthrough = 1) const {
    std::filesystem::path file =
        folder.add({.playthrough = playthrough, .is_automatic = is_automatic, .tick = mark},
                   setting, keyframe, {});
    folder.prune_behind(file);
    return file;
  }

  /// Newest first, and -1 for one that cannot be opened.
  std::vector<Ticks> marks() const {
    std::vector<Ticks> found;
    for (const ListedSave& save : folder.list())
      found.push_back(save.label ? save.label->tick : -1);
    return found;
  }

  /// Saves on and on in another process until that is killed. Returns the last mark that it said
  /// was saved.
  Ticks save_until_killed(Ticks saved, std::chrono::microseconds delay) const {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    while (child == 0) {
      add(++saved);
      if (::write(ends[1], &saved, sizeof saved) < 0) _exit(1);
    }
    close(ends[1]);
    REQUIRE(::read(ends[0], &saved, sizeof saved) > 0);
    std::this_thread::sleep_for(delay);
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    while (::read(ends[0], &saved, sizeof saved) > 0) {
    }
    close(ends[0]);
    return saved;
  }
};

/// A game whose saver runs in step with it, as playthrough 1.
struct SavingGame {
  SavingGame(const Setting& setting, const StartGame& start, const SaveFolder& folder,
             Thread thread = Thread::simulation)
      : game(runtime, setting, game::Game::script(start), {}), saver(folder, 1, game.bus()) {
    game.services().add(saver, thread);
    app.emplace(game, Pace::flat_out);
  }

  std::vector<Envelope> send(const Body& body) {
    game.services().send(Address(Kind::render), the_saver, body);
    return game.services().publish_second_lane();
  }

  Runtime runtime{1};
  LocalGame game;
  Saver saver;
  std::optional<Application> app;
};

/// A bot's story, which saves itself in that folder.
struct SavedStory : SaveDesk {
  SavingGame saving{setting_of_shipped("story/1"), {.mode = Mode::story, .bots = 1}, folder};
  LocalGame& game = saving.game;

  std::vector<Envelope> play(const std::vector<Input>& inputs) { return game.step(inputs); }

  /// Returns the tick of the save.
  Ticks play_until_saved() {
    for (;;) {
      REQUIRE(game.bus().world()->outcome == Outcome::running);
      const std::vector<Envelope> lane = play({});
      if (!lane.empty() && lane.back().body.as<GameSaved>() != nullptr) return game.bus().tick();
    }
  }
};

}  // namespace

TEST_CASE_FIXTURE(SaveDesk, "200 kills at random moments during saving lose no good save") {
  // The kills fall anywhere in two saves' time, however fast this disk is.
  const auto began = std::chrono::steady_clock::now();
  add(1), add(2);
  const auto two_saves = std::chrono::duration_cast<std::chrono::microseconds>(
      std::chrono::steady_clock::now() - began);
  Random random{7};
  Ticks newest = 2;
  for (int kills = 0; kills < 200; ++kills) {
    const Ticks promised = save_until_killed(newest, two_saves * random.below(1000) / 1000);
    const std::vector<Ticks> found = marks();
    REQUIRE(found.size() >= 2);
    newest = found[0];
    CHECK(newest >= promised);
    CHECK(found[1] == newest - 1);
    CHECK(std::ranges::count(found, -1) == 0);
  }
  CHECK(SaveFile(folder.list().front().file).keyframe().at("tick").as_integer(0, 99) == 10);
}

TEST_CASE_FIXTURE(SaveDesk, "a full disk is reported, and costs no save") {
  const std::filesystem::path first = add(1);
  add(2);
  doctest::String into_folder;
  doctest::String over_file;
  {
    const FullDisk full(1000);
    into_folder = complaint([&] { add(3); });
    over_file = complaint([&] { write_save(first, {.tick = 4}, setting, keyframe, {}); });
  }
  CHECK(into_folder == doctest::Contains("00000003.zsave: cannot be written: File too large"));
  CHECK(over_file == doctest::Contains("00000001.zsave: cannot be written"));
  CHECK(marks() == std::vector{2, 1});
  CHECK(std::distance(std::filesystem::directory_iterator(scratch / "saves"), {}) == 2);
}

TEST_CASE_FIXTURE(SaveDesk, "a save outdates only older ones of its own kind and playthrough") {
  add(1, true, 2);
  for (Ticks mark = 2; mark <= 7; ++mark) add(mark, false);
  for (Ticks mark = 8; mark <= 10; ++mark) add(mark);
  CHECK(marks() == std::vector{10, 9, 7, 6, 5, 4, 3, 1});
}

TEST_CASE_FIXTURE(SaveDesk, "a save that has been renamed is never deleted, even to a date") {
  Ticks mark = 0;
  for (const char* name : {"00000001 best.zsave", "00000001.old", "20260131.zsave"})
    std::filesystem::rename(add(++mark), scratch / "saves" / name);
  add(4), add(5);
  CHECK(add(6).filename() == "00000003.zsave");
  std::vector<Ticks> kept = marks();
  std::ranges::sort(kept);
  CHECK(kept == std::vector{1, 2, 3, 5, 6});
}

TEST_CASE_FIXTURE(SaveDesk, "going back to an earlier save does not cost the later ones") {
  const std::filesystem::path earlier = add(1);
  const std::filesystem::path later = add(2);
  CHECK(folder.playthrough_after(later, SaveFile(later).label()) == 1);
  const std::int64_t branch = folder.playthrough_after(earlier, SaveFile(earlier).label());
  for (Ticks mark = 3; mark <= 5; ++mark) add(mark, true, branch);
  CHECK(marks() == std::vector{5, 4, 2, 1});
}

TEST_CASE_FIXTURE(SaveDesk, "a damaged or newer save is named as such, and left untouched") {
  const std::filesystem::path damaged = add(1);
  const std::filesystem::path newer = add(2);
  const std::string whole = read_file(damaged, mebibyte);
  const std::string rotten = std::string(whole).replace(whole.size() / 2, 4, "rot!");
  std::string objects = whole.substr(0, whole.size() - with_checksum({}).size());
  const std::string from_the_future = with_checksum(objects.replace(10, 1, "\x7f"));
  write_file(damaged, rotten);
  write_file(newer, from_the_future);
  for (Ticks mark = 3; mark <= 5; ++mark) add(mark);

  const std::vector<ListedSave> saves = folder.list();
  REQUIRE(marks() == std::vector{-1, -1, 5, 4});
  CHECK(saves[0].fault.c_str() == doctest::Contains("is from a newer Zombs"));
  CHECK(saves[1].fault.c_str() == doctest::Contains("is damaged"));
  CHECK(read_file(damaged, mebibyte) == rotten);
  CHECK(read_file(newer, mebibyte) == from_the_future);
  for (std::size_t kept = 0; kept < whole.size(); kept += 1 + kept / 3) {
    CHECK(complaint([&] { SaveFile(whole.substr(0, kept), "cut").label(); }) ==
          doctest::Contains("cut: is damaged"));
  }
}

TEST_CASE_FIXTURE(SaveDesk, "a save's label says when it was written, and not its file's time") {
  for (const Ticks second : {300, 100, 200})
    folder.add({.written = second, .tick = second}, setting, keyframe, {});
  CHECK(marks() == std::vector{300, 200, 100});
  // A clock that has been put back does not make the later saves the outdated ones.
  for (Ticks mark = 1; mark <= 3; ++mark) add(mark, false, 0);
  CHECK(marks() == std::vector{200, 100, 3, 2, 1});
}

TEST_CASE_FIXTURE(SaveDesk, "two windows that go on from one save keep each other's saves") {
  SavingGame one(setting, {.mode = Mode::horde, .people = 1}, folder, Thread::own);
  SavingGame other(setting, {.mode = Mode::horde, .people = 1}, folder, Thread::own);
  // Both write at about the same moment.
  for (std::size_t round = 0; round < SaveFolder::kept_manual + 1; ++round) {
    for (SavingGame* each : {&one, &other}) each->game.step(), each->send(Save{});
    std::thread beside([&] { other.game.services().settle(); });
    one.game.services().settle();
    beside.join();
  }
  CHECK(marks() == std::vector{6, 6, 5, 5, 4, 4, 3, 3, 2, 2});
}

TEST_CASE_FIXTURE(SavedStory, "an automatic save outdates others only if the player lives on") {
  add(-3), add(-2);
  const Ticks checkpoint = play_until_saved();
  while (game.bus().tick() < checkpoint + Saver::trial_ticks - 2) play({});
  CHECK(marks() == std::vector{checkpoint, -2, -3});

  SUBCASE("he lives") {
    play({}), play({});
    CHECK(marks() == std::vector{checkpoint, -2});
  }
  SUBCASE("he dies") {
    play({{Address(Kind::script), first_player, Damage{.amount = 1000}}});
    CHECK(marks() == std::vector{-2, -3});
    play({});
    play({{Address(Kind::script), the_director, Retry{}}});
    CHECK(marks() == std::vector{game.bus().tick(), -2, -3});
  }
}

TEST_CASE_FIXTURE(SavedStory,
                  "a new game's only save outlasts a death, whatever other games have") {
  add(-2, true, 77);
  const Ticks checkpoint = play_until_saved();
  play({{Address(Kind::script), first_player, Damage{.amount = 1000}}});
  CHECK(marks() == std::vector{checkpoint, -2});
}

TEST_CASE_FIXTURE(SavedStory, "a game is saved at a checkpoint, and when it is asked to") {
  const auto is_checkpoint = [](const Envelope& message) {
    return message.body.as<CheckpointReached>() != nullptr;
  };
  std::vector<Envelope> lane;
  while (std::ranges::none_of(game.bus().log(), is_checkpoint)) {
    REQUIRE(game.bus().world()->outcome == Outcome::running);
    lane = play({});
  }
  REQUIRE_FALSE(folder.list().empty());
  CHECK(marks().front() == game.bus().tick());
  REQUIRE(lane.size() == 3);
  CHECK(lane.front().cause == std::ranges::find_if(game.bus().log(), is_checkpoint)->id);
  CHECK(lane.back().body.as<GameSaved>()->is_automatic);

  CHECK(play({}).empty());
  saving.send(RememberMap{attach(SeenFloor{.cells = {7, 8}})});
  saving.send(Crash{});
  CHECK_FALSE(saving.send(Save{}).back().body.as<GameSaved>()->is_automatic);
  CHECK(marks().front() == game.bus().tick());
  CHECK_FALSE(folder.list().front().label.value().is_automatic);
  CHECK((SaveFile(folder.list().front().file).seen().cells == std::vector{7, 8}));
}

TEST_CASE_FIXTURE(SaveDesk, "a save that cannot be written says why") {
  write_file(scratch / "file", "");
  SavingGame homeless(setting, {.mode = Mode::horde, .people = 1}, SaveFolder(scratch / "file"));
  homeless.game.step();
  const Body answer = homeless.send(Save{}).back().body;
  REQUIRE(answer.as<SaveFailed>() != nullptr);
  CHECK(answer.as<SaveFailed>()->reason.c_str() == doctest::Contains("cannot be written"));
}

}  // namespace zombs::testing
