#pragma once

// A map of the Tiled editor, the same whether it was saved as TMX or as JSON: its tiles decoded,
// its tilesets loaded and its templates applied. Lengths are in pixels, with y downwards.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "messages/codec/fields.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::editing {

inline constexpr std::size_t max_tiled_file_bytes = std::size_t{32} << 20U;
/// The limit for a map with its tilesets and templates. A template counts once for each use.
inline constexpr std::size_t max_tiled_bytes = std::size_t{64} << 20U;
/// The limit for all layers together, empty ones included. It also bounds what compressed data
/// inflates to.
inline constexpr std::size_t max_tiled_tiles = std::size_t{16} << 20U;
inline constexpr std::size_t max_tiled_objects = 100'000;
/// JSON's own limit of nesting leaves room for no more.
inline constexpr int max_tiled_group_depth = 12;

/// Custom properties by name, as text. One that is made of members has none.
using TiledProperties = std::map<std::string, std::optional<std::string>>;

/// What its author says about a tile, an object or a layer.
struct TiledLabels {
  std::string type;  ///< Tiled shows it as the class.
  std::string name;
  std::optional<bool> collides;
  TiledProperties properties;  ///< All but `collides`.
};

struct TiledTile {
  TiledLabels labels;
  bool has_collision_shapes = false;
  glm::dvec2 size{0};
  glm::dvec2 offset{0};  ///< Of its image, at that size.
  /// The point of an object with this tile that its position names, from 0 to 1.
  glm::dvec2 anchor{0, 1};
};

struct TiledTileset {
  Shared<TiledTile> plain;  ///< Stands for each tile that is not listed.
  std::map<std::uint32_t, Shared<TiledTile>> tiles;
};

struct TiledTilesets {
  std::map<std::uint32_t, Shared<TiledTileset>> by_first_id;

  /// Never null: a tile of no known tileset has no labels.
  const Shared<TiledTile>& tile(std::uint32_t id) const;
};

struct TiledObject {
  enum class Shape : std::uint8_t { rectangle, ellipse, polygon, polyline, text };

  SourceLocation place;
  std::int64_t id = 0;
  TiledLabels labels;
  Shared<TiledTile> tile;  ///< Null unless it is a tile object.
  Shape shape = Shape::rectangle;
  glm::dvec2 position{0};
  glm::dvec2 size{0};
  std::vector<glm::dvec2> points;  ///< Of a polygon or a polyline, from `position`.
  double degrees = 0;              ///< Clockwise, about `position`.
};

/// A rectangle of a tile layer. That of a finite map has just one.
struct TiledChunk {
  glm::ivec2 corner{0};  ///< In tiles.
  int width = 0;
  std::vector<std::uint32_t> tiles;  ///< Row by row, without their flip flags. 0 is no tile.
};

struct TiledLayer {
  enum class Kind : std::uint8_t { tiles, objects, image, group };

  Kind kind{};
  SourceLocation place;
  TiledLabels labels;
  std::optional<std::size_t> group;  ///< The index of the one that it is in.
  // These three include the effect of the groups that it is in.
  std::string path;  ///< Such as "House/Walls".
  glm::dvec2 offset{0};
  bool is_hidden = false;

  std::vector<TiledChunk> chunks;
  std::vector<TiledObject> objects;
};

struct TiledMap {
  std::string file;
  std::optional<glm::ivec2> size;  ///< In tiles. An infinite map has none.
  glm::dvec2 tile_size{1};
  TiledProperties properties;
  TiledTilesets tilesets;
  std::vector<std::string> missing_tilesets;  ///< Files that it names, and that are not there.
  std::vector<TiledLayer> layers;  ///< The lowest first, and a group before what is in it.
};

/// Each file's content tells whether it is XML or JSON. Throws BadInput.
TiledMap load_tiled_map(const std::filesystem::path& file);

}  // namespace zombs::editing
