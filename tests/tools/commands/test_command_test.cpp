#include "tests/tools/commands/program.hpp"

namespace zombs::testing {

constexpr std::string_view hurt_zombie = R"(name = "a <zombie> & \"pain\""
ticks = 5
level = { cell = 3, layers = ["..#"] }
send = [
  { tick = 1, to = "director", type = "SpawnZombie", body = { position = [1.5, 0, 1.5] } },
  { tick = 3, to = "zombie/1", type = "Damage", body = { amount = 30 } },
]
)";

struct Tester : Terminal {
  void write_expecting(const std::string& expectation) const {
    write("s.toml", std::string(hurt_zombie) + "expect = [{ " + expectation + " }]");
  }
  int status_of(const std::string& expectation) const {
    write_expecting(expectation);
    return shell("zombs test s.toml").status;
  }
};

TEST_CASE_FIXTURE(Tester, "a right expectation passes and a wrong one gives status 1") {
  for (const char* right :
       {"type = 'Hurt', from = 'zombie/*', ticks = [3, 3], count = 1",
        "type = 'Hurt', body = { health = 70.0005 }",
        "type = 'Hurt', body = { health = 71 }, tolerance = 1",
        "type = 'Hurt', body = { health = { min = 70, max = 80 } }",
        "type = 'Moved', body = { position = [1.5, { max = 0 }, 1.5] }",
        "type = 'Moved', body = { position = { min = [1, 0, 1], max = [2, 0, 2] } }",
        "type = 'Hurt', where = ['health<71', 'by=null']",
        "type = 'ZombieSpawned', name = 'a' }, { type = 'Hurt', after = 'a', within = 2",
        "type = 'Died', count = 0"}) {
    CHECK_MESSAGE(status_of(right) == 0, std::string(right));
  }
  for (const char* wrong :
       {"type = 'Hurt', where = ['health<70']",
        "type = 'ZombieSpawned', name = 'a' }, { type = 'Hurt', after = 'a', within = 1",
        "type = 'Hurt', name = 'a' }, { type = 'Damage', after = 'a'",
        "type = 'Hurt', name = 'a' }, { type = 'Hurt', after = 'a'", "type = 'Died'",
        "type = 'Hurt', count = 0", "type = 'Hurt', count = 2", "type = 'Hurt', ticks = [4, 5]",
        "type = 'Hurt', from = 'player/*'", "type = 'Damage', to = 'zombie/11'",
        "type = 'Hurt', body = { health = 70.01 }",
        "type = 'Hurt', body = { health = { min = 71 } }",
        "type = 'Moved', body = { position = { max = [2, 0, 1] } }"}) {
    CHECK_MESSAGE(status_of(wrong) == 1, std::string(wrong));
  }
}

TEST_CASE_FIXTURE(Tester, "a failure names its line and the nearest message, in JUnit too") {
  write_expecting("type = 'Hurt', body = { health = 60 }");
  const Ran ran = shell("zombs test . --junit report.xml");
  CHECK(has(ran.out, "s.toml:8:11: expected at least one Hurt {\"health\":60}"));
  CHECK(has(ran.out, "tick 3  zombie/1 -> topic/figures  Hurt {\"amount\":30,\"health\":70"));
  CHECK(has(ran.out, "again: zombs test ./s.toml --seed 1\n"));
  CHECK(has(ran.out, "watch: zombs replay '"));
  CHECK(lines_of(shell("zombs trace state/zombs/failures/* --type Hurt").out).size() == 1);
  CHECK(has(read("report.xml"), R"(tests="1" failures="1")"));
  CHECK(has(read("report.xml"), "a &lt;zombie&gt; &amp; &quot;pain&quot;"));
}

TEST_CASE_FIXTURE(Tester, "a scenario that cannot be meant gives status 2") {
  for (const auto& [expectation, cause] : std::vector<std::pair<std::string, std::string>>{
           {"type = 'Hurtt'",
            "s.toml:8:20: type: unknown message type 'Hurtt'; did you mean 'Hurt'?"},
           {"type = 'Hurt', body = { helth = 1 }", "did you mean 'health'?"},
           {"type = 'Hurt', within = 1", "within: needs 'after'"},
           {"type = 'Hurt', name = 'hurt' }, { type = 'Died', after = 'hurtt'",
            "did you mean 'hurt'?"},
           {"type = 'Hurt', cuont = 1", "cuont: unknown key"},
           {"type = 'Hurt', from = 'zomby/1', count = 0", "'zomby/1' is not an address"},
           {"type = 'Hurt', body = { health = 'lots' }", "expected a number"},
           {"type = 'Hurt', body = { health = { min = 2, max = 1 } }", "min is more than max"},
           {"type = 'GravityChanged', body = { up = 'Y' }, count = 0", "unknown name 'Y'"},
           {"type = 'Hurt', ticks = [6, 9], count = 0", "6 is not between 1 and 5"}}) {
    write_expecting(expectation);
    expect_bad_input("zombs test s.toml", cause);
  }
  write("s.toml", std::string(hurt_zombie));
  expect_bad_input("zombs test s.toml", "expects nothing");
  write_expecting("type = 'Hurt'");
  const auto changed = [](const std::string& edit) {
    return "sed '" + edit + "' s.toml >t.toml; zombs test t.toml";
  };
  expect_bad_input(changed("s/\\[1.5, 0/[7, 0/"),
                   "t.toml:5:74: position: [7,0,1.5] is inside a wall");
  expect_bad_input(changed("s/\\[1.5, 0/[inf, 0/"), "inf is not a finite number");
  expect_bad_input(changed("s/Damage/Press/"), "zombie/1 does not accept Press");
  expect_bad_input(changed("s/Damage/Hurt/"), "only the game itself sends Hurt");
  expect_bad_input(changed("s/tick = 3/tick = 6/"), "6 is not between 1 and 5");
  expect_bad_input("mkdir empty; zombs test empty", "has no .toml file");
  expect_bad_input("zombs test missing.toml", "missing.toml: cannot be read");
}

TEST_CASE_FIXTURE(Tester, "order, state, rules, seeds and faults can each make a scenario fail") {
  write("parts/_base.toml", std::string(hurt_zombie));
  const auto verdict_on = [&](const std::string& rest) {
    write("s.toml", "include = ['parts/_base.toml']\n" + rest);
    return shell("zombs test .");
  };
  const std::string health_70 =
      "check = [{ actor = 'zombie/1', tick = 3, state = { health = 70 } }]\n";
  CHECK(verdict_on(health_70).status == 0);
  CHECK(has(
      verdict_on(health_70 + "rules.walker.health = 50").out,
      R"(s.toml:2:10: expected zombie/1 to have {"health":70} at tick 3, found {"health":20})"));
  CHECK(verdict_on("check = [{ actor = 'zombie/1', exists = false }]").status == 1);
  CHECK(verdict_on("check = [{ actor = 'zombie/2' }]").status == 1);

  const std::string backwards = "expect = [{ type = 'Hurt' }, { type = 'Damage' }]\n";
  CHECK(verdict_on(backwards).status == 0);
  CHECK(verdict_on(backwards + "ordered = true").status == 1);
  CHECK(has(verdict_on(backwards + "fault = [{ type = 'Hurt' }]").out, "Dropped {"));
  CHECK(verdict_on(backwards + "fault = [{ type = 'Hurt', ticks = [1, 2] }]").status == 0);

  // Each zombie draws its own pace.
  const Ran seeds = verdict_on(
      "seeds = { min = 1, max = 20 }\ncheck = [{ actor = 'zombie/1', state = { pace = { min = 1 } "
      "} }]");
  CHECK(has(seeds.out, " of 20 seeds fail: "));
  CHECK(!has(seeds.out, "20 of 20"));
  const std::size_t again = seeds.out.find("again: ") + 7;
  CHECK(shell(seeds.out.substr(again, seeds.out.find('\n', again) - again)).status == 1);

  for (const auto& [rest, cause] : std::vector<std::pair<std::string, std::string>>{
           {"check = [{ actor = 'zombie/1', state = { brain = { mnd = 'idle' } } }]",
            "did you mean 'mind'?"},
           {health_70 + "rules.walker.helth = 1",
            "s.toml:3:22: helth: unknown key; did you mean 'health'?"},
           {health_70 + "rules.walker.health = 0", "must be more than 0"},
           {health_70 + "fault = [{ type = 'Tick' }]", "cannot be tampered with"},
           {health_70 + "seeds = []", "there must be at least one"}}) {
    verdict_on(rest);
    expect_bad_input("zombs test s.toml", cause);
  }
  write("s.toml", "include = 's.toml'");
  expect_bad_input("zombs test s.toml", "is part of this scenario already");
}

TEST_CASE_FIXTURE(Tester, "a scenario starts from any tick of a recording") {
  write_expecting("type = 'Hurt'");
  shell("zombs test s.toml --record a.zlog");
  write("t.toml", R"(start = { recording = "a.zlog", tick = 4 }
ticks = 10
send = [{ tick = 8, to = "zombie/1", type = "Damage", body = { amount = 5 } }]
expect = [{ type = "Hurt", count = 1 }, { type = "Hurt", body = { health = 65 } }])");
  CHECK(shell("zombs test t.toml --record b.zlog && zombs replay --verify b.zlog").status == 0);
  CHECK(has(shell("zombs test t.toml --every-type").out, "no scenario expects Died"));
  expect_bad_input("sed s/4/6/ t.toml >u.toml; zombs test u.toml",
                   "has no such tick; the nearest is 5");
}

}  // namespace zombs::testing
