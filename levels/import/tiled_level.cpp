#include "levels/import/tiled_level.hpp"

#include <fmt/core.h>

#include "levels/import/tiled_cells.hpp"
#include "levels/import/tiled_shapes.hpp"
#include "levels/import/tiled_things.hpp"

namespace zombs {
namespace {

void remark_on_files_and_layers(const TiledMap& map, Remarks& remarks) {
  for (const std::string& tileset : map.missing_tilesets) {
    remarks.add({}, fmt::format("the tileset '{}' is missing, so the classes, properties and "
                                "alignment of its tiles are not known",
                                tileset));
  }
  for (const TiledLayer& layer : map.layers) {
    if (layer.kind == TiledLayer::Kind::image) {
      remarks.add(layer.place, fmt::format("the image layer '{}' is left out", layer.path));
      continue;
    }
    // People hide a layer of collisions or of starts because it is not to be drawn.
    if (layer.is_hidden && layer.kind != TiledLayer::Kind::group) {
      remarks.add(layer.place,
                  fmt::format("the layer '{}' is hidden, and is read all the same", layer.path));
    }
    for (const auto& [name, value] : layer.labels.properties) {
      remarks.add(layer.place, fmt::format("a layer has no use for '{}'", name));
    }
  }
}

}  // namespace

LevelDocument import_tiled(const std::filesystem::path& file, const Rules& rules,
                           std::span<const std::string> walls) {
  TiledMap map = load_tiled_map(file);
  Remarks remarks(map.file);
  remark_on_files_and_layers(map, remarks);

  std::vector<tiled::MapThing> things = tiled::take_things(map, rules, remarks);
  std::vector<glm::ivec2> cells_of_things;
  cells_of_things.reserve(things.size());
  for (const tiled::MapThing& each : things) cells_of_things.push_back(tiled::cell_of(each.middle));
  const tiled::Cells cells = tiled::cells_of(map, walls, cells_of_things, remarks);

  Edition edition = LevelDocument::of(cells.grid).edition();
  tiled::place_things(edition.draft, std::move(things), cells.corner, rules, remarks);
  tiled::apply_settings(edition.draft, map.properties, remarks);
  LevelDocument document(edition.text(), map.file);
  document.remarks = remarks.lines();
  return document;
}

}  // namespace zombs
