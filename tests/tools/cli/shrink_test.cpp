#include <algorithm>

#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

TEST_CASE_FIXTURE(Terminal, "a death in a match is shrunk to a few sends") {
  shell("zombs sim arena/cube --bots 4 --ticks 1200");
  const Ran ran = shell("zombs shrink last --type Died --where with=laser -o small.toml");
  REQUIRE_MESSAGE(ran.status == 0, ran.errors);
  CHECK(lines_of(shell("grep -F '[[send]]' small.toml").out).size() <= 12);
  CHECK(shell("zombs test small.toml").status == 0);
  CHECK(shell("zombs shrink last --type Exploded").status == 1);
  expect_bad_input("zombs shrink last", "needs a condition");
}

TEST_CASE_FIXTURE(Terminal, "shrinking keeps just the sends that matter") {
  std::string sends;
  for (int tick = 5; tick <= 60; ++tick) {
    const std::string body = tick % 20 == 0 ? "type = 'Damage', body = { amount = 40 }"
                                            : "type = 'Look', body = { yaw = 0.1 }";
    sends += "{ tick = " + std::to_string(tick) + ", to = 'player/1', " + body + " },\n";
  }
  write("s.toml", "send = [" + sends + "]");
  write("room.toml",
        "cell = 3\nlayers = ['''\n....\n....''']\npickups = [{ item = 'bomb', position = [1, 0, 1] "
        "}]");
  shell("zombs sim room.toml --bots 0 --script s.toml");
  REQUIRE(shell("zombs shrink last --type Died --forbid -o small.toml").status == 0);
  const std::string small = read("small.toml");
  INFO(small);
  CHECK(!has(small, "Look"));
  CHECK(!has(small, "pickups"));
  CHECK(has(small, "Damage"));
  CHECK(has(shell("zombs test small.toml").out, "expected 0 Died"));
}

TEST_CASE_FIXTURE(Terminal, "what happens in the second lane is shrunk to the send behind it") {
  write("room.toml", "cell = 3\nlayers = ['....']");
  write("s.toml", "send = [{ tick = 5, to = 'recorder', type = 'Crash' }]");
  shell("zombs sim room.toml --bots 0 --ticks 20 --script s.toml");
  REQUIRE(shell("zombs shrink last --type ActorRestarted --tries 30 -o small.toml").status == 0);
  CHECK(has(read("small.toml"), "to = \"recorder\"\ntype = \"Crash\""));
  CHECK(shell("zombs test small.toml").status == 0);
}

TEST_CASE_FIXTURE(Terminal, "a shrunk scenario has no send or fault that is wasted") {
  write("room.toml", "cell = 3\nlayers = ['....']");
  write("s.toml", R"(fault = [{ type = "Died" }]
send = [
  { tick = 1, to = "director", type = "SpawnZombie", body = { position = [9, 0, 1.5] } },
  { tick = 1, to = "zombie/7", type = "Stir" },
  { tick = 2, to = "zombie/1", type = "Damage", body = { amount = 1 } },
])");
  shell("zombs sim room.toml --bots 0 --ticks 9 --script s.toml");
  for (const std::string tries : {"0", "3000"}) {
    const Ran ran = shell("zombs shrink last --type Damage --tries " + tries +
                          " >small.toml && zombs test small.toml");
    CHECK_MESSAGE(ran.status == 0, ran.out, ran.errors);
  }
}

TEST_CASE_FIXTURE(Terminal,
                  "a soak that breaks an invariant leaves a small scenario that does too") {
  // With no word of them, the world has a dead man walking.
  write("deaf.toml", "fault = [{ type = 'Hurt' }]");
  const Ran ran = shell("zombs soak arena/cube --with deaf.toml --out found");
  CHECK(ran.status == 1);
  CHECK(has(ran.out, "breaks health_in_range"));
  const std::vector<std::string> shrunk = lines_of(read("found/soak-arena-cube-1.toml"));
  CHECK(std::count(shrunk.begin(), shrunk.end(), "[[send]]") <= 3);
  CHECK(has(shell("zombs test found").out, "breaks health_in_range"));
  CHECK(has(shell("zombs shrink state/zombs/failures/* --invariants").out, "invariants = true"));
}

}  // namespace zombs::testing
