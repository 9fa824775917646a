#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

struct FloorMaker : Terminal {
  void write_floor(const std::string& name, const std::string& more) const {
    write(name, R"(cell = 3
mode = "story"
layers = ["....."]
starts = [{ position = [1.5, 0, 1.5] }]
objectives = [{ deed = "reach", position = [13.5, 0, 1.5], text = "Go on" }]
)" + more);
  }
};

TEST_CASE_FIXTURE(
    FloorMaker, "a story goes on through its floors, and its recording needs none of their files") {
  write_floor("one.toml", "next = 'two é.toml'");
  write_floor("two é.toml", "name = 'Upstairs'\ndoors = [{ position = [7.5, 0, 1.5] }]");
  const Ran played = shell("zombs sim one.toml --json --record game.zlog");
  CHECK(has(played.out, R"("outcome":"won")"));
  CHECK(has(played.errors, "on to Upstairs"));
  const Ran replayed = shell("rm *.toml && zombs replay --verify game.zlog --json");
  CHECK(replayed.status == 0);
  CHECK(replayed.out == played.out);
}

TEST_CASE_FIXTURE(FloorMaker, "a next floor that is missing, or comes round again, is bad input") {
  write_floor("one.toml", "next = 'two.toml'");
  expect_bad_input("zombs sim one.toml", "one.toml:6:8: next: two.toml: no such file");
  write_floor("two.toml", "next = 'one.toml'");
  expect_bad_input("zombs level check one.toml",
                   "two.toml:6:8: next: the floors go round in a circle");
}

TEST_CASE_FIXTURE(FloorMaker,
                  "level check gives status 1 and the place of what cannot be reached") {
  const std::string locked = "doors = [{ position = [7.5, 0, 1.5], lock = 'red_key' }]\n";
  write_floor("two.toml", locked + "pickups = [{ item = 'red_key', position = [10.5, 0, 1.5] }]");
  const Ran failed = shell("zombs level check two.toml --json");
  CHECK(failed.status == 1);
  CHECK(has(failed.out, R"("ok":false)"));
  CHECK(
      has(failed.errors, "two.toml:5:15: a player cannot meet 'Go on'; by then he has no red_key"));

  const std::string key =
      "pickups = [{ item = 'red_key', position = [4.5, 0, 1.5] }]\nnext = 'two.toml'";
  write_floor("one.toml", locked + key);
  CHECK_MESSAGE(!has(shell("zombs level check one.toml").errors, "cannot meet"),
                "he must have brought a key");
  write_floor("one.toml", key);
  CHECK_MESSAGE(has(shell("zombs level check one.toml").errors, "cannot meet"),
                "he may have passed the key by");
}

TEST_CASE_FIXTURE(Terminal, "every shipped level passes level check without a warning") {
  for (const std::string level : {"story/1", "practice/hook", "arena/cube", "arena/shafts",
                                  "arena/corkscrew", "horde/lobby", "horde/morgue"}) {
    const Ran ran = shell("zombs level check " + level);
    CHECK(ran.status == 0);
    CHECK(ran.errors == "");
  }
}

}  // namespace zombs::testing
