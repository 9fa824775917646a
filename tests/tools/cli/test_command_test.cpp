#include <algorithm>

#include "tests/tools/cli/program.hpp"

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
  CHECK(has(read("report.xml"), "a &lt;zombie> &amp; &quot;pain&quot;"));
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
  CHECK(verdict_on(backwards + "fault = [{ type = 'Hurt', ticks = [4, 5] }]").status == 1);
  CHECK(verdict_on(backwards + "fault = [{ type = 'Moved', ticks = [1, 2] }]").status == 0);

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

TEST_CASE_FIXTURE(Tester, "an expectation that no message could match is bad input") {
  for (const auto& [expectation, cause] : std::vector<std::pair<std::string, std::string>>{
           {"type = 'Died', where = ['with=lazer']", "did you mean 'laser'?"},
           {"type = 'Died', where = ['with!=lazer']", "did you mean 'laser'?"},
           {"type = 'Died', where = ['with>1']", "fits no value"},
           {"type = 'Died', where = ['by=playr/1']", "expected an address of player/* or"},
           {"type = 'Died', where = ['by=door/*']", "expected an address of"},
           {"type = 'Hurt', where = ['health=lots']", "expected a number"},
           {"type = 'Hurt', where = ['health=null']", "expected a number"},
           {"type = 'Hit', where = ['head=yes']", "expected true or false"},
           {"type = 'WaveBegan', where = ['wave=1.5']", "expected a whole number"},
           {"type = 'Steered', where = ['sequence<0']", "expected a whole number from 0"},
           {"type = 'Refused', where = ['reason>1']", "expected text"},
           {"type = 'Moved', where = ['position.w>1']", "unknown field 'w'"},
           {"type = 'Moved', where = ['position.3>1']", "a list of 3 has no item 3"},
           {"type = 'InventoryChanged', where = ['kit.stacks.cout>1']", "did you mean 'count'?"},
           {"type = 'InventoryChanged', where = ['kit.weapons=lazer']", "did you mean 'laser'?"},
           {"type = 'InventoryChanged', where = ['kit=laser']", "one of its fields"},
           {"type = 'Tick', where = ['snapshot=1']", "logs leave this field out"},
           {"type = 'DeadLetter', where = ['type=Dammage']", "did you mean 'Damage'?"},
           {"type = 'Dropped', body = { type = 'Hurtt' }", "did you mean 'Hurt'?"},
           {"type = 'Hurt', where = ['health<30', 'health>=30']", "contradicts"},
           {"type = 'Died', where = ['with=laser', 'with=bomb']", "contradicts"},
           {"type = 'Died', body = { by = 'zombie/1' }, where = ['by!=zombie/*']", "contradicts"},
           {"type = 'Moved', body = { position = { max = [2, 2, 2] } }, where = ['position.y>2']",
            "contradicts"},
           {"type = 'Died', from = 'director'",
            "Died never comes from director, only from player/* or zombie/*"},
           {"type = 'Press', from = 'render'", "Press never comes from render"},
           {"type = 'Hurt', from = 'script'", "Hurt never comes from script"},
           {"type = 'Died', to = 'director'", "Died never goes to director, only to topic/figures"},
           {"type = 'Died', to = 'topic/story'", "only to topic/figures"},
           {"type = 'Press', to = 'zombie/*'", "Press never goes to zombie/*"},
           {"type = 'Hurt', ticks = [3, 4], name = 'a' }, { type = 'Died', after = 'a', ticks = "
            "[1, 2]",
            "cannot come after the Hurt"},
           {"type = 'Hurt', ticks = [1, 2], name = 'a' }, { type = 'Died', after = 'a', within = "
            "1, ticks = [4, 5]",
            "cannot come within 1 ticks after"}}) {
    write_expecting(expectation + ", count = 0");
    expect_bad_input("zombs test s.toml", cause);
  }
}

TEST_CASE_FIXTURE(Tester, "an expectation that is only unusual is not refused") {
  for (const char* right :
       {"type = 'Hurt', where = ['health>69.99', 'health<70.01', 'health!=69.995']",
        "type = 'Hurt', where = ['health>=70', 'health<=70'], from = 'zombie/01'",
        "type = 'Hurt', where = ['health=70.0009'] }, { type = 'Hurt', body = { health = 69 }, "
        "tolerance = 1",
        "type = 'Hurt', to = 'topic/*', ticks = [3, 999]",
        "type = 'Damage', from = 'script', to = 'zombie/1', where = ['with=null']",
        "type = 'Moved', where = ['position=0', 'position=1.5', 'position.x>1']",
        "type = 'Died', where = ['by=zombie/*', 'by!=zombie/1', 'by!=zombie/2', 'with=*'], count = "
        "0",
        "type = 'WeaponChanged', where = ['mark!=null', 'mark.y>1', 'bolts.0.position.z<1'], count "
        "= 0",
        "type = 'Refused', where = ['reason=12', 'reason!=other'], count = 0",
        "type = 'StartZombie', from = 'director', to = 'zombie/2', count = 0"}) {
    CHECK_MESSAGE(status_of(right) == 0, std::string(right));
  }
}

TEST_CASE_FIXTURE(Tester, "a state or a fault that nothing could match is bad input") {
  for (const auto& [rest, cause] : std::vector<std::pair<std::string, std::string>>{
           {"check = [{ actor = 'zombie/1', state = { brain = { mind = 'idel' } } }]",
            "unknown name 'idel'"},
           {"check = [{ actor = 'zombie/1', state = { health = { min = [] } } }]",
            "expected a number"},
           {"fault = [{ type = 'Hurt', from = 'door/*' }]", "Hurt never comes from door/*"},
           {"fault = [{ type = 'Hurt', to = 'director' }]", "Hurt never goes to director"},
           {"fault = [{ type = 'Damage', from = 'script' }]", "cannot be tampered with"},
           {"fault = [{ type = 'Crash' }]", "cannot be tampered with"}}) {
    write("s.toml", std::string(hurt_zombie) + "invariants = true\n" + rest);
    expect_bad_input("zombs test s.toml", cause);
  }
}

TEST_CASE_FIXTURE(Tester, "a send that reaches nobody fails, unless its dead letter is expected") {
  write("_base.toml", std::string(hurt_zombie));
  const auto verdict_on = [&](const std::string& expectation) {
    write("s.toml", R"(include = "_base.toml"
send = [{ tick = 2, to = "zombie/2", type = "Stir" }, { tick = 4, to = "zombie/2", type = "Rot" }]
expect = [{ )" + expectation +
                        " }]");
    return shell("zombs test s.toml");
  };
  const Ran unexpected = verdict_on("type = 'Hurt'");
  CHECK(unexpected.status == 1);
  CHECK(has(unexpected.out,
            "s.toml:2:9: this Stir reached nobody, since there is no zombie/2 in tick 2"));
  const Ran half = verdict_on("type = 'DeadLetter', body = { type = 'Stir' }");
  CHECK(!has(half.out, "this Stir"));
  CHECK(has(half.out, "this Rot reached nobody"));
  CHECK(verdict_on("type = 'DeadLetter', body = { to = 'zombie/2' }").status == 0);
}

TEST_CASE_FIXTURE(Tester, "a send that the director refuses fails, unless that is expected") {
  write("_base.toml", std::string(hurt_zombie));
  const std::string leaving = R"(include = "_base.toml"
send = [{ tick = 2, to = "director", type = "Leave", body = { name = "Nobody" } }]
)";
  write("s.toml", leaving + "expect = [{ type = 'Hurt' }]");
  CHECK(has(shell("zombs test s.toml").out,
            "the director refused this in tick 2: nobody of that name"));
  write("s.toml", leaving + "expect = [{ type = 'Refused' }]");
  CHECK(shell("zombs test s.toml").status == 0);
}

TEST_CASE_FIXTURE(Tester, "a fault that catches nothing fails, also when another was first") {
  const auto verdict_on = [&](const std::string& faults) {
    write("s.toml",
          std::string(hurt_zombie) + "check = [{ actor = 'zombie/1' }]\nfault = [" + faults + "]");
    return shell("zombs test s.toml");
  };
  CHECK(verdict_on("{ type = 'Hurt', delay = 1 }, { type = 'Moved', from = 'zombie/1' }").status ==
        0);
  const Ran idle = verdict_on("{ type = 'Hurt', from = 'zombie/9' }");
  CHECK(idle.status == 1);
  CHECK(has(idle.out, "s.toml:9:10: this fault caught no Hurt"));
  const Ran second = verdict_on("{ type = 'Hurt' },\n{ type = 'Hurt', delay = 1 }");
  CHECK(has(second.out, "s.toml:10:1: this fault caught no Hurt"));
  CHECK(!has(second.out, "s.toml:9:"));
}

TEST_CASE_FIXTURE(Tester, "a malformed scenario is an error, and the others still run") {
  write_expecting("type = 'Hurt'");
  REQUIRE(shell("zombs test . --junit report.xml").status == 0);
  write("a\x01\xff\xef\xbf\xbf<.toml", "ticks = ");
  const Ran ran = shell("zombs test . missing.toml --junit report.xml");
  CHECK(ran.status == 2);
  CHECK(lines_of(ran.errors).size() == 2);
  CHECK(has(ran.out, "1 passed, 0 failed, 2 could not be run"));
  const std::string report = read("report.xml");
  CHECK(has(report, R"(<testsuite name="zombs" tests="3" failures="0" errors="2">)"));
  CHECK(has(report, R"(<error message="./a\x01\xff\uffff&lt;.toml:1:)"));
  CHECK(std::ranges::all_of(
      report, [](char letter) { return letter == '\n' || (letter >= ' ' && letter <= '~'); }));
  const std::vector<std::string> json = lines_of(shell("zombs test . --json").out);
  REQUIRE(json.size() == 2);
  CHECK(has(json[0], R"("passed":false,"error":"./a)"));
  CHECK(has(json[1], R"("passed":true,"error":null)"));
}

TEST_CASE_FIXTURE(Tester, "a run that is killed does not leave the last run's report") {
  write_expecting("type = 'Hurt'");
  for (const std::string signal : {"TERM", "KILL"}) {
    REQUIRE(shell("zombs test s.toml --junit report.xml").status == 0);
    // The recording appears once the run has begun.
    shell(
        "sed 's/^ticks = 5/ticks = 5000000/' s.toml >long.toml; rm -f a.zlog\n"
        "zombs test long.toml --junit report.xml --record a.zlog &\n"
        "while kill -0 $! && ! test -e a.zlog; do sleep 0.01; done; kill -" +
        signal + " $!; wait");
    CHECK(has(read("report.xml"), R"(<error message="the run did not finish")"));
  }
}

TEST_CASE_FIXTURE(Tester, "a script's rules hold in its game, and a save refuses them") {
  write("room.toml", "cell = 3\nlayers = ['....']");
  write("s.toml", "rules.walker.health = 50\n" + std::string(hurt_zombie));
  const Ran ran = shell("zombs sim room.toml --bots 0 --ticks 5 --script s.toml --save a.zsave");
  CHECK(has(ran.errors, "s.toml: --script does not use its ticks, level"));
  CHECK(has(shell("zombs trace last --type Hurt").out, R"("health":20)"));
  write("rules.toml", "rules.walker.health = 50");
  expect_bad_input("zombs sim a.zsave --script rules.toml", "rules: a save keeps its own");
  write("start.toml", "start.recording = 'a.zlog'");
  expect_bad_input("zombs sim room.toml --script start.toml", "cannot begin from a recording");
}

TEST_CASE_FIXTURE(Tester, "trace, shrink and inject refuse a filter that nothing could pass") {
  write_expecting("type = 'Hurt'");
  shell("zombs test s.toml --record a.zlog");
  for (const std::string command :
       {"zombs trace a.zlog", "zombs shrink a.zlog", "zombs inject --socket s"}) {
    expect_bad_input(command + " --type Died --from director", "--from: Died never comes from");
    expect_bad_input(command + " --type Died --to director", "--to: Died never goes to");
  }
  for (const std::string command : {"zombs trace a.zlog", "zombs shrink a.zlog"})
    expect_bad_input(command + " --type Died --where with=lazer", "did you mean 'laser'?");
  expect_bad_input("zombs trace a.zlog --type Died --actor door/1", "--actor: Died never");
  expect_bad_input("zombs trace a.zlog --where kind=wlaker", "unknown name 'wlaker'");
  expect_bad_input("zombs trace a.zlog --where 'health>1' --where 'radius>1'", "no such message");
  CHECK(lines_of(shell("zombs trace a.zlog --where kind=walker").out).size() == 3);
  CHECK(lines_of(shell("zombs trace a.zlog --type Hurt,Damage --from script").out).size() == 1);
}

TEST_CASE_FIXTURE(Tester, "another build's recording may have values that this one has not") {
  const Ran ran = shell("zombs trace '" ZOMBS_SOURCE_DIR
                        "/tests/fixtures/recording_v1.zlog' --where with=lazer");
  CHECK(ran.status == 0);
  CHECK(has(ran.errors, "unknown name 'lazer'"));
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
