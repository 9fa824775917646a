#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

TEST_CASE_FIXTURE(Terminal, "a game that goes on from a save plays as if it had never stopped") {
  for (const std::string game : {"story/1 --difficulty hard", "story/4", "horde/lobby --bots 2",
                                 "arena/cube --bots 4 --teams"}) {
    INFO(game);
    const Ran straight = shell("zombs sim " + game + " --ticks 1500 --json");
    const Ran resumed = shell("zombs sim " + game + " --ticks 900 --save a.zsave >/dev/null && " +
                              "zombs sim a.zsave --ticks 600 --json");
    REQUIRE(resumed.status == 0);
    CHECK(resumed.out == straight.out);
    CHECK(shell("zombs replay --verify last").status == 0);
  }
}

TEST_CASE_FIXTURE(Terminal, "play saves as it stops, and counts its ticks from a save") {
  const Ran ran = shell(
      "zombs play practice/hook --ticks 30 --save a.zsave >/dev/null && "
      "zombs play a.zsave --ticks 20 --json");
  CHECK(has(ran.out, R"("ticks":50,)"));
}

TEST_CASE_FIXTURE(Terminal, "saves are listed from a home with accents and spaces") {
  const std::string home = "unset XDG_DATA_HOME; export HOME=\"$PWD/Zoë’s home\"; ";
  CHECK(shell(home + "zombs saves").out == "There are no saves yet.\n");
  const Ran ran = shell(home + R"(saves="$HOME/.local/share/zombs/saves"
    zombs sim horde/lobby --difficulty easy --ticks 720 --save "$saves/première.zsave" >/dev/null
    head -c 500 "$saves/première.zsave" >"$saves/cut.zsave"
    zombs saves)");
  CHECK(has(ran.out, "Zoë’s home/.local/share/zombs/saves/première.zsave: "));
  CHECK(has(ran.out, ", wave 1 (easy, 0:12 played, saved "));
  CHECK(has(ran.out, "cut.zsave: is damaged"));
  CHECK(has(shell(home + "zombs saves --json").out, R"("difficulty":"easy","wave":1,"tick":720)"));
}

TEST_CASE_FIXTURE(Terminal, "a save that cannot be used is refused with its cause") {
  shell("zombs sim story/1 --ticks 5 --save a.zsave; head -c -1 a.zsave >cut.zsave");
  expect_bad_input("zombs sim cut.zsave", "cut.zsave: is damaged");
  expect_bad_input("echo hello >b.zsave; zombs sim b.zsave", "byte 0: is not a Zombs save");
  expect_bad_input("zombs sim none.zsave", "none.zsave: cannot be read");
  expect_bad_input("zombs sim a.zsave --seed 3", "a save keeps its own --seed");
  expect_bad_input("zombs sim story/1 --ticks 5 --save a.zsave/b", "cannot be written");
  expect_bad_input("zombs sim story/1 --difficulty brutal", "easy, normal");
}

TEST_CASE_FIXTURE(Terminal, "a save is known by its signature, and not by its suffix") {
  shell("zombs sim story/1 --ticks 5 --save data/zombs/saves/before.toml");
  CHECK(has(shell("zombs sim data/zombs/saves/before.toml --ticks 2").out, "after 7 ticks"));
  CHECK(has(shell("zombs saves").out, "before.toml: "));
  write("room.zsave",
        "\xef\xbb\xbf"
        "cell = 3\r\nlayers = ['....']");
  CHECK(has(shell("zombs sim room.zsave --ticks 2").out, "after 2 ticks"));
  CHECK(has(shell("cat room.zsave | zombs sim /dev/stdin --ticks 2").out, "after 2 ticks"));
}

TEST_CASE_FIXTURE(Terminal, "a save is updated from itself, but not with a game that is over") {
  shell("zombs sim story/1 --ticks 5 --save a.zsave; ln -s a.zsave link");
  shell("zombs sim a.zsave --ticks 5 --save a.zsave");
  CHECK(has(shell("zombs sim a.zsave --ticks 5").out, "after 15 ticks"));

  write("end.toml",
        "send = [{ tick = 2, to = 'player/1', type = 'Damage', body = { amount = 1000 } }]");
  const std::string good = read("a.zsave");
  const std::string dying = "zombs sim a.zsave --script end.toml --record a.zlog --save link";
  expect_bad_input(dying, "link: is left as it was, since the game is over");
  expect_bad_input("cat a.zsave | zombs sim /dev/stdin --script end.toml --save a.zsave",
                   "the game is over");
  CHECK((read("a.zsave") == good));
  CHECK(shell("zombs replay --verify a.zlog").errors.empty());
  CHECK(shell(dying + " --force").status == 0);
  CHECK((read("a.zsave") != good));
}

TEST_CASE_FIXTURE(Terminal, "saves are listed by when they were written, whatever their names") {
  const std::vector<std::string> listed = lines_of(shell(R"(mkdir -p data/zombs/saves
    cd data/zombs/saves
    for name in 00000002 zebra 00000001 apple; do
      zombs sim story/1 --ticks 1 --save $name.zsave >/dev/null
    done
    zombs saves | sed 's|\.zsave: .*||; s|.*/||')")
                                                       .out);
  CHECK((listed == std::vector<std::string>{"apple", "00000001", "zebra", "00000002"}));
}

TEST_CASE_FIXTURE(Terminal, "a harder game sends more zombies") {
  const auto first_wave = [&](const std::string& difficulty) {
    return shell("zombs sim horde/lobby --ticks 700 --difficulty " + difficulty +
                 " >/dev/null && zombs trace last --type WaveBegan --json")
        .out;
  };
  CHECK(has(first_wave("easy"), R"("zombies":6,)"));
  CHECK(has(first_wave("normal"), R"("zombies":10,)"));
  CHECK(has(first_wave("hard"), R"("zombies":15,)"));
}

TEST_CASE_FIXTURE(Terminal, "a save of format version 1 can be played to its end") {
  const Ran ran = shell("zombs sim '" ZOMBS_SOURCE_DIR "/tests/fixtures/save_v1.zsave' --json");
  CHECK(has(ran.out, R"("outcome":"won")"));
}

}  // namespace zombs::testing
