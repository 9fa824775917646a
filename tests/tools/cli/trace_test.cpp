#include "messages/codec/json.hpp"
#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

struct Tracer : Terminal {
  void record(const std::string& scenario) const {
    REQUIRE(
        shell("zombs test '" ZOMBS_SOURCE_DIR "/tests/scenarios/" + scenario + "' --record a.zlog")
            .status == 0);
  }
  std::vector<Value> traced(const std::string& arguments) const {
    std::vector<Value> messages;
    for (const std::string& line : lines_of(shell("zombs trace --json " + arguments).out)) {
      messages.push_back(parse_json(line, "the output"));
    }
    return messages;
  }
  std::string id_of_first(const std::string& arguments) const {
    return std::to_string(traced(arguments).at(0).at("id").integer);
  }
};

TEST_CASE_FIXTURE(Tracer, "why a zombie died leads back to the press, for the laser and a bomb") {
  for (const char* scenario : {"weapons/laser_body.toml", "weapons/bomb_far.toml"}) {
    record(scenario);
    const std::string death = id_of_first("a.zlog --type Died --from 'zombie/*'");
    const std::vector<Value> chain = traced("a.zlog --why " + death);
    REQUIRE(chain.size() >= 4);
    CHECK(chain.front().at("type").text == "Press");
    CHECK(chain.front().at("body").at("action").text == "fire");
    CHECK(chain.front().at("cause").shape == Value::Shape::nothing);
    for (std::size_t i = 1; i < chain.size(); ++i)
      CHECK(chain[i].at("cause").integer == chain[i - 1].at("id").integer);
    const std::string press = std::to_string(chain.front().at("id").integer);
    CHECK(id_of_first("a.zlog --type Died --effects " + press) == death);
    CHECK(traced("a.zlog --type Tick --effects " + press).empty());
  }
  expect_bad_input("zombs trace a.zlog --why 999999", "has no message #999999");
  expect_bad_input("zombs trace a.zlog --effects 999999", "has no message #999999");
}

TEST_CASE_FIXTURE(Tracer, "one gravity bomb throws 1,000 zombies, and its key lists their deaths") {
  std::string sends;
  for (int i = 0; i < 1000; ++i) {
    const int row = i / 32;
    sends += fmt::format(
        "{{ tick = 1, to = 'director', type = 'SpawnZombie', body = {{ position = [{}, 0, {}], "
        "passive = true }} }},\n",
        11.8 + 0.4 * (i % 32), 11.8 + 0.4 * row);
  }
  write("crowd.toml", R"(ticks = 300
level = { cell = 9, layers = ["....\n....\n....\n...."] }
expect = [{ type = "GravityChanged", body = { up = "-Y" }, count = 1000 }]
send = [)" + sends + R"(
{ tick = 1, to = "director", type = "SpawnPlayer", body = { position = [3, 0, 18], weapons = ["gravity_bomb"] } },
{ tick = 5, to = "player/1", type = "AimAt", body = { point = [18, 9, 18] } },
{ tick = 6, to = "player/1", type = "Press", body = { action = "fire" } },
{ tick = 9, to = "player/1", type = "Release", body = { action = "fire" } }])");
  REQUIRE(shell("zombs test crowd.toml --record a.zlog").status == 0);
  for (const std::string key : {"Press", "Release"}) {
    const std::string id = id_of_first("a.zlog --ticks 6:9 --type " + key);
    CHECK(traced("a.zlog --type Died --where with=gravity_bomb --effects " + id).size() == 1000);
  }
}

TEST_CASE_FIXTURE(Tracer, "why a landing knocked a zombie down leads back to the hook") {
  record("gravity/hook_landing.toml");
  const std::vector<Value> chain =
      traced("a.zlog --why " + id_of_first("a.zlog --type BodyLanded"));
  CHECK(chain.front().at("body").at("action").text == "hook_forward");
}

TEST_CASE_FIXTURE(Tracer, "why a door was heard leads back to the press, in a test and in sim") {
  record("services/door_sound.toml");
  write("room.toml", "cell = 3\nlayers = ['.....']\ndoors = [{ position = [7.5, 0, 1.5] }]");
  shell("zombs sim room.toml --bots 0 --ticks 20 --record b.zlog --script '" ZOMBS_SOURCE_DIR
        "/tests/scenarios/services/door_sound.toml'");
  for (const std::string log : {"a.zlog", "b.zlog", "last"}) {
    const std::string sound = id_of_first(log + " --type SoundPlayed --where sound=door_open");
    const std::string question = log + " --why ";
    std::vector<std::string> types;
    for (const Value& message : traced(question + sound)) types.push_back(message.at("type").text);
    CHECK(types == std::vector<std::string>{"Press", "OpenDoor", "DoorOpened", "SoundPlayed"});
  }
}

TEST_CASE_FIXTURE(Tracer, "a chain is followed across keyframes, in both kinds of recording") {
  shell("zombs sim story/1 --skill meek --zombies 3 --record a.zlog");
  const std::string death = id_of_first("a.zlog --type Died --from player/1");
  const std::vector<Value> chain = traced("a.zlog --why " + death);
  CHECK(chain.back().at("tick").integer - chain.front().at("tick").integer > 300);
  CHECK(shell("zombs trace last --why " + death).out ==
        shell("zombs trace a.zlog --why " + death).out);
}

TEST_CASE_FIXTURE(Tracer, "messages are chosen by type, address, tick and field") {
  record("weapons/laser_body.toml");
  CHECK(traced("a.zlog --type Tick --ticks 3:5").size() == 3);
  CHECK(traced("a.zlog --type Hurt").size() == 10);
  CHECK(traced("a.zlog --type Hurt --where 'health<30'").size() == 3);
  CHECK(traced("a.zlog --type Hurt --where 'health <= 30' --where 'health!=10'").size() == 3);
  CHECK(traced("a.zlog --type Hurt --where 'by=player/*'").size() == 10);
  CHECK(traced("a.zlog --type Hurt --where 'by=zombie/*'").empty());
  CHECK(traced("a.zlog --type SpawnPlayer --where weapons=laser --where position.y=0").size() == 1);
  CHECK(traced("a.zlog --type Damage,Hurt --actor zombie/1").size() == 20);
  expect_bad_input("zombs trace a.zlog --type Dead", "unknown message type 'Dead'");
  expect_bad_input("zombs trace a.zlog --ticks 5:x", "--ticks: '5:x' is not a range");
  expect_bad_input("zombs trace a.zlog --where helth=3", "did you mean 'health'?");
  expect_bad_input("zombs trace a.zlog --where health", "is not a condition");
  expect_bad_input("zombs trace a.zlog --where 'health<much'", "'much' is not a number");

  const Value counted = traced("a.zlog --stats --type Hurt,Died").at(0);
  CHECK(counted.at("messages").integer == 11);
  CHECK(counted.at("types").items.at(0).at("name").text == "Hurt");
  CHECK(counted.at("senders").items.at(0).at("count").integer == 11);
}

TEST_CASE_FIXTURE(Tracer, "an actor's state is that of the end of the tick") {
  record("weapons/laser_body.toml");
  const std::int64_t hurt_at = traced("a.zlog --type Hurt").at(0).at("tick").integer;
  const auto health_at = [&](std::int64_t tick) {
    return traced("a.zlog --state zombie/1 --tick " + std::to_string(tick))
        .at(0)
        .at("state")
        .at("health")
        .as_real();
  };
  CHECK(health_at(hurt_at - 1) == 100);
  CHECK(health_at(hurt_at) == 90);
  CHECK(
      has(shell("zombs trace a.zlog --state zombie/1 --tick 2").out, "\nbrain.mind = \"idle\"\n"));
  expect_bad_input("zombs trace a.zlog --state zombie/2 --tick 2", "tick 2: there is no zombie/2");
  expect_bad_input("zombs trace a.zlog --state zombie/1 --tick 99999", "has no tick 99999");
}

TEST_CASE_FIXTURE(Tracer, "a chain is exported with an arrow for each cause") {
  record("weapons/laser_body.toml");
  const std::string why = "zombs trace a.zlog --why " + id_of_first("a.zlog --type Died");
  const Value perfetto = parse_json(shell(why + " --format perfetto").out, "the export");
  std::string phases;
  for (const Value& event : perfetto.at("traceEvents").items) phases += event.at("ph").text;
  CHECK(phases == "MMXMMXsfMMXsfMMXsf");
  CHECK(parse_json(shell(why + " --format perfetto --type Crash").out, "none")
            .at("traceEvents")
            .items.empty());

  const std::vector<std::string> mermaid = lines_of(shell(why + " --format mermaid").out);
  CHECK(mermaid.at(0) == "sequenceDiagram");
  CHECK(mermaid.at(2) == "  participant a2 as player/1");
  CHECK(has(mermaid.at(3), "a1->>a2: tick 10, Press action=fire"));
  CHECK(has(mermaid.back(), "Note over a4: "));
}

TEST_CASE_FIXTURE(Tracer, "trace reads from a pipe, and ends quietly when its reader does") {
  shell("zombs sim story/1 --ticks 900 --record a.zlog");
  CHECK(lines_of(shell("cat a.zlog | zombs trace - --type Tick --ticks 800:").out).size() == 101);
  CHECK(lines_of(shell("cat state/zombs/recordings/* | zombs trace - --type Tick").out).size() ==
        900);
  for (const char* signal : {"", "trap '' PIPE; "}) {
    const Ran ran = shell(std::string(signal) + "zombs trace a.zlog | head -n 1");
    CHECK(lines_of(ran.out).size() == 1);
    CHECK(ran.errors.empty());
  }
  expect_bad_input("zombs trace a.zlog >/dev/full", "standard output: cannot be written");
  expect_bad_input("cat a.zlog 2>&- | zombs trace - --why 5", "needs a file, not a pipe");
}

TEST_CASE_FIXTURE(Tracer, "--follow prints a recording as it grows, and ends with it") {
  shell("zombs sim story/1 --ticks 200 --record whole.zlog");
  const Ran ran = shell(
      "size=" + std::to_string(read("whole.zlog").rfind("\x82\xa7summary") - 10) +
      "; head -c $size whole.zlog >a.zlog; "
      "zombs trace a.zlog --follow --type Tick >ticks & "
      "until [ -s ticks ]; do sleep 0.01; done; tail -c +$((size + 1)) whole.zlog >>a.zlog; wait "
      "$!");
  CHECK(ran.status == 0);
  CHECK(lines_of(read("ticks")).size() == 200);
}

TEST_CASE_FIXTURE(Tracer, "a crash of the recorder is in its recordings, which stay whole") {
  write("room.toml", "cell = 3\nlayers = ['....']");
  write("s.toml", "send = [{ tick = 5, to = 'recorder', type = 'Crash' }]");
  const std::string sim = "zombs sim room.toml --bots 0 --ticks 310 --json ";
  const std::string calm = shell(sim + "--record calm.zlog").out;
  CHECK(shell(sim + "--script s.toml --record a.zlog").out == calm);
  for (const std::string log : {"a.zlog", "last"}) {
    const Ran replay = shell("zombs replay --verify --json " + log);
    CHECK(replay.out == calm);
    CHECK(replay.errors.empty());
    CHECK(shell("zombs diff calm.zlog " + log).status == 0);
    const std::vector<Value> chain =
        traced(log + " --why " + id_of_first(log + " --type ActorRestarted"));
    REQUIRE(chain.size() == 2);
    CHECK(chain[0].at("id").integer == 1'000'000'000'000'001);
    CHECK(chain[0].at("tick").integer == 5);
    CHECK(chain[0].at("from").text == "script");
    CHECK(chain[1].at("body").at("actor").text == "recorder");
  }

  const std::string effects = "zombs trace a.zlog --effects 1000000000000001 --format ";
  CHECK(has(shell(effects + "perfetto").out, R"("cat":"cause","id":1000000000000002,)"));
  CHECK(has(shell(effects + "mermaid").out, "a1->>a2: tick 5, Crash"));
  const Value counted = traced("a.zlog --stats --tick 5").at(0);
  CHECK(counted.at("most_in_a_tick").integer == counted.at("messages").integer);
  CHECK(has(
      shell("/usr/bin/python3 '" ZOMBS_SOURCE_DIR "/docs/developers/read_recording.py' a.zlog").out,
      "\n5 script recorder Crash {}\n"));
}

TEST_CASE_FIXTURE(Tracer, "the manual's script reads a recording with a stock library") {
  record("weapons/laser_body.toml");
  const Ran ran =
      shell("/usr/bin/python3 '" ZOMBS_SOURCE_DIR "/docs/developers/read_recording.py' a.zlog");
  CHECK(ran.errors.empty());
  CHECK(lines_of(ran.out).size() == traced("a.zlog").size());
  CHECK(has(ran.out, "zombie/1 topic/figures Died {'by': 'player/1', 'with': 'laser', "));
}

TEST_CASE_FIXTURE(Terminal, "the manual's list of messages is that of the declarations") {
  CHECK_MESSAGE(
      shell("zombs messages --markdown | cmp - '" ZOMBS_SOURCE_DIR "/docs/messages.md'").status ==
          0,
      "run: zombs messages --markdown >docs/messages.md");
}

}  // namespace zombs::testing
