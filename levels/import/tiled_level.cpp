#include <fmt/core.h>

#include "levels/import/level_formats.hpp"
#include "levels/import/tiled_conversion.hpp"

namespace zombs::editing {
namespace {

void warn_of_files_and_layers(const TiledMap& map, ImportWarnings& warnings) {
  for (const std::string& tileset : map.missing_tilesets) {
    warnings.add({}, fmt::format("the tileset '{}' is missing, so the classes, properties and "
                                 "alignment of its tiles are not known",
                                 tileset));
  }
  for (const TiledLayer& layer : map.layers) {
    if (layer.kind == TiledLayer::Kind::image) {
      warnings.add(layer.place, fmt::format("the image layer '{}' is left out", layer.path));
      continue;
    }
    // People hide a layer of collisions or of starts because it is not to be drawn.
    if (layer.is_hidden && layer.kind != TiledLayer::Kind::group) {
      warnings.add(layer.place,
                   fmt::format("the layer '{}' is hidden, and is read all the same", layer.path));
    }
    for (const auto& [name, value] : layer.labels.properties) {
      warnings.add(layer.place, fmt::format("a layer has no use for '{}'", name));
    }
  }
}

}  // namespace

LevelDocument import_tiled(const std::filesystem::path& file, const Rules& rules,
                           std::span<const std::string> walls) {
  TiledMap map = load_tiled_map(file);
  ImportWarnings warnings(map.file);
  warn_of_files_and_layers(map, warnings);

  std::vector<tiled::MapEntity> entities = tiled::take_entities(map, rules, warnings);
  std::vector<glm::ivec2> cells_of_entities;
  cells_of_entities.reserve(entities.size());
  for (const tiled::MapEntity& each : entities)
    cells_of_entities.push_back(tiled::cell_of(each.middle));
  const tiled::Cells cells = tiled::cells_of(map, walls, cells_of_entities, warnings);

  LevelRevision revision = LevelDocument::of(cells.grid).revision();
  tiled::place_entities(revision.draft, std::move(entities), cells.corner, rules, warnings);
  tiled::apply_settings(revision.draft, map.properties, rules.names, warnings);
  LevelDocument document(revision.text(), map.file);
  document.warnings = warnings.lines();
  return document;
}

}  // namespace zombs::editing
