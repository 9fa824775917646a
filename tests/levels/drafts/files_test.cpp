#include "levels/drafts/autosave.hpp"
#include "tests/levels/drafts/drafting.hpp"

namespace zombs::testing {
namespace {

LevelDocument opened_from(const std::string& name, const std::string& text) {
  const ScratchFolder folder;
  write_file(folder / name, text);
  return open_level(folder / name, *shipped_rules());
}

std::string tiled_map_with(const std::string& layers) {
  return R"({"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16,
    "tilesets": [{"firstgid": 1, "tiles": [{"id": 1, "type": "office"}, {"id": 2, "class": "Brute"}]}],
    "layers": [)" +
         layers + "]}";
}

}  // namespace

TEST_CASE("a level with faults opens, with its rows mended and all else as it was") {
  const std::string things = "zombies = [{ position = 'here', kinde = 1 }, 7]\ndoors = 'none'\n";
  const LevelDocument document =
      opened_from("a.toml", "cell = 2\nlayers = ['''\n.x.\n..\n...\n''']\n" + things);
  CHECK(document.remarks.size() == 2);
  CHECK(document.is_modified());
  CHECK(document.edition().text() ==
        "cell = 2\nlayers = [\"\"\"\n...\n..#\n...\n\"\"\"]\n" + things);
}

TEST_CASE("a save that fails leaves the old file whole, and the level unsaved") {
  const ScratchFolder folder;
  LevelDocument document = LevelDocument::of();
  document.mark_modified();
  write_file(folder / "old.toml", "the old one");
  std::filesystem::create_symlink("/dev/full", folder / "old.toml.part");
  CHECK(complaint([&] { document.save_as(folder / "old.toml"); }) ==
        doctest::Contains("old.toml: cannot be written: No space left on device"));
  CHECK(read_file(folder / "old.toml", mebibyte) == "the old one");
  CHECK(document.is_modified());
}

TEST_CASE("an autosave is offered once its editor has gone, and never to a second editor before") {
  const ScratchFolder folder;
  std::optional<Autosave> first(std::in_place, folder / "saves", "ward");
  first->keep("work");
  CHECK(!Autosave(folder / "saves", "ward").text());
  first.reset();
  CHECK(!Autosave(folder / "saves", "roof").text());
  const Autosave next(folder / "saves", "ward");
  CHECK((next.text() == "work"));
  next.discard();
  CHECK(!next.text());
}

TEST_CASE("a Moving AI map comes back as it went in") {
  const std::string header = "type octile\nheight 2\nwidth 4\nmap\n";
  const LevelDocument document = opened_from("Arena.MAP", header + ".T.G\n@..W\n");
  CHECK(ground_of(document.draft()) == ".#.. #..#");
  CHECK(document.path.empty());
  CHECK(moving_ai_map(document.draft(), 0) == header + ".@..\n@..@\n");
}

TEST_CASE("Tiled's tiles become cells by their class, or else by their layer's name") {
  const std::string walls = R"({"type": "tilelayer", "name": "Walls", "data": [1, 0, 0, 0, 0, 0]})";
  const std::string floor =
      R"({"type": "tilelayer", "name": "Tile Layer 1", "data": [1, 1, 2147483650, 1, 1, 0]})";
  CHECK(ground_of(opened_from("a.tmj", tiled_map_with(walls)).draft()) == "#.. ...");
  CHECK(ground_of(opened_from("a.json", tiled_map_with(floor + "," + walls)).draft()) == "#.= ..#");
}

TEST_CASE("Tiled's objects become things, and what is left out is named") {
  const LevelDocument document = opened_from("a.tmj", tiled_map_with(R"(
    {"type": "group", "offsetx": 16, "layers": [{"type": "objectgroup", "objects": [
      {"type": "red_key", "x": 0, "y": 0, "width": 16, "height": 16},
      {"gid": 3, "x": 0, "y": 16, "width": 16, "height": 16, "rotation": 90,
       "properties": [{"name": "passive", "value": true}]},
      {"name": "dragon", "x": 0, "y": 0}]}]})"));
  const Shared<Level> level = level_from(document.edition().text());
  CHECK((level->plan().pickups.at(0).position == Vec3(2.25, 0, 0.75)));
  const SpawnZombie zombie = level->plan().zombies.at(0);
  CHECK((zombie.kind == ZombieKind::brute && zombie.passive));
  CHECK((zombie.position == Vec3(2.25, 0, 2.25) && zombie.forward == Vec3(0, 0, 1)));
  CHECK(document.remarks.at(0).find("'dragon' is no kind of thing") != std::string::npos);
}

TEST_CASE("a Tiled map that cannot be read says what to change") {
  const auto fault = [](const std::string& data) {
    return complaint([&] {
      opened_from("a.tmj", tiled_map_with(R"({"type": "tilelayer", "data": )" + data + "}"));
    });
  };
  CHECK(fault("\"AQAAAA==\"") == doctest::Contains("set the tile layer format to CSV"));
  CHECK(fault("[1, 1]") == doctest::Contains("data: expected a list of 6"));
}

}  // namespace zombs::testing
