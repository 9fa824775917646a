#include "tests/tools/cli/program.hpp"

namespace zombs::testing {
namespace {

const std::string clean_level = R"(name = "Première étage"
mode = "story"
cell = 1.5
layers = ["""
....#...
........
""", """
....#...
........
"""]
starts = [{ position = [0.75, 0, 0.75] }]
zombies = [{ position = [9.75, 0, 0.75] }]
objectives = [{ deed = "reach", position = [11.25, 0, 2.25], text = "Là-bas" }]
)";

std::string with_all_replaced(std::string text, const std::string& old, const std::string& fresh) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size()) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

std::vector<std::string> untidy_forms_of(const std::string& text) {
  return {with_all_replaced(text, "\n", "\r\n"),   "\xef\xbb\xbf" + text,
          with_all_replaced(text, " = ", "\t=\t"), with_all_replaced(text, "\n", "\n\t"),
          with_all_replaced(text, "\n", "  \t\n"), with_all_replaced(text, "\n", "\n\n")};
}

}  // namespace

TEST_CASE_FIXTURE(Terminal, "a level or a scenario plays the same however it was saved") {
  const std::string scenario =
      "name = 'é'\nticks = 5\nlevel = 'clean.toml'\n[[expect]]\n"
      "from = 'zombie/1'\ntype = 'Moved'\nbody = { position = [9.75, 0, 0.75] }\n";
  write("clean.toml", clean_level);
  const Ran clean = shell("zombs sim clean.toml --ticks 90 --json");
  REQUIRE(clean.status == 0);
  for (const std::string& text : untidy_forms_of(clean_level)) {
    write("Étage à part/nº 1.toml", text);
    CHECK(shell("zombs sim 'Étage à part/nº 1.toml' --ticks 90 --json").out == clean.out);
  }
  for (const std::string& text : untidy_forms_of(scenario)) {
    write("scénario.toml", text);
    CHECK(shell("zombs test scénario.toml").status == 0);
  }
}

TEST_CASE_FIXTURE(Terminal, "all of a level's faults are named at once, each with its place") {
  write("bad.toml", R"(cell = 2
layers = ["""
..#.
.é#.x
..#..
.....
"""]
doors = [{ position = [5, 0, 7], lock = "red_key" }]
zombies = [{ position = [5, 0, 1] }, { position = [1, 0, 1], kind = "brut" }]
)");
  const Ran ran = shell("zombs level check bad.toml");
  CHECK(ran.status == 2);
  const std::vector<std::string> lines = lines_of(ran.errors);
  const std::vector<std::string> expected{"bad.toml:3:1: this row has 4 cells, but most have 5",
                                          "bad.toml:4:2: 'é' is no kind of cell",
                                          "bad.toml:4:5: 'x' is no kind of cell",
                                          "bad.toml:8:41: lock: the level has no red_key",
                                          "bad.toml:9:69: kind: unknown name 'brut'",
                                          "bad.toml:9:25: position: [5,0,1] is inside a wall"};
  CHECK(lines.size() == expected.size());
  for (const std::string& line : expected) CHECK_MESSAGE(has(ran.errors, line), ran.errors);
}

TEST_CASE_FIXTURE(Terminal,
                  "a map that is converted into the user's folder is played by its name") {
  const std::string map = "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n";
  write("in.map", map);
  CHECK(
      shell("zombs level convert in.map data/zombs/levels/yard.toml && zombs sim yard --ticks 5 && "
            "zombs level convert yard out.map")
          .status == 0);
  CHECK(read("out.map") == map);
  expect_bad_input("zombs level convert yard top.map --layer 2", "top layer is 1");
}

TEST_CASE_FIXTURE(Terminal, "convert refuses a format that it cannot write") {
  for (const std::string name : {"out.json", "out.tmx", "out.TMJ", "out.png", "out.tom"}) {
    expect_bad_input("zombs level convert story/1 " + name, "can be written");
    CHECK(!exists(folder / name));
  }
}

TEST_CASE_FIXTURE(Terminal, "a level that is converted to a level loses nothing") {
  const std::string text = "# Mine\ncell = 2\nlayers = ['.x', '.']\nlater = { a = 1.50 }  # too\n";
  write("in.toml", text);
  CHECK(shell("zombs level convert in.toml out.toml").status == 0);
  CHECK(read("out.toml") == text);
}

TEST_CASE_FIXTURE(Terminal, "an export says what it leaves out, to people and to scripts") {
  const Ran ran = shell("zombs level convert story/1 out.map --json");
  CHECK(ran.status == 0);
  for (const std::string& text : {ran.out, ran.errors}) {
    CHECK(has(text, "out.map: heights that are left out: layer 1"));
    CHECK(has(text, "things that are left out: starts"));
    CHECK(has(text, "kinds of cell that become plain floor"));
  }
}

TEST_CASE_FIXTURE(Terminal, "a Tiled map that does not say where its walls are needs --walls") {
  write("in.tmx",
        R"(<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
    <layer name="Tile Layer 1"><data encoding="csv">1,0,1</data></layer></map>)");
  expect_bad_input("zombs level convert in.tmx out.toml",
                   "--walls none. The layers are 'Tile Layer 1'");
  CHECK(!exists(folder / "out.toml"));
  CHECK(shell("zombs level convert in.tmx out.toml --walls 'Tile Layer 1'").status == 0);
  CHECK(has(read("out.toml"), "#.#"));
  expect_bad_input("zombs edit in.tmx", "--walls");
  expect_bad_input("zombs edit in.tmx --walls 'Tile Layer 1'", "there is no display");
  expect_bad_input("zombs level convert out.toml other.toml --walls a", "is no Tiled map");
}

TEST_CASE_FIXTURE(Terminal, "the editor says why it cannot open") {
  write("huge.toml", "cell = 1\nlayers = ['" + std::string(1025, '.') + "']");
  expect_bad_input("zombs edit huge.toml",
                   "huge.toml:2:10: layers: 1025 x 1 x 1 cells is too large");
  expect_bad_input("zombs edit story/9", "no shipped level has that name");
  expect_bad_input("zombs edit", "there is no display");
}

}  // namespace zombs::testing
