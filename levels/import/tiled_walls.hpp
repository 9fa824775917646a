#pragma once

// What the names, classes and properties in a Tiled map say about its cells.

#include <span>

#include "levels/geometry/grid.hpp"
#include "levels/import/import_warnings.hpp"
#include "levels/import/tiled_map.hpp"

namespace zombs::editing::tiled {

/// Given as the layer of walls, this name says that a map has none.
inline constexpr std::string_view no_walls_layer = "none";

/// Nothing in a Tiled map says which of its tiles are walls.
class UnknownWalls : public BadInput {
public:
  explicit UnknownWalls(const TiledMap& map);

  std::vector<std::string> layers;  ///< Those that could be named.
};

struct Meaning {
  /// A layer's meaning gives way to a tile's, unless it is `binding`.
  enum class Weight : std::uint8_t { unknown, known, binding };

  Weight weight = Weight::unknown;
  std::optional<levels::Fill>
      fill;  ///< Without one, it is not a wall and keeps the style below it.

  bool is_known() const { return weight != Weight::unknown; }
  bool is_wall() const { return fill == levels::Fill::solid; }
};

/// Collision shapes also serve for navigation and shadows, so they count only where no layer does.
Meaning meaning_of(const TiledTile& tile, bool shapes_are_walls);

/// One for each of the map's layers. If `walls` names any, no other layer's name makes it walls.
/// Throws BadInput if it names one that is not there.
std::vector<Meaning> meanings_of_layers(const TiledMap& map, std::span<const std::string> walls,
                                        ImportWarnings& warnings);

/// What a tile means where it is put.
Meaning meaning_in_layer(Meaning of_tile, Meaning of_layer);

/// Whether an object that is not an entity is a wall.
bool is_wall(const TiledObject& object, Meaning of_layer);

/// Such as "'Ground', 'Trees'".
std::string quoted_list(std::span<const std::string> names);

}  // namespace zombs::editing::tiled
