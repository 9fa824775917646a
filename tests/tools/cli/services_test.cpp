#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

struct ServiceScenarios : Terminal {
  ServiceScenarios() {
    write("room.toml", "cell = 3\nlayers = ['.....']");
    shell("cp '" ZOMBS_SOURCE_DIR "/tests/scenarios/_room.toml' . && cp -r '" ZOMBS_SOURCE_DIR
          "/tests/scenarios/services' .");
  }
};

TEST_CASE_FIXTURE(ServiceScenarios, "a scenario's services leave no files behind") {
  CHECK(shell("mkdir tmp && TMPDIR=$PWD/tmp zombs test services").status == 0);
  CHECK(shell("find tmp data state -mindepth 1").out.empty());
}

TEST_CASE_FIXTURE(ServiceScenarios, "a send to a service that no scenario has is wasted") {
  write("s.toml", R"(level = "room.toml"
ticks = 3
invariants = true
send = [
  { tick = 2, to = "render", type = "Crash" },
  { tick = 2, to = "director", type = "SpawnZombie", body = { position = [1.5, 0, 1.5] } },
])");
  const Ran ran = shell("zombs test s.toml");
  CHECK(ran.status == 1);
  CHECK(has(ran.out, "s.toml:5:"));
  CHECK(has(ran.out, "this Crash reached nobody, since there is no render in tick 2"));
}

TEST_CASE_FIXTURE(ServiceScenarios, "--every-type asks only for what a scenario can bring about") {
  write("s.toml", "level = 'room.toml'\nticks = 1\ninvariants = true");
  const std::string out = shell("zombs test s.toml --every-type").out;
  for (const std::string type : {"Steer", "Tamper", "PlaySound", "SoundSkipped", "KeyframeTaken"})
    CHECK(has(out, "no scenario expects " + type + "\n"));
  for (const std::string type : {"Pause", "FrameDrawn", "SendPackets", "RememberMap"})
    CHECK_FALSE(has(out, "no scenario expects " + type + "\n"));
}

TEST_CASE_FIXTURE(ServiceScenarios, "with no window the mixer is quiet until it is sent to") {
  write("lines", R"({"control":"step","ticks":3}
{"to":"audio_mixer","type":"PlaySound","body":{"sound":"crash"}})");
  for (const std::string game :
       {"zombs sim room.toml --bots 1", "zombs play room.toml --ticks 600 --size 32x32"}) {
    CAPTURE(game);
    const Ran ran = shell(game + R"( --listen s --paused >summary & game=$!
zombs inject --socket s --wait 60 --step 1 --from audio_mixer <lines
echo '{"control":"quit"}' | zombs inject --socket s; wait $game)");
    CHECK(ran.status == 0);
    REQUIRE(lines_of(ran.out).size() == 1);
    CHECK(has(ran.out, R"(tick 4  audio_mixer -> topic/sounds  SoundPlayed {"sound":"crash"})"));
  }
}

}  // namespace zombs::testing
