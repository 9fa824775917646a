#include "render/scene/scenery/arena_shell.hpp"

#include <set>

#include <doctest/doctest.h>

#include "tests/render/fixtures.hpp"

namespace zombs::testing {

using namespace levels;
using namespace render::scene;

namespace {

/// A cube of five cells each way, with one block on the middle of its floor.
struct PanelRig {
  static Shared<Level> cube() {
    const auto layer = [](const std::string& middle_row) {
      return "'''\n+++++\n+++++\n" + middle_row + "\n+++++\n+++++\n''', ";
    };
    const std::string air = layer("+++++");
    const std::string file =
        "cell = 3.0\nlayers = [" + layer("++#++") + air + air + air + air + "]";
    return read_level(parse_toml(file, "cube"), shipped_rules());
  }

  const render::scene::PanelVertex& floor_corner(int x, int z) const {
    const Vec3 centre = level->grid().floor_of({x, 0, z}, level_up);
    std::size_t first = 0;
    while (vertices.at(first).position + vertices.at(first + 2).position != 2.0F * centre)
      first += 4;
    return vertices[first];
  }

  Shared<Level> level = cube();
  Architecture building{*level};
  std::vector<render::scene::PanelVertex> vertices = build_arena_panels(building, Cell(0), Cell(4));
};

}  // namespace

TEST_CASE_FIXTURE(PanelRig, "each of the six ups has a marking of its own, on its own surfaces") {
  CHECK(building.atmosphere().is_bright);
  CHECK(vertices.size() == 4 * (6 * 25 + 4));
  std::set<Axis> marked;
  for (std::size_t first = 0; first < vertices.size(); first += 4) {
    const auto inlay = static_cast<Inlay>(vertices[first].inlay);
    if (inlay >= Inlay::lamp) continue;
    const Vec3 corner = vertices[first].position;
    const Axis up = nearest_axis(
        glm::cross(vertices[first + 1].position - corner, vertices[first + 3].position - corner));
    CHECK(inlay == static_cast<Inlay>(up));
    marked.insert(up);
  }
  CHECK(marked.size() == all_axes.size());
}

TEST_CASE_FIXTURE(PanelRig, "a strip runs wherever a surface ends, and corners are darker") {
  const auto count = [](glm::vec4 flags) { return glm::dot(flags, glm::vec4(1)); };
  CHECK(count(floor_corner(0, 0).sides) == 2);
  CHECK(count(floor_corner(1, 2).sides) == 1);
  CHECK(count(floor_corner(1, 1).sides) == 0);
  CHECK(count(floor_corner(1, 1).corners) == 1);
  CHECK(floor_corner(0, 0).light.g < 0.8F * floor_corner(1, 1).light.g);
}

}  // namespace zombs::testing
