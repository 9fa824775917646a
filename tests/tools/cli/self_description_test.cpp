#include "tests/tools/cli/program.hpp"

namespace zombs::testing {
namespace {

struct CompletingShell : Terminal {
  /// The candidates for the last of `words`, on one line.
  std::string offers(const std::string& words) const {
    return shell("echo $(zombs --complete " + words + " | cut -f 1)").out;
  }
};

}  // namespace

TEST_CASE_FIXTURE(CompletingShell, "a shell is offered the commands and flags that can follow") {
  CHECK(offers("le") == "level\n");
  CHECK(offers("--json level c") == "check convert\n");
  CHECK(offers("sim story/1 --sk") == "--skill\n");
  CHECK(offers("level path --q") == "--queries\n");
  CHECK(has(offers("sim story/1 ''"), "--seed"));
  CHECK(has(offers(""), "play"));
}

TEST_CASE_FIXTURE(CompletingShell, "a shell is offered choices, levels and files where they fit") {
  CHECK(offers("sim --skill h") == "hard\n");
  CHECK(offers("bench pat") == "path\n");
  CHECK(offers("--log-level w") == "warn\n");
  CHECK(offers("play --seed 3 --autopilot arena/cu") == "arena/cube :files\n");
  CHECK(offers("diff a.zlog ''") == "last :files\n");
  CHECK(offers("test a.toml ''") == ":files\n");
  CHECK(offers("sim --record ''") == ":files\n");
  CHECK(offers("sim --seed ''") == "\n");
  CHECK(offers("join ''") == "\n");
  REQUIRE(shell("mkdir -p data/zombs/levels && touch data/zombs/levels/mine.toml").status == 0);
  CHECK(offers("edit mi") == "mine :files\n");
}

TEST_CASE_FIXTURE(Terminal, "the man page has each command with its arguments and flags") {
  const Ran ran = shell(R"(zombs --man | sed 's/\\&//g; s/\\f.//g; s/\\-/-/g')");
  for (const char* line : {".TH ZOMBS 6", "\n.SS zombs level path MAP\n", "\n--queries SCEN\n",
                           "\n.SS zombs test PATH...\n", "\n.SS zombs edit [LEVEL]\n",
                           "\n-o,--out FILE\n", "\nLOG \n", "\n--verify \n"}) {
    CHECK_MESSAGE(has(ran.out, line), std::string(line));
  }
}

TEST_CASE_FIXTURE(Terminal, "a program in bin finds share beside it, through a link too") {
  REQUIRE(shell("mkdir -p p/bin && cp \"$(command -v zombs)\" p/bin && ln -s p/bin/zombs link")
              .status == 0);
  expect_bad_input("./link sim story/1", "p/share/zombs/rules");
  CHECK(shell("mkdir p/share && ln -s '" ZOMBS_DATA_DIR "' p/share && ./link sim story/1 --ticks 1")
            .status == 0);
}

}  // namespace zombs::testing
