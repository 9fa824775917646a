#include <doctest/doctest.h>

#include "tests/levels/fixtures.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

doctest::String level_fault(const std::string& toml) {
  return complaint([&] { level_from(toml); });
}

TEST_CASE("x runs along a row, z down the rows and y up the layers") {
  const Shared<levels::Level> level =
      level_from("cell = 2\nlayers = [\"\\n\\t..# \\n\\n ...\\n\", \"...\\n#..\"]");
  CHECK((level->grid().size() == Cell(3, 2, 2)));
  CHECK(level->grid().is_solid({2, 0, 0}));
  CHECK(level->grid().is_solid({0, 1, 1}));
  CHECK(!level->grid().is_solid({0, 0, 1}));
  CHECK(level->grid().is_solid({-1, 0, 0}));
}

TEST_CASE("a fault in the cells is named with its line and column") {
  CHECK(level_fault("cell = 2\nlayers = ['''\n...\n  .é.\n''']") ==
        doctest::Contains("level.toml:4:4: 'é' is no kind of cell"));
  CHECK(level_fault("cell = 2\nlayers = ['''\n...\n..\n''']") ==
        "level.toml:4:1: this row has 2 cells, but the first has 3");
  CHECK(level_fault("cell = 2\nlayers = ['.', \".\\n.\"]") ==
        doctest::Contains("this layer has 2 rows"));
  CHECK(level_fault("cell = 2\nlayers = []") == doctest::Contains("at least one layer"));
  CHECK(level_fault("cell = 0\nlayers = ['.']") ==
        doctest::Contains("level.toml:1:8: cell: must be between"));
  CHECK(level_fault("cell = 1\nlayers = ['" + std::string(1025, '.') + "']") ==
        doctest::Contains("too large"));
}

TEST_CASE("a thing that cannot be where it is put is named") {
  const auto fault = [](const std::string& line) {
    return level_fault("cell = 2\nlayers = ['...#']\n" + line);
  };
  CHECK(fault("zombies = [{ position = [7, 0, 1] }]") ==
        "level.toml:3:25: position: [7,0,1] is inside a wall");
  CHECK(fault("starts = [{ position = [99, 0, 1] }]") == doctest::Contains("outside the level"));
  CHECK(fault("pickups = [{ item = 'medkit', position = [7, 0, 1] }]") ==
        doctest::Contains("inside a wall"));
  CHECK(fault("doors = [{ position = [3, 0, 1], lock = 'red_key' }]") ==
        doctest::Contains("the level has no red_key"));
  CHECK(fault("doors = [{ position = [3, 0, 1] }]\nstarts = [{ position = [3.2, 0, 1] }]") ==
        doctest::Contains("inside a closed door"));
  CHECK(fault("furniture = [{ kind = 'bead', position = [3, 0, 1] }]") ==
        doctest::Contains("did you mean 'bed'?"));
  CHECK(fault("objectives = [{ deed = 'take', position = [3, 0, 1], text = '' }]") ==
        doctest::Contains("no pickup here"));
  CHECK(level_fault("cell = 1\nlayers = ['.']\nstarts = [{ position = [0.5, 0, 0.5] }]") ==
        doctest::Contains("no room"));
}

}  // namespace zombs::testing
