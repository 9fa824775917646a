#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "levels/editing/level_document.hpp"
#include "levels/import/tiled_conversion.hpp"
#include "levels/import/tiled_walls.hpp"

namespace zombs::editing::tiled {
namespace {

/// A layer's offset in whole tiles: each tile goes to the cell that holds its middle.
glm::ivec2 shift_of(const TiledLayer& layer, const TiledMap& map) {
  const glm::dvec2 tiles = layer.offset / map.tile_size;
  return cell_of(glm::sign(tiles) * glm::ceil(glm::abs(tiles) - 0.5));
}

template <class Visitor>
void for_each_tile(const TiledLayer& layer, const TiledMap& map, Visitor&& visitor) {
  const glm::ivec2 shift = shift_of(layer, map);
  for (const TiledChunk& chunk : layer.chunks) {
    for (int i = 0; i < std::ssize(chunk.tiles); ++i) {
      if (chunk.tiles[i] == 0) continue;
      visitor(shift + chunk.corner + glm::ivec2(i % chunk.width, i / chunk.width), chunk.tiles[i]);
    }
  }
}

std::string left_out(const TiledObject& object, const TiledLayer& layer) {
  const std::string none;
  for (const std::string* label : {&object.labels.type, &object.labels.name,
                                   object.tile ? &object.tile->labels.type : &none}) {
    if (label->empty()) continue;
    return fmt::format("the object '{}' is no kind of thing, and is left out", *label);
  }
  return fmt::format("an object in '{}' has no class or name, and is left out", layer.path);
}

class CellMaker {
public:
  CellMaker(const TiledMap& map, std::span<const std::string> walls, ImportWarnings& warnings)
      : map_(map),
        warnings_(warnings),
        meanings_(meanings_of_layers(map, walls, warnings)),
        are_walls_named_(!walls.empty()),
        has_wall_layer_(std::ranges::any_of(meanings_, &Meaning::is_wall)) {}

  Cells make(std::span<const glm::ivec2> entities) && {
    for (std::size_t i = 0; i < map_.layers.size(); ++i) trace_walls(map_.layers[i], meanings_[i]);
    measure(entities);
    stacks_.resize(static_cast<std::size_t>(size_.x) * size_.y);
    for (std::size_t i = 0; i < map_.layers.size(); ++i) lay_tiles(map_.layers[i], meanings_[i]);
    for (const glm::ivec2 cell : traced_walls_) {
      // Walls are often drawn round the outside of a map, where all is solid anyway.
      if (Stack* stack = stack_at(cell)) stack->fill = levels::Fill::solid;
    }
    check_that_walls_are_known();
    return {grid(), corner_};
  }

private:
  /// What all the layers have put in one cell.
  struct Stack {
    std::optional<levels::Fill> fill;
    bool has_tile = false;
    bool has_known_tile = false;
    bool has_lower_tile = false;  ///< One that is not drawn over the walls, and so may be a floor.

    bool is_wall() const { return fill == levels::Fill::solid; }
    bool is_empty() const { return !fill && !has_tile; }
    bool is_declared_floor() const { return fill && !is_wall(); }
    bool is_floor() const { return !is_wall() && (fill || has_lower_tile); }
    bool is_unknown() const { return !fill && has_tile && !has_known_tile; }
  };

  bool any_stack(bool (Stack::*test)() const) const { return std::ranges::any_of(stacks_, test); }

  Stack* stack_at(glm::ivec2 tile) {
    const glm::ivec2 cell = tile - corner_;
    const bool is_inside = glm::clamp(cell, glm::ivec2(0), size_ - 1) == cell;
    return is_inside ? &stacks_[cell.y * size_.x + cell.x] : nullptr;
  }

  void trace_walls(const TiledLayer& layer, Meaning of_layer) {
    bool is_rounded = false;
    for (const TiledObject& object : layer.objects) {
      if (!is_wall(object, of_layer)) {
        warnings_.add(object.place, left_out(object, layer));
        continue;
      }
      const Outline outline = outline_of(object, layer, map_);
      if ((tracing_cost_ += cost_of(outline)) > max_tiled_tiles) {
        throw BadInput(map_.file, object.place,
                       fmt::format("with the object {} in '{}', the shapes of the walls span more "
                                   "than the limit of {} tiles in all",
                                   object.id, layer.path, max_tiled_tiles));
      }
      std::ranges::copy(cells_under(outline), std::back_inserter(traced_walls_));
      is_rounded |= std::ranges::any_of(
          outline.corners, [](glm::dvec2 corner) { return glm::floor(corner) != corner; });
    }
    if (!is_rounded) return;
    warnings_.add(layer.place,
                  fmt::format("the walls in '{}' are rounded to whole cells", layer.path));
  }

  void measure(std::span<const glm::ivec2> entities) {
    if (map_.size) {
      size_ = *map_.size;
      return;
    }
    glm::ivec2 first(std::numeric_limits<int>::max());
    glm::ivec2 last = -first;
    const auto take_in = [&](glm::ivec2 cell, std::uint32_t /*id*/ = 0) {
      first = glm::min(first, cell);
      last = glm::max(last, cell);
    };
    for (const TiledLayer& layer : map_.layers) for_each_tile(layer, map_, take_in);
    std::ranges::for_each(traced_walls_, take_in);
    std::ranges::for_each(entities, take_in);
    if (first.x > last.x) throw BadInput(map_.file, "this infinite map has nothing on it");
    corner_ = first;
    size_ = last - first + 1;
    if (std::max(size_.x, size_.y) > levels::Grid::max_side_cells) {
      throw BadInput(map_.file, fmt::format("spans {} x {} tiles; the limit is {} a side", size_.x,
                                            size_.y, levels::Grid::max_side_cells));
    }
    if (corner_ == glm::ivec2(0)) return;
    warnings_.add({}, fmt::format("the level begins at the tile {}, {}", corner_.x, corner_.y));
  }

  /// Warns, once for each tile, about the labels that a cell has no use for.
  Meaning meaning_of_tile(std::uint32_t id) {
    const TiledTile& tile = *map_.tilesets.tile(id);
    const auto [entry, is_new] = tile_meanings_.try_emplace(&tile);
    if (!is_new) return entry->second;
    const bool shapes_are_walls = !are_walls_named_ && !has_wall_layer_;
    const Meaning meaning = entry->second = meaning_of(tile, shapes_are_walls);
    if (!meaning.is_known() && !tile.labels.type.empty()) {
      warnings_.add({}, fmt::format("a tile's class '{}' is no kind of cell, and only objects "
                                    "become things",
                                    tile.labels.type));
    }
    for (const auto& [name, value] : tile.labels.properties) {
      warnings_.add({}, fmt::format("a tile has no use for '{}'", name));
    }
    if (tile.size.x >= 2 * map_.tile_size.x || tile.size.y >= 2 * map_.tile_size.y) {
      warnings_.add({}, "a tile that is larger than the map's grid fills only its own cell");
    }
    return meaning;
  }

  void lay_tiles(const TiledLayer& layer, Meaning of_layer) {
    std::size_t outside = 0;
    std::size_t overruled = 0;
    bool has_walls = false;
    bool has_unknown_tiles = false;
    for_each_tile(layer, map_, [&](glm::ivec2 cell, std::uint32_t id) {
      Stack* stack = stack_at(cell);
      if (stack == nullptr) {
        ++outside;
        return;
      }
      const Meaning meaning = meaning_in_layer(meaning_of_tile(id), of_layer);
      if (meaning.fill && !stack->is_wall()) stack->fill = meaning.fill;
      stack->has_tile = true;
      stack->has_known_tile |= meaning.is_known();
      stack->has_lower_tile |= !is_over_walls_ && !of_layer.is_wall();
      has_walls |= meaning.is_wall();
      overruled += of_layer.is_wall() && !meaning.is_wall() ? 1 : 0;
      has_unknown_tiles |= !meaning.is_known();
    });
    is_over_walls_ |= has_walls;
    if (has_unknown_tiles && !has_walls) unknown_layers_.push_back(layer.path);
    if (overruled > 0) {
      warnings_.add(layer.place,
                    fmt::format("the layer '{}' has tiles that say they are no walls: {}; "
                                "--walls makes walls of them too",
                                layer.path, overruled));
    }
    if (outside > 0) {
      warnings_.add(layer.place, fmt::format("the layer '{}' has tiles outside the map, which are "
                                             "left out: {}",
                                             layer.path, outside));
    }
    if (!layer.chunks.empty() &&
        layer.offset != glm::dvec2(shift_of(layer, map_)) * map_.tile_size) {
      warnings_.add(
          layer.place,
          fmt::format("the offset of the layer '{}' is rounded to whole cells", layer.path));
    }
  }

  void check_that_walls_are_known() {
    if (are_walls_named_ || unknown_layers_.empty()) return;
    const bool has_walls = has_wall_layer_ || any_stack(&Stack::is_wall);
    // A floor with gaps says where the walls are, as long as nothing else is drawn in the gaps.
    const bool has_gaps = any_stack(&Stack::is_empty) && !any_stack(&Stack::is_unknown);
    if (!has_walls && !has_gaps) throw UnknownWalls(map_);
    warnings_.add({}, fmt::format("nothing says what the tiles in {} are, so they are no walls; if "
                                  "they should be, name each layer of walls with --walls",
                                  quoted_list(unknown_layers_)));
  }

  levels::Grid grid() {
    const bool has_floor = any_stack(&Stack::is_floor);
    if (any_stack(&Stack::is_empty) && !any_stack(&Stack::is_declared_floor) &&
        std::ranges::any_of(stacks_, [](Stack stack) { return stack.has_tile && !stack.fill; })) {
      warnings_.add({}, has_floor ? "cells with no tile are solid, since the others have a floor"
                                  : "cells with no tile are open, since no layer is a floor");
    }
    levels::Grid made({size_.x, LevelDocument::usual_size.y, size_.y},
                      LevelDocument::usual_cell_metres);
    int solid_cells = 0;
    levels::for_each_cell(Cell(0), made.size() - 1, [&](Cell cell) {
      const Stack stack = stacks_[cell.z * size_.x + cell.x];
      made.set(cell, stack.fill.value_or(has_floor && !stack.has_tile ? levels::Fill::solid
                                                                      : levels::Fill::ward));
      solid_cells += made.is_solid(cell) ? 1 : 0;
    });
    if (solid_cells == made.cell_count()) warnings_.add({}, "every cell is a wall");
    if (solid_cells == 0 && !are_walls_named_) {
      warnings_.add({}, "no cell is a wall; --walls names a layer whose tiles are");
    }
    return made;
  }

  const TiledMap& map_;
  ImportWarnings& warnings_;
  std::vector<Meaning> meanings_;  ///< Of the layers.
  std::map<const TiledTile*, Meaning> tile_meanings_;
  bool are_walls_named_;
  bool has_wall_layer_;

  std::vector<glm::ivec2> traced_walls_;
  double tracing_cost_ = 0;
  glm::ivec2 corner_{0};
  glm::ivec2 size_{0};
  std::vector<Stack> stacks_;
  bool is_over_walls_ = false;
  std::vector<std::string> unknown_layers_;
};

}  // namespace

Cells cells_of(const TiledMap& map, std::span<const std::string> walls,
               std::span<const glm::ivec2> entities, ImportWarnings& warnings) {
  return CellMaker(map, walls, warnings).make(entities);
}

}  // namespace zombs::editing::tiled
