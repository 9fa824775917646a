#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

TEST_CASE_FIXTURE(Terminal, "zombs-server links no library for graphics or sound") {
  const Ran ran = shell("ldd \"$(command -v zombs-server)\"");
  REQUIRE(has(ran.out, "libcaf_core"));
  for (const std::string library : {"libSDL", "libGL", "libEGL", "libX", "libwayland", "libopenal",
                                    "libasound", "libflite", "libsndfile"}) {
    CHECK_MESSAGE(!has(ran.out, library), library);
  }
}

TEST_CASE_FIXTURE(Terminal, "zombs-server plays the same game with only the rules and the levels") {
  REQUIRE(shell("mkdir -p share/zombs && cp \"$(command -v zombs-server)\" . && "
                "cp -r '" ZOMBS_DATA_DIR "/rules' '" ZOMBS_DATA_DIR "/levels' share/zombs")
              .status == 0);
  const Ran played = shell("./zombs-server sim arena/cube --ticks 30 --record a.zlog --json");
  CHECK(has(played.out, R"("ticks":30,)"));
  CHECK(shell("zombs replay --verify a.zlog --json").out == played.out);
  CHECK(
      shell("./zombs-server test '" ZOMBS_SOURCE_DIR "/tests/scenarios/things/key.toml'").status ==
      0);
}

TEST_CASE_FIXTURE(Terminal, "zombs-server names zombs for all that needs a window") {
  write("a.toml", "level = 'arena/cube'\nticks = 1\n[[expect]]\ntype = 'Tick'\n");
  for (const std::string words :
       {"", "play", "play story/1 --autopilot", "edit", "model view a.md2", "replay a.zlog",
        "test a.toml --watch", "bench render", "join 127.0.0.1",
        "join 127.0.0.1 --autopilot --screenshot a.png"}) {
    expect_bad_input("zombs-server " + words,
                     "needs a window, which zombs-server cannot open; use 'zombs'");
  }
}

TEST_CASE_FIXTURE(Terminal, "zombs-server describes only what it can do") {
  for (const std::string words : {"--help", "--man", "--complete ''"}) {
    const std::string text = shell("zombs-server " + words).out;
    CHECK(has(text, "Host a game for others"));
    CHECK(!has(text, "Open the level editor"));
  }
  CHECK(!has(shell("zombs-server --complete test --").out, "--watch"));
  CHECK(has(shell("zombs --complete test --").out, "--watch"));
}

}  // namespace zombs::testing
