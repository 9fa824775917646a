#include "messages/codec/json.hpp"
#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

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
  CHECK(has(changed.errors, ": player/1: #"));
  CHECK(has(changed.errors, R"(body.activity is "walking" in the recording, but "running")"));
}

TEST_CASE_FIXTURE(Terminal, "every game records itself, and that expands to every message") {
  const Ran sim = shell("zombs sim arena/cube --ticks 700 --json --record a.zlog");
  CHECK(shell("zombs replay --verify last --json").out == sim.out);
  CHECK((shell("zombs trace last").out == shell("zombs trace a.zlog").out));
  CHECK(
      (shell("zombs trace last --ticks 650:").out == shell("zombs trace a.zlog --ticks 650:").out));
  CHECK(shell("zombs diff last a.zlog").status == 0);
  CHECK(shell("zombs sim arena/cube --ticks 1 --no-auto-record >&2; ls state/*/* | wc -l").out ==
        "1\n");

  const Ran homeless =
      shell("touch file; XDG_STATE_HOME=$PWD/file zombs sim arena/cube --ticks 700 --json");
  CHECK(homeless.out == sim.out);
  CHECK(has(homeless.errors, "the game could not record itself"));
}

TEST_CASE_FIXTURE(Terminal, "many simulated games cost neither a played game nor an open one") {
  write("room.toml", "cell = 3\nlayers = ['....']");
  const Ran ran = shell(R"(zombs play room.toml --ticks 3 --size 32x32 --json >played
    zombs sim room.toml --ticks 9 --paused --listen game.sock --json >open &
    zombs inject --socket game.sock --wait 60 --step 1 >/dev/null
    for run in $(seq 52); do zombs sim room.toml --ticks 1 --threads 1 --json >newest; done
    zombs replay --verify last --json | cmp - newest
    zombs inject --socket game.sock --resume >/dev/null
    wait
    zombs replay --verify last --json | cmp - open
    zombs replay --verify state/zombs/recordings/*.play-* --json | cmp - played
    ls state/zombs/recordings | wc -l)");
  CHECK_MESSAGE(ran.out == "52\n", ran.errors);
  CHECK(!has(ran.errors, "cmp:"));
}

TEST_CASE_FIXTURE(Terminal, "a game that dies of a segfault leaves a recording that verifies") {
  shell(
      "ulimit -c 0; zombs sim arena/cube --score-limit 1000000 --ticks 1000000000 & "
      "until zombs trace last --type Tick --tick 400 2>/dev/null | grep -q .; do sleep 0.01; done; "
      "kill -SEGV $!; wait");
  const Ran replay = shell("zombs replay --verify last --json");
  CHECK(replay.status == 0);
  CHECK(has(replay.errors, "is cut off after tick"));
  CHECK(parse_json(replay.out, "the summary").at("ticks").integer >= 400);
}

TEST_CASE_FIXTURE(Terminal,
                  "diff names the first tick, actor and field, for either kind of recording") {
  const auto play = [&](const std::string& name, const std::string& amount, int ticks) {
    write("s.toml", "send = [{ tick = 400, to = 'player/1', type = 'Damage', body = { amount = " +
                        amount + " } }]");
    shell("zombs sim story/1 --script s.toml --record " + name + ".zlog --ticks " +
          std::to_string(ticks) + "; mv state/zombs/recordings/* " + name + ".auto");
  };
  play("a", "1", 500);
  play("b", "2", 500);
  play("c", "1", 450);
  for (const char* pair : {"a.zlog b.zlog", "a.auto b.auto", "a.zlog b.auto"}) {
    const Ran ran = shell(std::string("zombs diff --json ") + pair);
    CHECK(ran.status == 1);
    CHECK_MESSAGE(
        has(ran.out, R"({"tick":400,"actor":"script","field":"body.amount","left":1,"right":2,)"),
        ran.out);
  }
  CHECK(shell("zombs diff a.zlog c.auto").out ==
        "tick 451: the last tick is 500 in a.zlog, but 450 in c.auto\n");
  CHECK(shell("zombs diff a.zlog a.auto --json").out == "{\"same\":true}\n");

  // As if another build had made it: the input is that of one game, and the rest of the other.
  std::string bytes = read("b.auto");
  const std::string two("\x97\xca\x40\x00\x00\x00", 6);
  write("d.auto", bytes.replace(bytes.rfind(two), 6, std::string("\x97\xca\x3f\x80\x00\x00", 6)));
  const std::string parting =
      "tick 400: the messages differ; by tick 500, player/1: state.health is ";
  CHECK(has(shell("zombs replay --verify d.auto").errors, parting));
  CHECK(has(shell("zombs diff a.auto d.auto").out, parting));
  const Ran traced = shell("zombs trace d.auto --type Tick");
  CHECK(lines_of(traced.out).size() == 500);
  CHECK(has(traced.errors, "tick 400: this build plays it differently"));
  // Up to the tick that differs, the messages keep their recorded ids.
  const std::string before = " --type Tick --ticks 1:399";
  CHECK(shell("zombs trace d.auto" + before).out == shell("zombs trace b.auto" + before).out);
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
  write("cut.zlog", whole.substr(0, whole.rfind("\x82\xa7summary") - 10));
  const Ran cut = shell("zombs trace cut.zlog --type Tick");
  CHECK(cut.status == 0);
  CHECK(lines_of(cut.out).size() == 99);
  CHECK(has(cut.errors, "cut.zlog: is cut off after tick 99"));

  write("short.zlog", whole.substr(0, 200));
  expect_bad_input("zombs trace short.zlog", "is cut off in its header");
  write("newer.zlog", std::string(whole).replace(10, 1, "\x7f"));
  expect_bad_input("zombs replay --verify newer.zlog", "has format version 127");
  write("rotten.zlog", std::string(whole).replace(whole.size() - 50, 4, "rot!"));
  expect_bad_input("zombs replay --verify rotten.zlog", "the keyframe of tick 100: is damaged");
  expect_bad_input("echo hello >a.txt; zombs trace a.txt",
                   "a.txt: byte 0: is not a Zombs recording");
  expect_bad_input("zombs trace missing.zlog", "missing.zlog: cannot be read");
  expect_bad_input("zombs sim story/1 --record /dev/full", "cannot be written: No space left");
  expect_bad_input("zombs replay a.zlog", "there is no display");
  expect_bad_input("zombs replay a.zlog --tick 101", "has ticks 1 to 100, and not 101");
}

TEST_CASE_FIXTURE(Terminal, "the files of format version 1 still open") {
  const std::string fixtures = "'" ZOMBS_SOURCE_DIR "/tests/fixtures'/";
  const Ran trace = shell("zombs trace " + fixtures + "recording_v1.zlog --json --type Hurt");
  CHECK(has(trace.out, R"("from":"zombie/1","to":"topic/figures","type":"Hurt")"));
  CHECK(has(trace.out, R"("body":{"amount":100,"health":0,"by":"player/1"})"));
  CHECK(trace.errors.empty());
  CHECK(has(shell("zombs sim " + fixtures + "level_v1.toml --json").out, R"("outcome":"won")"));
}

TEST_CASE_FIXTURE(Terminal, "a release's recordings are watched to their last tick") {
  for (const std::string kind : {"automatic", "complete"}) {
    const std::string log =
        "'" ZOMBS_SOURCE_DIR "/tests/fixtures/stored/1/server." + kind + ".zlog'";
    CHECK(shell("zombs replay " + log + " --tick 299 --size 64x64 --screenshot a.png").status == 0);
    CHECK(shell("zombs replay " + log + " --tick 360 --size 64x64 --screenshot b.png").status == 0);
    CHECK(read("a.png") != read("b.png"));
  }
}

}  // namespace zombs::testing
