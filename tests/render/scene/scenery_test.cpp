#include <doctest/doctest.h>
#include <fmt/core.h>

#include "render/scene/scenery/dressing.hpp"
#include "render/scene/scenery/light_bake.hpp"
#include "render/window/display.hpp"
#include "tests/render/fixtures.hpp"

namespace zombs::testing {

using namespace levels;
using namespace render::scene;

namespace {

/// A level of 1.5 m cells, four deep, given as one row for each layer.
struct Section {
  Section(const std::vector<std::string>& rows, const std::string& more = "")
      : level(read(rows, more)), building(*level) {}

  static Shared<Level> read(const std::vector<std::string>& rows, const std::string& more) {
    std::string file = "cell = 1.5\nlayers = [";
    for (const std::string& row : rows) {
      file += fmt::format("'''\n{0}\n{0}\n{0}\n{0}\n''',", row);
    }
    return read_level(parse_toml(file + "]\n" + more, "section"), shipped_rules());
  }

  std::vector<SurfaceVertex> built_by(void (*renderer)(const Site&),
                                      render::scene::Material material) const {
    render::window::Display display{ZOMBS_DATA_DIR, {16, 9}, true};
    SurfaceBuilder surfaces;
    renderer({building,
              Cell(0),
              level->grid().size() - 1,
              {},
              shipped_rules(),
              display.font(),
              surfaces});
    return surfaces.vertices(static_cast<std::size_t>(material));
  }

  /// The mean of the baked blue light in a cell, from 0 to 255.
  float light_in(Cell cell) const {
    const BakedLight baked = bake_light(building, {}, cell, cell).mixed(building);
    float sum = 0;
    for (const glm::u8vec4 voxel : baked.light) sum += voxel.b;
    return sum / baked.light.size();
  }

  Shared<Level> level;
  Architecture building;
};

Box bounds_of_vertices(const std::vector<SurfaceVertex>& vertices) {
  REQUIRE_FALSE(vertices.empty());
  Box box{vertices.front().position, vertices.front().position};
  for (const SurfaceVertex& vertex : vertices) {
    box = {glm::min(box.min, vertex.position), glm::max(box.max, vertex.position)};
  }
  return box;
}

}  // namespace

TEST_CASE("a lamp with an id lights as one without does, and its light goes when it does") {
  const auto with = [](const std::string& keys) {
    return "lamps = [{ position = [2, 0, 3]" + keys + " }]";
  };
  const Cell under{1, 0, 1};
  const float lit = Section({"....", "...."}, with("")).light_in(under);
  Section named({"....", "...."}, with(", id = 'a'"));
  CHECK(lit > 20);
  CHECK(named.light_in(under) == doctest::Approx(lit).epsilon(0.02));
  named.building.update({.lamps = {{.state = LampState::blown}}});
  CHECK(named.light_in(under) == 0);

  Section plain({"....", "...."}, with(""));
  Section emergency({"....", "...."}, with(", emergency = true"));
  plain.building.update({.is_power_cut = true});
  emergency.building.update({.is_power_cut = true});
  CHECK(plain.light_in(under) == 0);
  CHECK(emergency.light_in(under) == lit);
}

TEST_CASE("light passes glass, and a wall once it has broken") {
  const auto with = [](const std::string& kind) {
    return "lamps = [{ position = [2, 0, 3] }]\nbreakables = [{ kind = '" + kind +
           "', position = [3.75, 0, 3], forward = [1, 0, 0] }]";
  };
  const Cell beyond{3, 0, 1};
  const float through_glass = Section({"....", "...."}, with("glass")).light_in(beyond);
  Section walled({"....", "...."}, with("wall"));
  CHECK(through_glass > 10);
  CHECK(walled.light_in(beyond) == 0);
  walled.building.update({.breakables = {{.is_broken = true}}});
  CHECK(walled.light_in(beyond) == through_glass);
}

TEST_CASE("the edge of the grid is a wall beside a roof, and nothing beside the sky") {
  const Section roof({"____", "~~~~", "~~~~"});
  CHECK(bounds_of_vertices(roof.built_by(build_shell, render::scene::Material::roof_wall)).max.y ==
        1.5F);
  CHECK(roof.built_by(build_shell, render::scene::Material::service_floor).empty());
}

TEST_CASE("the night lights a roof, and not the room beside it") {
  const Section roof({"____#::", "~~~~#::", "~~~~###", "~~~~~~~"});
  CHECK(roof.light_in({1, 0, 3}) > 25);
  CHECK(roof.light_in({6, 0, 3}) == 0);
}

TEST_CASE("a lamp under the sky stands on a pole, or is fixed to a wall that is near") {
  const std::vector<std::string> rows{"______#", "~~~~~~#", "~~~~~~~", "~~~~~~~"};
  const Section open(rows, "lamps = [{ position = [3.75, 0, 3] }]");
  const Box pole = bounds_of_vertices(open.built_by(build_lamps, render::scene::Material::grime));
  CHECK(pole.min.y == doctest::Approx(0));
  CHECK(pole.max.y > open.building.lamps().at(0).source().y);

  const Section sheltered(rows, "lamps = [{ position = [8.25, 0, 3] }]");
  const Box bracket =
      bounds_of_vertices(sheltered.built_by(build_lamps, render::scene::Material::grime));
  CHECK(bracket.min.y > 2);
  CHECK(bracket.max.x >= 9);
}

TEST_CASE("a lamp in a tall room hangs clear of somebody who walks on the ceiling") {
  const Section hall(std::vector<std::string>(6, "...."), "lamps = [{ position = [3, 0, 3] }]");
  CHECK(hall.building.lamps().at(0).mount.y < 9 - shipped_rules().body.height);
  CHECK(bounds_of_vertices(hall.built_by(build_lamps, render::scene::Material::grime)).max.y ==
        doctest::Approx(9));
  CHECK(hall.light_in({2, 3, 2}) > hall.light_in({0, 3, 0}));
}

TEST_CASE("a lamp hangs under the pipes of a bare ceiling, and is flush with panels") {
  const std::string lamp = "lamps = [{ position = [3, 0, 3] }]";
  const Section cellar({"::::", "::::"}, lamp);
  const Box pipes =
      bounds_of_vertices(cellar.built_by(dress_ceilings, render::scene::Material::grime));
  CHECK(cellar.building.lamps().at(0).mount.y < pipes.min.y);
  CHECK(Section({"....", "...."}, lamp).building.lamps().at(0).mount.y == doctest::Approx(3));
}

TEST_CASE("a hall is paved with marble, and a low office has carpet") {
  const Section hall(std::vector<std::string>(4, "===="));
  CHECK_FALSE(hall.built_by(build_shell, render::scene::Material::hall_floor).empty());
  CHECK(hall.built_by(build_shell, render::scene::Material::office_floor).empty());
  CHECK(
      Section({"====", "===="}).built_by(build_shell, render::scene::Material::hall_floor).empty());
}

TEST_CASE("a tall wall has its dado only at the bottom") {
  const Section hall(std::vector<std::string>(6, "...."));
  CHECK(bounds_of_vertices(hall.built_by(build_shell, render::scene::Material::ward_wall)).max.y ==
        3);
  CHECK(bounds_of_vertices(hall.built_by(build_shell, render::scene::Material::ward_upper_wall))
            .min.y == 3);
}

TEST_CASE("a wall goes on over a half wall, and starts anew over a gallery") {
  CHECK(Section({".#.", "..."}).building.foot_of_walls({1, 1, 0}) == 0);
  CHECK(Section({".#.", "...", "..."}).building.foot_of_walls({1, 1, 0}) == 1.5F);
}

TEST_CASE("a helipad is as wide as its plan says") {
  const Section roof({"____", "~~~~"},
                     "stains = [{ kind = 'helipad', position = [3, 0, 3], length = 5 }]");
  const Box pad = bounds_of_vertices(roof.built_by(lay_stains, render::scene::Material::helipad));
  CHECK(pad.max.x - pad.min.x == doctest::Approx(5));
}

TEST_CASE("a level's tint colours its ambient light") {
  const Vec3 plain = Section({"..", ".."}).building.atmosphere().ambient;
  const Vec3 tinted = Section({"..", ".."}, "tint = [1.25, 1, 1]").building.atmosphere().ambient;
  CHECK(tinted.r == doctest::Approx(1.25F * plain.r));
  CHECK(tinted.g == plain.g);
}

TEST_CASE("a level's tint colours the light of its lamps") {
  CHECK(Section({"..", ".."}, "tint = [1, 1, 0.7]").light_in({0, 0, 1}) <
        Section({"..", ".."}).light_in({0, 0, 1}) - 3);
}

}  // namespace zombs::testing
