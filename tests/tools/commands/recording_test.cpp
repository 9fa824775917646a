#include "tests/tools/commands/program.hpp"

namespace zombs::testing {

/// The number after `"key":` in a line of JSON.
std::string number_in(const std::string& line, const std::string& key) {
  return std::to_string(std::stoll(line.substr(line.find('"' + key + "\":") + key.size() + 3)));
}

TEST_CASE_FIXTURE(Terminal,
                  "a horde records the same on 1, 2 and 8 threads, and not for another seed") {
  const std::string sim = "zombs sim story/1 --zombies 400 --json ";
  const Ran one = shell(sim + "--threads 1 --record 1.zlog");
  CHECK(one.status == 0);
  CHECK(has(one.out, R"("outcome":"lost")"));
  CHECK(shell(sim + "--threads 2 --record 2.zlog").out == one.out);
  CHECK(shell(sim + "--threads 8 --record 8.zlog").out == one.out);
  CHECK(shell("cmp 1.zlog 2.zlog && cmp 1.zlog 8.zlog").status == 0);
  const std::string hash = one.out.substr(one.out.find("\"hash\""), 24);
  CHECK(!has(shell(sim + "--seed 2").out, hash));
}

TEST_CASE_FIXTURE(Terminal, "a recording verifies, and one that was changed does not") {
  const Ran sim = shell("zombs sim story/1 --ticks 600 --json --record a.zlog");
  const Ran replay = shell("zombs replay --verify a.zlog --json");
  CHECK(replay.status == 0);
  CHECK(replay.out == sim.out);

  std::string bytes = read("a.zlog");
  write("b.zlog",
        bytes.replace(bytes.find("\xa7running", bytes.find("topic/figures")), 8, "\xa7walking"));
  const Ran changed = shell("zombs replay --verify b.zlog");
  CHECK(changed.status == 1);
  CHECK(has(changed.errors, "b.zlog: tick "));
  CHECK(has(changed.errors, R"("activity":"walking")"));
}

TEST_CASE_FIXTURE(Terminal, "why a zombie died leads back to the press of the trigger") {
  REQUIRE(shell("zombs test '" ZOMBS_SOURCE_DIR
                "/tests/scenarios/weapons/laser_body.toml' --record a.zlog")
              .status == 0);
  const std::vector<std::string> deaths =
      lines_of(shell("zombs trace a.zlog --json --type Died --from 'zombie/*'").out);
  REQUIRE(deaths.size() == 1);
  const auto chain =
      lines_of(shell("zombs trace a.zlog --json --why " + number_in(deaths[0], "id")).out);
  REQUIRE(chain.size() == 4);
  CHECK(has(
      chain[0],
      R"("from":"script","to":"player/1","type":"Press","cause":null,"body":{"action":"fire"})"));
  CHECK(chain[3] == deaths[0]);
  CHECK(lines_of(shell("zombs trace a.zlog --type Tick --ticks 3:5").out).size() == 3);
  expect_bad_input("zombs trace a.zlog --why 999999", "has no message #999999");
  expect_bad_input("zombs trace a.zlog --type Dead", "unknown message type 'Dead'");
  expect_bad_input("zombs trace a.zlog --ticks 5:x", "--ticks: '5:x' is not a range");
}

TEST_CASE_FIXTURE(Terminal, "Ctrl-C stops cleanly and leaves a whole recording") {
  write("room.toml", "cell = 3\nlayers = ['....']");
  const Ran stopped = shell(
      "zombs sim room.toml --ticks 1000000000 --json --record a.zlog & "
      "until [ -s a.zlog ] && [ $(wc -c <a.zlog) -gt 50000 ]; do sleep 0.01; done; kill -INT $!; "
      "wait $!");
  CHECK(stopped.status == 0);
  const Ran replay = shell("zombs replay --verify a.zlog --json");
  CHECK(replay.out == stopped.out);
  CHECK(replay.errors.empty());
}

TEST_CASE_FIXTURE(Terminal, "a recording that is cut off opens up to its last whole tick") {
  shell("zombs sim story/1 --ticks 100 --record a.zlog");
  const std::string whole = read("a.zlog");
  write("cut.zlog", whole.substr(0, whole.size() - 100));
  const Ran cut = shell("zombs trace cut.zlog --type Tick");
  CHECK(cut.status == 0);
  CHECK(lines_of(cut.out).size() == 99);
  CHECK(has(cut.errors, "cut.zlog: is cut off after tick 99"));

  write("short.zlog", whole.substr(0, 200));
  expect_bad_input("zombs trace short.zlog", "is cut off in its header");
  write("newer.zlog", std::string(whole).replace(10, 1, "\x02"));
  expect_bad_input("zombs replay --verify newer.zlog", "has format version 2");
  expect_bad_input("echo hello >a.txt; zombs trace a.txt",
                   "a.txt: byte 0: is not a Zombs recording");
  expect_bad_input("zombs trace missing.zlog", "missing.zlog: cannot be read");
  expect_bad_input("zombs sim story/1 --record /dev/full", "cannot be written: No space left");
}

TEST_CASE_FIXTURE(Terminal, "the files of format version 1 still open") {
  const std::string fixtures = "'" ZOMBS_SOURCE_DIR "/tests/fixtures'/";
  const Ran trace = shell("zombs trace " + fixtures + "recording_v1.zlog --json --type Hurt");
  CHECK(has(trace.out, R"("from":"zombie/1","to":"topic/figures","type":"Hurt")"));
  CHECK(has(trace.out, R"("body":{"amount":100,"health":0,"by":"player/1"})"));
  CHECK(trace.errors.empty());
  CHECK(has(shell("zombs sim " + fixtures + "level_v1.toml --json").out, R"("outcome":"won")"));
}

}  // namespace zombs::testing
