#include <fmt/core.h>

#include "tests/tools/cli/program.hpp"

namespace zombs::testing {
namespace {

/// A user with some work to lose.
struct Workshop : Terminal {
  Workshop() {
    write("room.toml", "# Mine.\ncell = 3\nlayers = ['''\n....\n....''']\n");
    write("case.toml", "ticks = 5\nlevel = 'room.toml'\ninvariants = true\n");
    write("notes.txt", "Buy milk.\n");
  }

  void expect_success(const std::string& script) const {
    const Ran ran = shell(script);
    CHECK_MESSAGE(ran.status == 0, script, " said ", ran.errors);
  }

  void expect_kept(const std::string& file, const std::string& script,
                   const std::string& cause) const {
    const std::string before = read(file);
    expect_bad_input(script, cause);
    CHECK_MESSAGE((read(file) == before), script);
  }

  bool has_file(const std::string& name) const { return std::filesystem::exists(folder / name); }

  const std::string sim = "zombs sim room.toml --ticks 5 ";
  const std::string model = "'" ZOMBS_DATA_DIR "/models/walker_body.md2'";
};

}  // namespace

TEST_CASE_FIXTURE(Workshop, "no output replaces a level, a scenario or a stranger's file") {
  shell(sim + "--record game.zlog; cp room.toml mine.zlog; cp room.toml mine.map");
  const std::vector<std::string> commands{"zombs sim story/1 --record ",
                                          "zombs sim story/1 --save ",
                                          "zombs play story/1 --autopilot --record ",
                                          "zombs play story/1 --autopilot --save ",
                                          "zombs play story/1 --autopilot --screenshot ",
                                          "zombs serve story/1 --bind 127.0.0.1 --port 0 --record ",
                                          "zombs join 127.0.0.1:1 --autopilot --screenshot ",
                                          "zombs replay game.zlog --screenshot ",
                                          "zombs replay game.zlog --record ",
                                          "zombs model view " + model + " --screenshot ",
                                          "zombs test case.toml --junit ",
                                          "zombs test case.toml --record ",
                                          "zombs shrink game.zlog --type Tick -o "};
  for (const std::string& command : commands) {
    for (const char* file : {"room.toml", "case.toml", "notes.txt", "mine.zlog", "mine.map"})
      expect_kept(file, command + file, "only with --force");
  }
  for (const std::string file : {"room.toml", "case.toml", "mine.map"})
    expect_kept(file, "zombs level convert story/1 " + file, "only with --force");
  // No game was begun, or it would have recorded itself.
  CHECK(lines_of(shell("ls state/zombs/recordings").out).size() == 1);
}

TEST_CASE_FIXTURE(Workshop, "a glob after --junit does not turn the first scenario into XML") {
  shell("mkdir cases; cp room.toml cases/room; sed s/room.toml/room/ case.toml >cases/a.toml");
  expect_kept("cases/a.toml", "cd cases; cp a.toml b.toml; zombs test --junit *.toml",
              "a.toml: is not a JUnit report");
}

TEST_CASE_FIXTURE(Workshop, "an output replaces an empty file and one of its own kind") {
  const std::vector<std::pair<std::string, std::string>> outputs{
      {sim + "--record", "a"},
      {sim + "--save", "b"},
      {"zombs test case.toml --junit", "c"},
      {"zombs model view " + model + " --size 32x32 --screenshot", "d"}};
  for (const auto& [command, file] : outputs) {
    const std::string line = fmt::format("{} {}", command, file);
    write(file, "");
    expect_success(line);
    const std::string cut = read(file).substr(0, read(file).size() - 1);
    write(file, cut);
    expect_success(line);
    CHECK((read(file) != cut));
  }
  expect_kept("a", sim + "--save a", "a: is not a save");
  expect_kept("b", sim + "--record b", "b: is not a recording");
  expect_kept("c", "zombs replay a --screenshot c", "c: is not a screenshot");
  expect_kept("d", "zombs test case.toml --junit d", "d: is not a JUnit report");

  std::string painting = read("d");
  write("painting.png", painting.replace(painting.find("IDAT"), 4, "sRGB"));
  expect_kept("painting.png", "zombs replay a --screenshot painting.png", "is not a screenshot");
  write("drawn.map", "type octile\nheight 1\nwidth 3\nmap\n.@.\n");
  expect_kept("drawn.map", "zombs level convert room.toml drawn.map", "may be somebody's work");
}

TEST_CASE_FIXTURE(Workshop, "--frames saves a picture at each step, and only in an empty folder") {
  const std::string play = "zombs play room.toml --size 64x36 --quality low --frames ";
  expect_success(play + "film --ticks 30 --frames-from 10 --frames-every 8");
  CHECK(lines_of(shell("ls film").out) ==
        std::vector<std::string>{"00000010.png", "00000018.png", "00000026.png"});
  expect_kept("film/00000010.png", play + "film --ticks 30", "is not an empty folder");
  expect_kept("notes.txt", play + "notes.txt --ticks 30", "is not an empty folder");
  expect_bad_input(play + "endless", "needs --ticks");
}

TEST_CASE_FIXTURE(Workshop, "--force lets an output replace any file") {
  expect_success(sim + "--record notes.txt --force && zombs replay --verify notes.txt");
  expect_success("zombs shrink notes.txt --type Tick -o case.toml --force && zombs test case.toml");
  expect_success("zombs test case.toml --junit case.toml --force");
  CHECK(has(read("case.toml"), "<testsuite"));
  expect_success("zombs level convert story/1 room.toml --force");
  CHECK(!has(read("room.toml"), "# Mine."));
}

TEST_CASE_FIXTURE(Workshop, "an input is known under any name, even if it is empty or generated") {
  const std::string is_input = "is an input of this command";
  const std::string is_played = "the recording which is being played";
  shell(sim + "--record game.zlog; ln -s game.zlog soft; ln game.zlog hard");
  for (const std::string name : {"./game.zlog", "soft", "hard"})
    expect_kept("game.zlog", "zombs replay game.zlog --force --record " + name, is_played);
  expect_kept("game.zlog", "zombs replay - --record game.zlog <game.zlog", is_played);
  expect_bad_input("zombs replay last --record state/zombs/recordings/*", is_played);

  write("empty.toml", "");
  write("parts/start.toml", "include = '../empty.toml'\nstart = { recording = '../game.zlog' }");
  write("later/on.toml", "include = '../parts/start.toml'\nticks = 9\ninvariants = true");
  expect_kept("game.zlog", "zombs test later --record hard", is_played);
  expect_kept("empty.toml", "zombs test later/on.toml --junit empty.toml", is_input);
  expect_kept("empty.toml", sim + "--script empty.toml --save empty.toml", is_input);

  write("password", "sesame\n");
  expect_kept(
      "password",
      "zombs serve story/1 --bind 127.0.0.1 --port 0 --password-file password --record password",
      is_input);
  write("data/zombs/levels/own.toml", read("room.toml"));
  expect_bad_input("zombs sim own --save data/zombs/levels/own.toml", is_input);

  shell("cp " + model + " walker.md2; zombs model view walker.md2 --size 32x32 --screenshot shot");
  shell("cp shot walker.png; install -D shot data/zombs/assets/textures/tile.png");
  expect_kept("walker.png", "zombs model view walker.md2 --screenshot walker.png", is_input);
  expect_bad_input("zombs replay hard --screenshot data/zombs/assets/textures/tile.png", is_input);
}

TEST_CASE_FIXTURE(Workshop, "two outputs cannot name one file, even with --force") {
  shell("ln -s new link; touch empty; ln empty hard");
  for (const char* flags :
       {"--record new --save ./new", "--record new --save link", "--record empty --save hard",
        "--record new --listen new", "--record /dev/stdout --save /dev/fd/1"})
    expect_bad_input(sim + "--force " + flags, "name one file");
  CHECK(!has_file("new"));
  expect_success(sim + "--record /dev/null --save /dev/null");
}

TEST_CASE_FIXTURE(Workshop, "an output that cannot be written is refused before the work") {
  shell("mkdir folder; ln -s loop loop");
  for (const char* file : {"folder", "new/", "loop", "notes.txt/below", "/proc/none"})
    expect_bad_input(sim + "--force --save " + file, "cannot be written");
  CHECK(!has_file("state"));
  expect_bad_input("zombs soak --out notes.txt", "is not a folder");
  expect_kept("notes.txt", sim + "--force --listen notes.txt", "is not a socket");
}

TEST_CASE_FIXTURE(Workshop, "level convert flattens no level, and writes no TOML as a Tiled map") {
  expect_success("zombs level convert room.toml room.map; ln -s room.toml link.map");
  expect_kept("room.toml", "zombs level convert room.map room.toml", "only with --force");
  expect_kept("room.toml", "zombs level convert room.toml link.map --force", "flattened");
  write("map.tmx", "<map/>");
  shell("ln -s map.tmx link.toml");
  for (const std::string to : {"map.tmx", "link.toml", "new.tmx"})
    expect_kept("map.tmx", "zombs level convert room.toml --force " + to, "can be written");
  CHECK(!has_file("new.tmx"));
}

TEST_CASE_FIXTURE(Workshop, "a soak leaves an earlier scenario that has been edited") {
  write("deaf.toml", "fault = [{ type = 'Hurt' }]");
  write("soak-arena-cube-1.toml", "# Mine.");
  CHECK(has(shell("zombs soak arena/cube --with deaf.toml").out, "soak-arena-cube-1_2.toml"));
  CHECK(read("soak-arena-cube-1.toml") == "# Mine.");
  CHECK(has(read("soak-arena-cube-1_2.toml"), "invariants = true"));
}

TEST_CASE_FIXTURE(Workshop, "writing follows links, keeps modes, and leaves no other file") {
  write("a.zsave.part", "Mine.");
  expect_success("mkdir far; touch far/old; chmod 640 far/old; ln -s far/old a.zsave; " + sim +
                 "--save a.zsave");
  expect_success("ln -s new far/dangling; ln -s far/dangling b.zsave; " + sim + "--save b.zsave");
  expect_success("test -L a.zsave && test -L b.zsave && test -L far/dangling");
  expect_success("zombs sim far/old --ticks 1 && zombs sim far/new --ticks 1");
  CHECK(shell("stat -c %a far/old; ls -A far").out == "640\ndangling\nnew\nold\n");
  CHECK(read("a.zsave.part") == "Mine.");
}

TEST_CASE_FIXTURE(Workshop, "an output into a pipe or standard output has that stream to itself") {
  const std::string summary = shell(sim + "--json --record whole.zlog").out;
  for (const char* flags : {"--record /dev/stdout >a", "--record /dev/stdout | cat >a",
                            "--record a >a", "--record /dev/fd/3 3>a >&2"}) {
    CHECK(shell(sim + "--json " + flags).errors == summary);
    expect_success("cmp a whole.zlog");
  }
  for (const char* flags : {"--record /dev/stdout 2>&1 | cat >a", "--record /dev/stderr 2>a"})
    expect_success(sim + "--log-level debug " + flags + "; cmp a whole.zlog");

  expect_success("mkfifo pipe; cat pipe >a & " + sim + "--record pipe; wait; cmp a whole.zlog");
  expect_success("cat pipe >b & " + sim +
                 "--save pipe; wait; test -p pipe && zombs sim b --ticks 1");
  CHECK(
      has(shell(sim + "--save /dev/stdout | zombs sim /dev/stdin --ticks 2").out, "after 7 ticks"));

  const Ran report = shell("echo before; zombs test case.toml --junit /dev/stdout; echo after");
  CHECK(report.out.starts_with("before\n<?xml"));
  CHECK(report.out.ends_with("</testsuite>\nafter\n"));
  CHECK(has(report.errors, "1 passed"));
}

TEST_CASE_FIXTURE(Workshop, "a closed standard stream corrupts no recording and costs no save") {
  shell(sim + "--record whole.zlog; mkfifo unread");
  // The last is a pipe whose reader has gone.
  for (const char* closed : {"2>&-", ">&-", "<&-", "<&- >&- 2>&-", "3<>unread 2>unread 3<&-"}) {
    shell("rm -f a b; " + sim + "--log-level debug --record a --save b " + closed);
    expect_success("cmp a whole.zlog && zombs replay --verify last && zombs sim b --ticks 1");
  }
  expect_bad_input(sim + ">&-", "standard output: cannot be written");
}

TEST_CASE_FIXTURE(Workshop, "a recording that is being written is refused to any other writer") {
  const Ran ran = shell(sim + R"(--record a.zlog --paused --listen game.sock --json >summary &
    zombs inject --socket game.sock --wait 60 --step 2 >/dev/null
    zombs sim story/1 --record a.zlog
    zombs sim story/1 --force --save a.zlog
    zombs inject --socket game.sock --resume >/dev/null
    wait)");
  const std::string refusal = "zombs: a.zlog: another game is writing to it\n";
  CHECK(has(ran.errors, refusal + refusal));
  CHECK(shell("zombs replay --verify a.zlog --json").out == read("summary"));
}

}  // namespace zombs::testing
