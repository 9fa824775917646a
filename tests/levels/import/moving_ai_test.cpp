#include "levels/import/level_formats.hpp"
#include "tests/levels/import/importing.hpp"

namespace zombs::testing {

using namespace editing;

TEST_CASE_FIXTURE(MapFolder, "a Moving AI map comes back as it went in") {
  const std::string header = "type octile\nheight 2\nwidth 4\nmap\n";
  const LevelDocument document = imported(header + ".T.G\n@..W\n", "Arena.MAP");
  CHECK(ground_of(document.draft()) == ".#.. #..#");
  CHECK(document.path.empty());
  CHECK(moving_ai_map(document.draft(), 0) == header + ".@..\n@..@\n");
}

TEST_CASE("an export names the layers, things, settings and kinds of cell that it leaves out") {
  const LevelDocument document(R"(
    cell = 3
    name = "Ward"
    layers = ["###.", ".==.", "....", "...."]
    zombies = [{ position = [1, 3, 1] }, { position = [4, 3, 1] }]
    lamps = [{ position = [1, 3, 1] }])",
                               "ward.toml");
  const std::vector<std::string> expected{
      "heights that are left out: layer 0, layers 2 to 3",
      "things that are left out: zombies (2), lamps (1)", "settings that are left out: cell, name",
      "kinds of cell that become plain floor: office (2)",
      "open cells that become walls, since they have no floor: 1"};
  CHECK(left_out_of_moving_ai_map(document.draft(), 1) == expected);

  const LevelDocument plain("cell = 1.5\nlayers = ['.#']", "plain.toml");
  CHECK(left_out_of_moving_ai_map(plain.draft(), 0).empty());
}

}  // namespace zombs::testing
