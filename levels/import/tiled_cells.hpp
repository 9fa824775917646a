#pragma once

#include <span>

#include "levels/geometry/grid.hpp"
#include "levels/import/remarks.hpp"
#include "levels/import/tiled_map.hpp"

namespace zombs::tiled {

struct Cells {
  Grid grid;
  glm::ivec2 corner{0};  ///< The map's tile that is the grid's first cell.
};

/// The objects that `map` still has become walls, or are remarked on. An infinite map is cut down
/// to its tiles, its walls and the cells of its `things`. Throws UnknownWalls, or other BadInput.
Cells cells_of(const TiledMap& map, std::span<const std::string> walls,
               std::span<const glm::ivec2> things, Remarks& remarks);

}  // namespace zombs::tiled
