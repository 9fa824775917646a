#include "tests/levels/import/importing.hpp"

namespace zombs::testing {
namespace {

std::string collides_property(const std::string& value) {
  return "<properties><property name='collides' type='bool' value='" + value + "'/></properties>";
}

std::string whole_layer(const std::string& name) {
  return tmx_layer(name, "9,9,9,9,9,9");
}

std::string corner_layer(const std::string& name, const std::string& attributes = "") {
  return tmx_layer(name, "9,0,0,0,0,0", attributes);
}

}  // namespace

TEST_CASE_FIXTURE(MapFolder, "Tiled's tiles become cells by their class, or else by their layer") {
  const std::string office = "<tileset firstgid='1'><tile id='1' type='Office'/></tileset>";
  CHECK(cells(tmx(corner_layer("Walls"))) == "#.. ...");
  CHECK(cells(tmx(corner_layer("a", "class='Solid'"))) == "#.. ...");
  CHECK(cells(tmx(corner_layer("Floor"))) == ".## ###");
  CHECK(cells(tmx(whole_layer("morgue") + corner_layer("collisions"))) == "#%% %%%");
  CHECK(cells(tmx(office + tmx_layer("Tile Layer 1", "1,1,2147483650,1,1,0") +
                  corner_layer("Walls"))) == "#.= ..#");
  CHECK(cells(tmx(office + tmx_layer("Walls", "1,2,1,1,1,1"))) == "#=# ###");
}

TEST_CASE_FIXTURE(MapFolder, "a wall of a Tiled map stays a wall whatever is drawn over it") {
  const std::string office = "<tileset firstgid='1'><tile id='8' type='office'/></tileset>";
  for (const std::string name : {"floor", "foreground", "roof", "Tile Layer 2", "no collision"}) {
    CAPTURE(name);
    CHECK(cells(tmx(corner_layer("walls") + corner_layer(name))) == "#.. ...");
    CHECK(cells(tmx(office + tmx_layer("walls", "1,0,0,0,0,0") + whole_layer(name))) == "#== ===");
  }
}

TEST_CASE_FIXTURE(MapFolder, "what is drawn over a Tiled map's walls does not fill its rooms") {
  for (const std::string name :
       {"foreground", "props", "NonSolid", "No_Collisions", "Wallpaper", "wall_shadows"}) {
    CAPTURE(name);
    const std::string text = tmx(corner_layer("walls") + tmx_layer(name, "0,9,0,0,0,0"));
    CHECK(cells(text) == "#.. ...");
    CHECK(warnings(text) == doctest::Contains("cells with no tile are open"));
  }
}

TEST_CASE_FIXTURE(MapFolder, "the collides property makes walls of Tiled's tiles and layers") {
  const std::string yes = collides_property("true");
  const std::string no = collides_property("false");
  const std::string tileset =
      "<tileset firstgid='1'><tile id='0'>" + yes + "</tile><tile id='1'>" + no +
      "</tile><tile id='2'><objectgroup><object width='9' height='9'/></objectgroup></tile>"
      "</tileset><tileset firstgid='5'>" +
      yes + "<tile id='1'>" + no + "</tile></tileset>";
  CHECK(cells(tmx(tileset + tmx_layer("world", "1,2,3,4,5,6"))) == "#.# .#.");
  CHECK(cells(tmx(tileset + tmx_layer("office", "1,2,3,4,5,6"))) == "#=# =#=");
  CHECK(cells(tmx(tileset + tmx_layer("walls", "1,2,4,0,0,0"))) == "#.# ...");

  const std::string data = "<data encoding='csv'>2,4,0,0,0,0</data></layer>";
  CHECK(cells(tmx(tileset + "<layer name='ground'>" + yes + data)) == "##. ...");
  CHECK(cells(tmx(tileset + "<group>" + yes + "<layer>" + data + "</group>")) == "##. ...");
  CHECK(cells(tmx(whole_layer("floor") + "<layer name='walls'>" + no + data)) == "... ...");
}

TEST_CASE_FIXTURE(MapFolder, "no wall of a Tiled map is lost in silence") {
  const auto with_tile = [](const std::string& tile) {
    return tmx("<tileset firstgid='1'><tile id='8' " + tile + "</tile></tileset>" +
               corner_layer("Collisions"));
  };
  CHECK(cells(with_tile("type='underground_brick'>")) == "#.. ...");
  CHECK(cells(with_tile("><properties><property name='collides' value='true'/>"
                        "<property name='wall' value='false'/></properties>")) == "#.. ...");
  CHECK(cells(tmx(corner_layer("Floor 1 Walls"))) == "#.. ...");
  CHECK(warnings(with_tile(">" + collides_property("false"))) ==
        doctest::Contains("'Collisions' has tiles that say they are no walls: 1"));
  CHECK(warnings(tmx("<group name='Collision'>" + corner_layer("Ground") + "</group>")) ==
        doctest::Contains("though its group is"));
}

TEST_CASE_FIXTURE(MapFolder, "a floor tile's shapes make no walls where a layer has the walls") {
  const std::string floor =
      "<tileset firstgid='1'><tile id='8'><objectgroup><object width='9' height='9'/>"
      "</objectgroup></tile></tileset>" +
      whole_layer("Floor");
  CHECK(cells(tmx(floor + corner_layer("Walls"))) == "#.. ...");
  walls = {"none"};
  CHECK(cells(tmx(floor)) == "... ...");
}

TEST_CASE_FIXTURE(MapFolder, "Tiled's groups pass on their names, offsets and visibility") {
  const std::string text =
      tmx("<group name='Walls' offsetx='16' visible='0'><group name='b' "
          "offsety='13'>" +
          tmx_layer("c", "9,0,9,0,0,0") + "</group></group>");
  CHECK(cells(text) == "... .#.");
  CHECK(warnings(text) == doctest::Contains("'Walls/b/c' is hidden, and is read all the same"));
  CHECK(warnings(text) == doctest::Contains("has tiles outside the map, which are left out: 1"));
  CHECK(warnings(text) == doctest::Contains("is rounded to whole cells"));
}

TEST_CASE_FIXTURE(MapFolder, "a Tiled map that does not say which tiles are walls is refused") {
  for (const std::string& layers :
       {corner_layer("Trees"), whole_layer("Ground") + corner_layer("Trees"),
        tmx_layer("Floor", "0,9,9,0,0,0") + corner_layer("Trees"),
        whole_layer("Walls and floor") + corner_layer("Trees")}) {
    CAPTURE(layers);
    CHECK(fault(tmx(layers)) == doctest::Contains("name their layer with --walls"));
    CHECK(fault(tmx(layers)) == doctest::Contains("'Trees'"));
  }
}

TEST_CASE_FIXTURE(MapFolder, "a Tiled map whose walls are in doubt says so") {
  using doctest::Contains;
  CHECK(warnings(tmx(whole_layer("Ground"))) == Contains("no cell is a wall; --walls"));
  CHECK(warnings(tmx(whole_layer("Walls"))) == Contains("every cell is a wall"));
  CHECK(warnings(tmx(corner_layer("Floor") + corner_layer("Rugs"))) == Contains("tiles in 'Rugs'"));
  CHECK(warnings(tmx(corner_layer("Walls") + corner_layer("Wall posters"))) ==
        Contains("'Walls', 'Wall posters' are all walls"));
  CHECK(warnings(tmx(whole_layer("Floor") + corner_layer("Walls"))) == "");
}

TEST_CASE_FIXTURE(MapFolder, "the layers that are named as walls are those of a Tiled map") {
  const std::string text =
      tmx(whole_layer("Ground") + corner_layer("Old wall") + "<group name='Park'>" +
          tmx_layer("Trees", "0,9,0,0,0,0") + tmx_layer("Rocks", "0,0,9,0,0,0") + "</group>");
  const auto with = [&](std::vector<std::string> names) {
    walls = std::move(names);
    return cells(text);
  };
  CHECK(with({"Trees"}) == ".#. ...");
  CHECK(warnings(text) == doctest::Contains("'Old wall' is not among those named as walls"));
  CHECK(with({"park"}) == ".## ...");
  CHECK(with({"Park/Rocks", "Old wall"}) == "#.# ...");
  CHECK(with({"none"}) == "... ...");
  walls = {"Tres"};
  CHECK(fault(text) == doctest::Contains("no layer 'Tres'; there are 'Ground', 'Old wall', "
                                         "'Park/Trees', 'Park/Rocks'"));
}

TEST_CASE_FIXTURE(MapFolder, "shapes in a Tiled layer of collisions become walls") {
  const auto of = [&](const std::string& object) {
    return cells(tmx("<objectgroup name='Collisions'>" + object + "</objectgroup>"));
  };
  CHECK(of("<object x='16' width='32' height='16'/>") == ".## ...");
  CHECK(of("<object x='1' y='17' width='46' height='2'/>") == "... ###");
  CHECK(of("<object x='16' width='32' height='16' rotation='90'/>") == "#.. #..");
  CHECK(of("<object x='-32' width='48' height='64'><ellipse/></object>") == "... #..");
  CHECK(of("<object><polygon points='0,0 48,0 0,30'/></object>") == "##. #..");
  CHECK(of("<object x='8' y='8'><polyline points='0,0 32,0 32,16'/></object>") == "### ..#");
  CHECK(of("<object width='48' height='16'><text>A note</text></object>") == "... ...");
  CHECK(of("<object type='start' x='8' y='8'/>") == "... ...");
  CHECK(cells(tmx("<objectgroup><object type='wall' width='16' height='16'/>"
                  "<object name='by the wall' x='16' width='16' height='16'/>"
                  "<object x='32' width='16' height='16'>" +
                  collides_property("true") + "</object></objectgroup>")) == "#.# ...");
}

}  // namespace zombs::testing
