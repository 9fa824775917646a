#include "tests/tools/cli/program.hpp"

namespace zombs::testing {
namespace {

const std::string on_loopback = "bind = '127.0.0.1'\nport = 0\nno_auto_record = true\n";

/// A bot wins it in its first ticks.
const std::string won_at_once = R"(cell = 3
layers = ['.']
mode = 'story'
starts = [{ position = [1.5, 0, 1.5] }]
objectives = [{ deed = 'reach', position = [1.5, 0, 1.5], text = 'Stay' }]
)";

}  // namespace

TEST_CASE_FIXTURE(Terminal, "a server takes from its file the flags that are not typed") {
  write("s.toml", on_loopback + "levels = ['arena/cube']\nticks = 3\nbots = 2\n");
  const Ran from_file = shell("zombs-server serve --config s.toml --json");
  CHECK(has(from_file.errors, "serving arena/cube at 127.0.0.1"));
  CHECK(has(from_file.out, R"("ticks":3,)"));
  CHECK(has(from_file.out, "player/2"));
  CHECK(!has(from_file.out, "player/3"));

  const Ran typed = shell("zombs-server serve arena/shafts --ticks 2 --config s.toml --json");
  CHECK(has(typed.errors, "serving arena/shafts at 127.0.0.1"));
  CHECK(has(typed.out, R"("ticks":2,)"));
}

TEST_CASE_FIXTURE(Terminal, "a server plays the levels of its rotation in turn") {
  REQUIRE(shell("mkdir 'my server'").status == 0);
  write("my server/won.toml", won_at_once);
  write("my server/s.toml", on_loopback +
                                "levels = ['won.toml', 'practice/hook']\nbots = 1\nticks = 630\n"
                                "listen = 'game.sock'\npaused = true\n");
  const Ran ran = shell(
      "zombs-server serve --config 'my server/s.toml' & "
      "zombs-server inject --socket 'my server/game.sock' --wait 60 --step 630 --type Died "
      "</dev/null; zombs-server inject --socket 'my server/game.sock' --resume </dev/null; wait");
  INFO(ran.errors);
  CHECK(has(ran.errors, "serving won.toml at"));
  CHECK(has(ran.errors, "serving practice/hook"));
}

TEST_CASE_FIXTURE(Terminal, "a server's mods are found from the folder of its file") {
  REQUIRE(shell("mkdir -p server/imps/levels").status == 0);
  write("server/imps/levels/den.toml", won_at_once);
  write("server/s.toml", on_loopback + "mods = ['imps']\nlevels = ['den']\nticks = 1\n");
  CHECK(has(shell("zombs-server serve --config server/s.toml").errors, "serving den at"));
}

TEST_CASE_FIXTURE(Terminal, "a fault in a server's file is named with its line") {
  const auto expect_fault = [&](const std::string& line, const std::string& cause) {
    write("s.toml", on_loopback + "ticks = 1\n" + line);
    expect_bad_input("zombs-server serve --config s.toml", cause);
  };
  expect_fault("", "LEVEL is required, or a --config with levels");
  expect_fault("botz = 2", "s.toml:5:8: botz: unknown key; did you mean 'bots'?");
  expect_fault("bots = 5000", "s.toml:5:8: bots: '5000' is not a whole number from 0 to");
  expect_fault("levels = ['arena/cube', 'arena/cueb']", "s.toml:5:25: levels: arena/cueb: no such");
  expect_fault("levels = ['arena/cube']\nrecord = 's.toml'", "--force");
}

}  // namespace zombs::testing
