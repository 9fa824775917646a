#include <fmt/core.h>

#include "tests/levels/import/importing.hpp"

namespace zombs::testing {
namespace {

std::string tmx_objects(const std::string& objects, const std::string& before = "") {
  return tmx(before + "<objectgroup name='Things'>" + objects + "</objectgroup>");
}

std::string walker_tileset(const std::string& attributes, const std::string& content = "") {
  return "<tileset firstgid='1' tilewidth='16' tileheight='16' " + attributes + ">" + content +
         "<tile id='0' type='walker'/></tileset>";
}

}  // namespace

TEST_CASE_FIXTURE(MapFolder, "Tiled's objects become things, at their middles and turned") {
  const levels::LevelPlan level =
      plan(tmj(R"(
    {"type": "group", "offsetx": 16, "layers": [{"type": "objectgroup", "objects": [
      {"type": "red_key", "x": 0, "y": 0, "width": 16, "height": 16},
      {"gid": 2147483651, "x": 0, "y": 16, "width": 16, "height": 16, "rotation": 90,
       "properties": [{"name": "passive", "value": true}]},
      {"name": "Start", "x": 0, "y": 0, "polygon": [{"x": 16, "y": 0}, {"x": 32, "y": 16}]}]}]})",
               R"({"firstgid": 1, "tiles": [{"id": 2, "class": "Brute"}]})"));
  CHECK((level.pickups.at(0).position == Vec3(2.25, 0, 0.75)));
  const SpawnZombie zombie = level.zombies.at(0);
  CHECK((zombie.kind == zombie_named("brute") && zombie.passive));
  CHECK((zombie.position == Vec3(2.25, 0, 2.25) && zombie.forward == Vec3(0, 0, 1)));
  CHECK((level.starts.at(0).position == Vec3(3.75, 0, 0.75)));
}

TEST_CASE_FIXTURE(MapFolder, "a Tiled tile object stands where its alignment and offset draw it") {
  const auto place = [&](const std::string& tileset, const std::string& attributes = "") {
    const std::string object = "<object gid='1' x='24' y='16' " + attributes + "/>";
    return plan(tmx_objects(object, tileset)).zombies.at(0).position;
  };
  for (const auto& [alignment, x, z] :
       std::vector<std::tuple<std::string, float, float>>{{"unspecified", 3, 0.75},
                                                          {"topleft", 3, 2.25},
                                                          {"top", 2.25, 2.25},
                                                          {"topright", 1.5, 2.25},
                                                          {"left", 3, 1.5},
                                                          {"center", 2.25, 1.5},
                                                          {"right", 1.5, 1.5},
                                                          {"bottomleft", 3, 0.75},
                                                          {"bottom", 2.25, 0.75},
                                                          {"bottomright", 1.5, 0.75}}) {
    CAPTURE(alignment);
    CHECK((place(walker_tileset("objectalignment='" + alignment + "'")) == Vec3(x, 0, z)));
  }
  const std::string offset = walker_tileset("objectalignment='center'", "<tileoffset x='4'/>");
  CHECK((place(offset) == Vec3(2.625, 0, 1.5)));
  CHECK((place(offset, "width='32' height='32'") == Vec3(3, 0, 1.5)));
  CHECK((place(offset, "rotation='90'") == Vec3(2.25, 0, 1.875)));
}

TEST_CASE_FIXTURE(MapFolder, "a Tiled object takes from its template what it does not override") {
  write("art/dead.tsx", R"(<tileset objectalignment='topleft'><tile id='0' type='crawler'>
    <properties><property name='roams' value='true'/></properties></tile></tileset>)");
  write("art/kinds/dead.tx", R"(<template><tileset firstgid='1' source='../dead.tsx'/>
    <object gid='1' width='16' height='16'>
    <properties><property name='passive' type='bool' value='true'/></properties></object></template>)");
  write("art/kinds/dead.tj", R"({"tileset": {"firstgid": 1, "source": "../dead.tsx"}, "object":
    {"gid": 1, "width": 16, "height": 16, "properties": [{"name": "passive", "value": true}]}})");
  for (const std::string suffix : {"tx", "tj"}) {
    const std::string instance = "<object template='art/kinds/dead." + suffix + "' ";
    const std::vector<SpawnZombie> zombies =
        plan(tmx_objects(fmt::format("{0}x='16'/>{0}gid='1' y='16'/>{0}", instance) +
                             "type='brute' width='32' height='32'><properties><property "
                             "name='passive' value='false'/></properties></object>",
                         walker_tileset("")))
            .zombies;
    REQUIRE(zombies.size() == 3);
    CHECK((zombies[0].kind == zombie_named("crawler") && zombies[0].passive && zombies[0].roams));
    CHECK((zombies[0].position == Vec3(2.25, 0, 0.75)));
    CHECK(
        (zombies[1].kind == zombie_named("walker") && zombies[1].position == Vec3(0.75, 0, 0.75)));
    CHECK((zombies[2].kind == zombie_named("brute") && !zombies[2].passive));
    CHECK((zombies[2].position == Vec3(1.5, 0, 1.5)));
  }
}

TEST_CASE_FIXTURE(MapFolder, "a Tiled object's class counts before its name") {
  const std::string text = tmx_objects(
      "<object class='Brute' name='start' x='24' y='16'/>"
      "<object type='item' name='RedKey' x='8' y='8'/>");
  CHECK(plan(text).starts.empty());
  CHECK(plan(text).zombies.size() == 1);
  CHECK(plan(text).pickups.size() == 1);
  CHECK(warnings(text) == doctest::Contains("'start' has the class 'Brute', which decides"));
}

TEST_CASE_FIXTURE(MapFolder, "Tiled's properties set the fields of things and of the level") {
  const levels::LevelPlan level =
      plan(tmx_objects(R"(
    <object type='objective' x='40' y='8'><properties>
      <property name='hint'>Up
there</property><property name='thought' type='int' value='12'/></properties></object>
    <object type='medkit' x='40' y='8'/>
    <object type='start' x='8' y='8'><properties>
      <property name='weapons' value='["laser"]'/></properties></object>
    <object type='walker' x='8' y='24'><properties>
      <property name='up' value='-Y'/></properties></object>)",
                       "<properties><property name='name' value='Café &amp; "
                       "bar'/></properties>"));
  CHECK(level.name == "Café & bar");
  CHECK((level.objectives.at(0).deed == levels::ObjectiveKind::take));
  CHECK(level.objectives.at(0).hint == "Up\nthere");
  CHECK(level.objectives.at(0).thought == "12");
  CHECK(level.starts.at(0).weapons.size() == 1);
  CHECK((level.zombies.at(0).up == Axis::minus_y));
  CHECK((level.zombies.at(0).position == Vec3(0.75, 3, 2.25)));
}

TEST_CASE_FIXTURE(MapFolder, "all that a Tiled import leaves out is named, once") {
  const std::string text = tmx_objects(R"(
    <object name='dragon'/><object name='dragon'/><object/>
    <object type='walker' x='8' y='8'><properties>
      <property name='passive' value='maybe'/><property name='mana' value='3'/></properties></object>
    <object type='brute' x='-8'/><object type='crawler' x='1e7'/>
    <properties><property name='depth' value='1'/></properties>)",
                                       R"(<properties><property name='cell' value='3'/></properties>
    <tileset firstgid='1'><tile id='0' type='water'>
      <properties><property name='wet' value='1'/></properties></tile></tileset>
    <imagelayer name='Sky'/>)" + tmx_layer("walls", "1,0,0,0,0,0"));
  const std::vector<const char*> expected{
      "map.tmx:7:5: the object 'dragon' is no kind of thing, and is left out (2 times)",
      "an object in 'Things' has no class or name",
      "the walker cannot have 'maybe' as its passive",
      "the walker has no use for 'mana'",
      "the walker in the cell 0, 0 is in a wall",
      "the brute in the cell -1, 0 is outside the map",
      "the crawler is far outside the map",
      "a layer has no use for 'depth'",
      "the level has no use for 'cell'",
      "a tile's class 'water' is no kind of cell",
      "a tile has no use for 'wet'",
      "the image layer 'Sky' is left out"};
  CHECK(imported(text).warnings.size() == expected.size());
  for (const char* warning : expected) CHECK(warnings(text) == doctest::Contains(warning));
}

}  // namespace zombs::testing
