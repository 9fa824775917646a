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
        "type = 'Died', count = 0"}) {
    CHECK_MESSAGE(status_of(right) == 0, std::string(right));
  }
  for (const char* wrong :
       {"type = 'Died'", "type = 'Hurt', count = 0", "type = 'Hurt', count = 2",
        "type = 'Hurt', ticks = [4, 5]", "type = 'Hurt', from = 'player/*'",
        "type = 'Damage', to = 'zombie/11'", "type = 'Hurt', body = { health = 70.01 }",
        "type = 'Hurt', body = { health = { min = 71 } }",
        "type = 'Moved', body = { position = { max = [2, 0, 1] } }"}) {
    CHECK_MESSAGE(status_of(wrong) == 1, std::string(wrong));
  }
}

TEST_CASE_FIXTURE(Tester, "a failure names its line and the nearest message, in JUnit too") {
  write_expecting("type = 'Hurt', body = { health = 60 }");
  const Ran ran = shell("zombs test . --junit report.xml");
  CHECK(has(ran.out, "s.toml:8:11: expected at least one Hurt {\"health\":60}"));
  CHECK(has(ran.out, "the nearest was in tick 3, from zombie/1: {\"amount\":30,\"health\":70"));
  CHECK(has(read("report.xml"), R"(tests="1" failures="1")"));
  CHECK(has(read("report.xml"), "a &lt;zombie&gt; &amp; &quot;pain&quot;"));
}

TEST_CASE_FIXTURE(Tester, "a scenario that cannot be meant gives status 2") {
  for (const auto& [expectation, cause] : std::vector<std::pair<std::string, std::string>>{
           {"type = 'Hurtt'",
            "s.toml:8:20: type: unknown message type 'Hurtt'; did you mean 'Hurt'?"},
           {"type = 'Hurt', body = { helth = 1 }", "did you mean 'health'?"},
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

}  // namespace zombs::testing
