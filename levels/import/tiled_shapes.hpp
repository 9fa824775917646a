#pragma once

// Where a Tiled object lies, in tiles from the map's origin.

#include "levels/import/tiled_map.hpp"

namespace zombs::tiled {

struct Outline {
  std::vector<glm::dvec2> corners;  ///< At least one.
  bool is_closed = true;
};

glm::dvec2 middle_of(const TiledObject& object, const TiledLayer& layer, const TiledMap& map);

/// A rectangle or an ellipse that is thinner than a tile is widened to one, or a thin wall could
/// pass between the middles of two cells and be lost.
Outline outline_of(const TiledObject& object, const TiledLayer& layer, const TiledMap& map);

/// An upper bound of the steps that `cells_under` takes, and so of the cells that it gives.
double cost_of(const Outline& outline);

/// The cells whose middles a closed outline holds, or that an open one passes through. There is
/// always one, and some may recur.
std::vector<glm::ivec2> cells_under(const Outline& outline);

/// The cell of a point. One that is out of all range gives a cell that is far outside any level.
glm::ivec2 cell_of(glm::dvec2 point);

}  // namespace zombs::tiled
