#include <csignal>
#include <thread>

#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "actors/game/game.hpp"
#include "actors/io/saver/saver.hpp"
#include "assets/loaders/rules_file.hpp"
#include "levels/format/level_file.hpp"
#include "messages/system/files.hpp"
#include "tests/support/files.hpp"
#include "tests/support/full_disk.hpp"

namespace zombs::testing {
namespace {

Setting setting_of_shipped(const std::string& level) {
  const auto rules = std::make_shared<const Rules>(load_rules(ZOMBS_DATA_DIR "/rules.toml"));
  return {{load_level(ZOMBS_DATA_DIR "/levels/" + level + ".toml", *rules)}, rules, 1};
}

/// A folder of saves, and a game to save in it.
struct SaveDesk {
  ScratchFolder scratch;
  SaveFolder folder{scratch / "saves"};
  Setting setting = setting_of_shipped("horde/lobby");
  Keyframe keyframe = [this] {
    Runtime runtime(1);
    Game game(runtime, setting, Game::script({.mode = Mode::horde, .people = 1, .zombies = 20}));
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

/// A bot's story, which saves itself in that folder as playthrough 1.
struct SavedStory : SaveDesk {
  Runtime runtime{1};
  Game game{runtime, setting_of_shipped("story/1"), Game::script({.mode = Mode::story, .bots = 1})};
  Saver saver{folder, 1};

  void play(const std::vector<Input>& inputs) {
    game.step(inputs);
    saver.follow(game.bus());
    saver.finish(game.bus());
  }

  /// Returns the tick of the save.
  Ticks play_until_saved() {
    while (!saver.take_report()) {
      REQUIRE(game.outcome() == Outcome::running);
      play({});
    }
    return game.bus().tick();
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
  Runtime runtime(1);
  Game game(runtime, setting, Game::script({.mode = Mode::horde, .people = 1}));
  Saver one(folder, 1);
  Saver other(folder, 1);
  // Both write at the same moment.
  for (std::size_t round = 0; round < SaveFolder::kept_manual + 1; ++round) {
    game.step();
    for (Saver* saver : {&one, &other}) saver->ask(), saver->look_in(game.bus());
    for (Saver* saver : {&one, &other}) saver->finish(game.bus());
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
  while (std::ranges::none_of(game.bus().log(), is_checkpoint)) {
    REQUIRE(game.outcome() == Outcome::running);
    game.step();
    saver.follow(game.bus());
  }
  saver.finish(game.bus());
  REQUIRE_FALSE(folder.list().empty());
  CHECK(marks().front() == game.bus().tick());
  CHECK(saver.take_report().value().is_automatic);
  CHECK_FALSE(saver.take_report());

  game.step();
  saver.note({.cells = {7, 8}});
  saver.ask();
  saver.finish(game.bus());
  CHECK(marks().front() == game.bus().tick());
  CHECK_FALSE(folder.list().front().label.value().is_automatic);
  CHECK(saver.take_report().value().fault.empty());
  CHECK((SaveFile(folder.list().front().file).seen().cells == std::vector{7, 8}));

  write_file(scratch / "file", "");
  Saver homeless(SaveFolder(scratch / "file"), 1);
  homeless.ask();
  homeless.finish(game.bus());
  CHECK(homeless.take_report().value().fault.c_str() == doctest::Contains("cannot be written"));
}

}  // namespace zombs::testing
