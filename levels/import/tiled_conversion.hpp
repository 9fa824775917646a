#pragma once

// The steps that turn a Tiled map into a level. Positions are in tiles from the origin of the map.

#include <span>

#include "levels/editing/level_draft.hpp"
#include "levels/geometry/grid.hpp"
#include "levels/import/import_warnings.hpp"
#include "levels/import/tiled_map.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::editing::tiled {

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

struct Cells {
  levels::Grid grid;
  glm::ivec2 corner{0};  ///< The map's tile that is the grid's first cell.
};

/// The objects that `map` still has become walls, or get a warning. An infinite map is cut down to
/// its tiles, its walls and the cells of its `entities`. Throws UnknownWalls, or other BadInput.
Cells cells_of(const TiledMap& map, std::span<const std::string> walls,
               std::span<const glm::ivec2> entities, ImportWarnings& warnings);

/// Adding an entity to a draft takes time in proportion to those that it has.
inline constexpr std::size_t max_entities = 10'000;

struct MapEntity {
  Entity entity;
  glm::dvec2 middle{0};  ///< In tiles from the map's origin.
  SourceLocation place;
};

/// Takes the objects that are entities out of `map`. Throws BadInput if there are too many.
std::vector<MapEntity> take_entities(TiledMap& map, const Rules& rules, ImportWarnings& warnings);

/// `corner` is the map's tile that is the draft's first cell.
void place_entities(LevelDraft& draft, std::vector<MapEntity> entities, glm::ivec2 corner,
                    const Rules& rules, ImportWarnings& warnings);

/// Sets the level's name, mode and the like from the map's own properties.
void apply_settings(LevelDraft& draft, const TiledProperties& properties, const KindNames& names,
                    ImportWarnings& warnings);

}  // namespace zombs::editing::tiled
