#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

/// Runs games and workers side by side on loopback. Scripts wait for what is printed, never for a
/// time, and `timeout` ends all of one that hangs.
struct Cluster : Terminal {
  /// In `script`, `game ARGS` starts a `sim` and sets `$game` and `$port`, `worker NAME` starts a
  /// worker and sets `$worker`, and `ended PID` prints an exit status.
  Ran run(const std::string& script) const {
    write("script", R"sh(
      await() { until grep -qs "$1" "$2"; do sleep 0.01; done; }
      game() {
        rm -f game.log
        zombs sim "$@" --json >game.json 2>game.log & game=$!
        await 'waiting for' game.log
        port=$(sed -n 's/.*waiting for .* on 127.0.0.1://p' game.log)
      }
      worker() {
        rm -f "$1.log"
        zombs worker "127.0.0.1:$port" --json >"$1.json" 2>"$1.log" & worker=$!
        await joined "$1.log"
      }
      ended() { wait "$1"; echo $?; }
      inject() { zombs inject --socket s --wait 60 "$@"; }
      step() { echo '{"control":"step","ticks":'"$1"'}' | inject; }
    )sh" + script);
    return shell("timeout 120 sh script");
  }

  /// With `patient`, no worker is lost to a busy machine.
  const std::string patient = " --worker-timeout 100000";

  void expect_as_without_workers(const std::string& game) const {
    CHECK(shell("zombs sim " + game + " --json --record alone.zlog").out == read("game.json"));
    CHECK(shell("cmp alone.zlog game.zlog").status == 0);
  }

  void expect_to_have_worked(const std::string& worker) const {
    CHECK(has(read(worker + ".json"), R"({"rounds":)"));
    CHECK(!has(read(worker + ".json"), R"({"rounds":0})"));
  }
};

TEST_CASE_FIXTURE(Cluster, "a horde records the same with 0, 1 and 2 workers, and replays") {
  const std::string horde = "horde/lobby --zombies 600 --bots 4 --ticks 320";
  const std::string game = "game " + horde + patient + " --record game.zlog --workers ";
  CHECK(run(game + "1; worker a; ended $worker; ended $game").out == "0\n0\n");
  expect_as_without_workers(horde);
  expect_to_have_worked("a");

  CHECK(run(game + "2; worker a; a=$worker; worker b; ended $a; ended $worker; ended $game").out ==
        "0\n0\n0\n");
  CHECK(shell("zombs replay --verify last --json").out == read("game.json"));
  expect_as_without_workers(horde);
  expect_to_have_worked("a");
  expect_to_have_worked("b");
  CHECK(!has(read("game.log"), "is lost"));
}

TEST_CASE_FIXTURE(Cluster, "a pile and a gravity bomb record the same with workers") {
  write("shaft.toml", "cell = 6\nlayers = ['...']");
  std::string script = R"(send = [
    { tick = 1, to = "director", type = "SpawnPlayer", body = { position = [9, 6, 3], up = "-Y", weapons = ["gravity_bomb"] } },
    { tick = 230, to = "player/1", type = "AimAt", body = { point = [12, 6, 3] } },
    { tick = 231, to = "player/1", type = "Press", body = { action = "fire" } },
    { tick = 235, to = "player/1", type = "Release", body = { action = "fire" } },)";
  for (int i = 0; i < 160; ++i) {
    script += R"({ tick = 1, to = "director", type = "SpawnZombie", body = { hunting = true, )";
    script += "position = [" + std::to_string(3.3 + 0.6 * (i % 20)) + ", 0, ";
    script += std::to_string(0.9 + 0.03 * i) + "] } },\n";
  }
  write("pile.toml", script + "]");
  const std::string pile = "shaft.toml --bots 0 --script pile.toml --ticks 500";
  const Ran ran = run("game " + pile + patient + R"sh( --record game.zlog --workers 2
    worker a; worker b; wait
    zombs trace game.zlog --type ActivityChanged | grep -m 1 climbing
    zombs trace game.zlog --type Died | grep -m 1 gravity_bomb)sh");
  CHECK(has(ran.out, "climbing"));
  CHECK(has(ran.out, "gravity_bomb"));
  expect_as_without_workers(pile);
  expect_to_have_worked("a");
  expect_to_have_worked("b");
}

TEST_CASE_FIXTURE(Cluster, "a game comes out the same when its workers are killed one by one") {
  const std::string horde = "horde/lobby --zombies 100 --bots 4 --ticks 150";
  const Ran ran = run("game " + horde + patient + R"sh( --record game.zlog --workers 2 \
      --listen s --paused
    worker a; a=$worker; worker b
    step 50; kill -KILL $a; step 50; kill -KILL $worker; inject --resume </dev/null
    ended $game)sh");
  CHECK(ran.out == "0\n");
  CHECK(has(read("game.log"), "has ended. Its zombies go on with the other workers"));
  CHECK(has(read("game.log"), "has ended. Its zombies go on here"));
  expect_as_without_workers(horde);
}

TEST_CASE_FIXTURE(Cluster, "a worker that stalls is given up, and is told so when it wakes") {
  const std::string horde = "horde/lobby --zombies 100 --bots 4 --ticks 100";
  const Ran ran = run("game " + horde + R"sh( --record game.zlog --workers 2 \
      --worker-timeout 500 --listen s --paused
    worker a; worker b
    step 50; kill -STOP $worker; inject --resume </dev/null
    ended $game; kill -CONT $worker; ended $worker)sh");
  CHECK(ran.out == "0\n2\n");
  CHECK(has(read("game.log"), "is lost: it has not answered in 500 ms"));
  CHECK(has(read("b.log"), "has given up on this worker"));
  expect_as_without_workers(horde);
}

TEST_CASE_FIXTURE(Cluster,
                  "a zombie on a worker is restarted, retired and inspected as any other") {
  write("room.toml", "cell = 3\nlayers = ['.....']");
  write("crashes.toml", R"(send = [
    { tick = 1, to = "director", type = "SpawnZombie", body = { position = [10, 0, 1.5] } },
    { tick = 1, to = "director", type = "SpawnZombie", body = { position = [12, 0, 1.5] } },
    { tick = 1, to = "director", type = "SpawnZombie", body = { position = [14, 0, 1.5] } },
    { tick = 3, to = "zombie/3", type = "Crash" },
    { tick = 3, to = "zombie/2", type = "Damage", body = { amount = 30 } },
    { tick = 3, to = "zombie/2", type = "Crash" },
    { tick = 3, to = "player/1", type = "Crash" },
    { tick = 3, to = "zombie/1", type = "Crash" },
    { tick = 3, to = "zombie/1", type = "Crash" },
    { tick = 4, to = "zombie/1", type = "Crash" }])");
  const std::string room = "room.toml --bots 0 --script crashes.toml --ticks 30";
  const Ran ran = run("game " + room + patient + R"sh( --record game.zlog --workers 2 \
      --listen s --paused
    worker a; worker b
    step 10; echo '{"control":"state","actor":"zombie/2"}' | inject --resume; wait
    zombs trace game.zlog --type ActorRetired)sh");
  CHECK(has(ran.out, R"("health":70)"));
  CHECK(has(ran.out, R"(ActorRetired {"actor":"zombie/1"})"));
  expect_as_without_workers(room);
  expect_to_have_worked("a");
  expect_to_have_worked("b");
}

TEST_CASE_FIXTURE(Cluster, "workers follow a story to its next floor") {
  const std::string story = R"(cell = 3
    mode = "story"
    starts = [{ position = [7.5, 0, 1.5] }]
    objectives = [{ deed = "reach", position = [16.5, 0, 1.5], text = "Go on" }]
  )";
  write("one.toml", story + "layers = ['#.....']\nnext = 'two.toml'\n" +
                        "zombies = [{ position = [3.6, 0, 0.6] }]");
  write("two.toml", story + "layers = [\"......\\n......\"]\nname = 'Upstairs'\n" +
                        "zombies = [{ position = [1.5, 0, 4.5] }, { position = [16.5, 0, 4.5] }]");
  run("game one.toml --ticks 1500 --record game.zlog --workers 1" + patient + "; worker a; wait");
  CHECK(has(read("game.log"), "on to Upstairs"));
  expect_as_without_workers("one.toml --ticks 1500");
  expect_to_have_worked("a");
}

TEST_CASE_FIXTURE(Cluster, "a worker waits for its game to listen, and hears of its death") {
  const Ran ran = run(R"sh(
    game arena/cube --workers 1; kill -INT $game; ended $game
    zombs worker "localhost:$port" 2>a.log & worker=$!
    game arena/cube --workers 1 --worker-port "$port" --listen s --paused
    step 1; kill -KILL $game; ended $worker)sh");
  CHECK(ran.out == "0\n2\n");
  CHECK(has(read("a.log"), "the game has died"));
}

TEST_CASE_FIXTURE(Cluster, "another build, one worker too many and a port in use are turned down") {
  const Ran ran = run(R"sh(
    zombs sim arena/cube --ticks 1 --record a.zlog >/dev/null
    build=$(grep -aoE '[0-9a-f]{16}' a.zlog | head -n 1)
    sed "s/$build/0123456789abcdef/" "$(command -v zombs)" >other; chmod +x other
    ln -s "$(dirname "$(command -v zombs)")/share" share

    game arena/cube --workers 2 --ticks 1 --listen s --paused --worker-timeout 100000
    ./other worker "127.0.0.1:$port"; echo $?
    worker leaver; kill -KILL $worker; await 'has left' game.log
    worker a; worker b
    zombs worker "127.0.0.1:$port"; echo $?
    zombs sim arena/cube --workers 1 --worker-port "$port"; echo $?
    inject --resume </dev/null; ended $worker; wait)sh");
  CHECK(ran.out == "2\n2\n2\n0\n");
  const std::vector<std::string> errors = lines_of(ran.errors);
  REQUIRE_MESSAGE(errors.size() == 3, ran.errors);
  CHECK(has(errors[0], "the game has other rules code"));
  CHECK(has(errors[1], "the game has all its workers (--workers 2)"));
  CHECK(has(errors[2], "cannot be listened on: Address already in use"));
}

TEST_CASE_FIXTURE(Cluster, "a game with a secret admits only workers that have it") {
  write("ours", "Ia0fDq7mVt3xKc9pLw2s\n");
  write("theirs", "Ia0fDq7mVt3xKc9pLw2t\n");
  write("short", "sesame\n");
  const Ran ran = run(R"sh(
    game arena/cube --zombies 5 --ticks 10 --workers 1 --worker-secret-file ours
    zombs worker "127.0.0.1:$port" 2>none.log; echo $?
    zombs worker "127.0.0.1:$port" --secret-file theirs 2>theirs.log; echo $?
    zombs worker "127.0.0.1:$port" --secret-file ours; echo $?; ended $game)sh");
  CHECK(ran.out == "2\n2\n0\n0\n");
  for (const char* log : {"none.log", "theirs.log"}) CHECK(has(read(log), "the same secret"));
  expect_bad_input("zombs sim arena/cube --workers 1 --worker-secret-file short", "at least 20");
}

TEST_CASE_FIXTURE(Terminal, "an address or a flag of workers that cannot be meant is bad input") {
  for (const std::string address : {"localhost", "80", ":80", "localhost:0", "localhost:65536"}) {
    expect_bad_input("zombs worker " + address, "is not HOST:PORT");
  }
  expect_bad_input("zombs sim arena/cube --workers 65", "from 0 to 64");
  expect_bad_input("zombs sim arena/cube --worker-port 0", "requires --workers");
}

}  // namespace zombs::testing
