#include <cmath>

#include "assets/loaders/image.hpp"
#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

TEST_CASE_FIXTURE(Terminal, "every command has help") {
  for (const std::string command : {"", "play", "sim", "test", "trace", "replay", "diff", "inject",
                                    "shrink", "soak", "messages", "level path", "bench"}) {
    const Ran ran = shell("zombs " + command + " --help");
    CHECK(ran.status == 0);
    CHECK(has(ran.out, "Usage: zombs " + command));
  }
}

TEST_CASE_FIXTURE(Terminal, "a bad command line gives status 2 and one line") {
  expect_bad_input("zombs sim story/1 --fast", "--fast");
  expect_bad_input("zombs dance", "dance");
  expect_bad_input("zombs sim", "LEVEL");
  expect_bad_input("zombs sim story/1 --zombies -1", "--zombies: '-1' is not a whole number");
  expect_bad_input("zombs sim story/1 --threads 0", "--threads");
  expect_bad_input("zombs play story/1 --size big", "--size");
  expect_bad_input("zombs sim story/9", "story/9: no such file, and no shipped level");
  expect_bad_input("zombs sim .", "cannot be read");
  expect_bad_input("zombs play story/1", "there is no display");
  expect_bad_input("zombs", "there is no display; without one, try 'zombs play");
  write("low.toml", "cell = 1\nlayers = ['...']");
  expect_bad_input("zombs sim low.toml", "nowhere for a body 1.8 m tall to stand");
}

TEST_CASE_FIXTURE(Terminal, "a script's player is the first one of a bare level") {
  write("room.toml", "cell = 3\nlayers = ['....']");
  write("s.toml", R"(send = [
    { tick = 1, to = "director", type = "SpawnPlayer", body = { position = [1.5, 0, 1.5] } },
    { tick = 7, to = "player/1", type = "Damage", body = { amount = 100 } }])");
  const std::string summary = shell("zombs sim room.toml --script s.toml --json").out;
  CHECK(has(summary, R"({"ticks":7,)"));
  CHECK(has(summary, R"("outcome":"lost")"));
}

TEST_CASE_FIXTURE(Terminal, "the reference lists each message's fields") {
  CHECK(has(shell("zombs messages").out, "Damage, to player, zombie\n"));
  CHECK(has(shell("zombs messages --json").out,
            R"({"name":"amount","type":"number","required":true})"));
}

TEST_CASE_FIXTURE(Terminal, "with no display the autopilot plays as in sim and leaves a picture") {
  const Ran ran = shell(
      "zombs play story/1 --autopilot --ticks 1500 --size 320x180 --screenshot end.png --json");
  CHECK(ran.status == 0);
  CHECK(ran.out == shell("zombs sim story/1 --ticks 1500 --json").out);
  const assets::Image picture = assets::load_image(folder / "end.png");
  CHECK(picture.width == 320);
  CHECK(picture.height == 180);
}

TEST_CASE_FIXTURE(Terminal, "with no OpenGL it says what it needs") {
  expect_bad_input("MESA_GL_VERSION_OVERRIDE=2.1 zombs play story/1 --ticks 1",
                   "OpenGL: the game needs version 3.3");
}

TEST_CASE_FIXTURE(Terminal, "level path reads a map and its queries as people save them") {
  write("a.map", "\xef\xbb\xbftype octile\r\nheight 2\r\nwidth 4\r\nmap\r\n..@.\r\n..T.\r\n\r\n");
  write("a.scen",
        "version 1.0\r\n0 my map.map 4 2 0 0 1 1 1.41\r\n\r\n0\ta.map\t4\t2\t0\t0\t3\t0\t0\n0 "
        "a.map 4 2 1 0 1 0 0");
  const std::string command = "zombs level path a.map --queries a.scen --json";
  CHECK(shell(command).out ==
        "{\"length\":1.41421356}\n{\"length\":null}\n{\"length\":0.00000000}\n");
  write("a.scen", "version 1\n0 a.map 4 2 0 0 4 1 1");
  expect_bad_input(command, "a.scen:2:17: expected a number from 0 to 3, found '4'");
  write("a.map", "type octile\nheight 2\nwidth 4\nmap\n....\n");
  expect_bad_input(command, "the map ends after 1 of its 2 rows");
}

TEST_CASE_FIXTURE(Terminal, "level path matches every published length" *
                                doctest::skip(lacks_outside_data())) {
  std::size_t compared = 0;
  for (const auto& entry : std::filesystem::directory_iterator(outside_data() / "grids")) {
    if (entry.path().extension() != ".map") continue;
    const std::string map = entry.path().string();
    const std::string queries = map + ".scen";
    std::string command = "zombs level path --json '";
    const auto ours =
        lines_of(shell(command.append(map).append("' --queries '").append(queries) + "'").out);
    const auto published = lines_of(system::read_text_file(queries, system::mebibyte));
    REQUIRE(ours.size() == published.size() - 1);
    for (std::size_t i = 0; i < ours.size(); ++i, ++compared) {
      const std::string& row = published[i + 1];
      REQUIRE(std::abs(std::stod(ours[i].substr(ours[i].find(':') + 1)) -
                       std::stod(row.substr(row.find_last_of("\t ") + 1))) < 0.01);
    }
  }
  CHECK(compared > 1600);
}

}  // namespace zombs::testing
