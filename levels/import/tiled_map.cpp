#include "levels/import/tiled_map.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "levels/geometry/grid.hpp"
#include "levels/import/tiled_parsing.hpp"
#include "levels/import/tiled_values.hpp"
#include "messages/codec/json.hpp"
#include "messages/system/files.hpp"

namespace zombs::editing {
namespace tiled {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t farthest_chunk = 1 << 24;
constexpr std::int64_t largest_tile_pixels = 1 << 16;

glm::ivec2 integers_in(const Value& table, std::string_view x, std::string_view y,
                       std::int64_t least, std::int64_t most) {
  return {integer_of(table.at(x), least, most), integer_of(table.at(y), least, most)};
}

glm::dvec2 anchor_of(const Value& tileset) {
  constexpr std::array<std::string_view, 10> names{
      "topleft", "top",        "topright", "left",        "center",
      "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};
  const Value* alignment = tileset.find("objectalignment");
  if (alignment == nullptr || alignment->text == names.back()) return TiledTile().anchor;
  const auto [row, column] = std::div(static_cast<int>(alignment->as_one_of(names)), 3);
  return glm::dvec2(column, row) / 2.0;
}

/// Before Tiled 1.2, JSON had tables of tiles by their ids, and their properties in another.
std::uint32_t id_of(const Value& tile, const Value& among) {
  if (among.shape != Value::Shape::table) return integer_of(tile.at("id"), 0, last_tile_id);
  return integer_of(Value::of_text(tile.key, *tile.source), 0, last_tile_id);
}

Shared<TiledTileset> read_tileset(const Value& tileset) {
  TiledTile plain{.labels = {.collides = labels_of(tileset).collides},
                  .size = pair_in(tileset, "tilewidth", "tileheight"),
                  .anchor = anchor_of(tileset)};
  if (const Value* offset = tileset.find("tileoffset")) plain.offset = pair_in(*offset, "x", "y");

  std::map<std::uint32_t, TiledTile> listed;
  const auto for_each_in = [&](std::string_view key, const auto& read) {
    const Value* entries = tileset.find(key);
    if (entries == nullptr) return;
    for (const Value& entry : entries->items) {
      read(entry, listed.try_emplace(id_of(entry, *entries), plain).first->second);
    }
  };
  for_each_in("tiles", [](const Value& entry, TiledTile& tile) {
    tile.labels = labels_of(entry, tile.labels);
    tile.size =
        pair_in(entry, "width", "height", pair_in(entry, "imagewidth", "imageheight", tile.size));
    const Value* shapes = entry.find("objectgroup");
    tile.has_collision_shapes = shapes != nullptr && !list_in(*shapes, "objects").empty();
  });
  for_each_in("tileproperties",
              [](const Value& entry, TiledTile& tile) { add_properties(tile.labels, &entry); });

  TiledTileset read{std::make_shared<const TiledTile>(std::move(plain))};
  for (auto& [id, tile] : listed) read.tiles[id] = std::make_shared<TiledTile>(std::move(tile));
  return std::make_shared<const TiledTileset>(std::move(read));
}

/// `object` is that of its template, which gives all that `entry` does not.
TiledObject read_object(const Value& entry, const TiledTilesets& tilesets, TiledObject object) {
  using Shape = TiledObject::Shape;
  object.place = entry.place;
  object.id = static_cast<std::int64_t>(number_in(entry, "id"));
  object.labels = labels_of(entry, std::move(object.labels));
  object.position = pair_in(entry, "x", "y");
  object.degrees = number_in(entry, "rotation", object.degrees);
  if (const Value* flagged = entry.find("gid")) {
    const std::uint32_t id = integer_of(*flagged, 0, 0xffffffff) & last_tile_id;
    if (id != 0) object.tile = tilesets.tile(id);
  }
  // Old maps give a tile object no size.
  const glm::dvec2 size = pair_in(entry, "width", "height");
  for (const int side : {0, 1}) {
    if (size[side] != 0) object.size[side] = size[side];
    if (object.size[side] == 0 && object.tile) object.size[side] = object.tile->size[side];
  }
  if (flag_in(entry, "ellipse")) object.shape = Shape::ellipse;
  if (entry.find("text") != nullptr) object.shape = Shape::text;
  for (const std::string_view key : {"polygon", "polyline"}) {
    if (list_in(entry, key).empty()) continue;
    object.shape = key == "polygon" ? Shape::polygon : Shape::polyline;
    object.points.clear();
    for (const Value& point : list_in(entry, key)) {
      object.points.push_back(pair_in(point, "x", "y"));
    }
  }
  return object;
}

/// The file that `name` means, from the folder of the file that it stands in.
fs::path file_named(const Value& name) {
  return fs::path(*name.source).parent_path() / name.as_text();
}

/// Pipes and devices do not count: reading one might never end.
bool is_a_file(const fs::path& file) {
  std::error_code unreadable;
  return is_regular_file(file, unreadable);
}

class MapLoader {
public:
  TiledMap load(const fs::path& file) && {
    map_.file = file.string();
    const Value root = parse(file, "map");
    if (const Value& orientation = root.at("orientation"); orientation.as_text() != "orthogonal") {
      orientation.reject(
          fmt::format("this map is {}, and only an orthogonal one can be read", orientation.text));
    }
    if (!flag_in(root, "infinite")) {
      map_.size = integers_in(root, "width", "height", 1, levels::Grid::max_side_cells);
    }
    map_.tile_size = integers_in(root, "tilewidth", "tileheight", 1, largest_tile_pixels);
    map_.properties = properties_of(root.find("properties"));
    for (const Value& tileset : list_in(root, "tilesets")) add_tileset(map_.tilesets, tileset);
    add_layers(root, {}, 0);
    return std::move(map_);
  }

private:
  struct Template {
    TiledObject object;
    std::size_t bytes = 0;
  };

  void count_bytes(std::size_t bytes) {
    if ((bytes_ += bytes) <= max_tiled_bytes) return;
    throw BadInput(map_.file, fmt::format("with its tilesets and templates, it is larger than the "
                                          "limit of {} MiB",
                                          max_tiled_bytes / system::mebibyte));
  }

  Value parse(const fs::path& file, std::string_view type) {
    const std::string text = system::read_text_file(file, max_tiled_file_bytes);
    count_bytes(text.size());
    const std::size_t first = text.find_first_not_of(" \t\n");
    const bool is_xml = first != std::string::npos && text[first] == '<';
    Value root = is_xml ? parse_tmx(text, file.string()) : parse_json(text, file.string());
    const std::string found = text_in(root, "type");
    if (root.shape != Value::Shape::table || (!found.empty() && found != type)) {
      throw BadInput(file.string(), fmt::format("is not a Tiled {}{}", type,
                                                found.empty() ? "" : ", but a " + found));
    }
    return root;
  }

  void add_tileset(TiledTilesets& tilesets, const Value& entry) {
    const Value* source = entry.find("source");
    tilesets.by_first_id[integer_of(entry.at("firstgid"), 1, last_tile_id)] =
        source != nullptr ? external_tileset(file_named(*source)) : read_tileset(entry);
  }

  Shared<TiledTileset> external_tileset(const fs::path& file) {
    Shared<TiledTileset>& tileset = tilesets_[file.lexically_normal()];
    if (tileset) return tileset;
    if (is_a_file(file)) return tileset = read_tileset(parse(file, "tileset"));
    // Maps are often passed on without their art, and their layers may say enough.
    map_.missing_tilesets.push_back(file.string());
    return tileset = read_tileset({});
  }

  TiledObject template_of(const Value& entry) {
    const Value* name = entry.find("template");
    if (name == nullptr) return {};
    const fs::path file = file_named(*name);
    if (const auto known = templates_.find(file); known != templates_.end()) {
      count_bytes(known->second.bytes);
      return known->second.object;
    }
    if (!is_a_file(file)) name->reject(fmt::format("there is no file '{}'", file.string()));
    const std::size_t before = bytes_;
    const Value root = parse(file, "template");
    Template& made = templates_[file];
    made.bytes = bytes_ - before;
    TiledTilesets own;
    if (const Value* tileset = root.find("tileset")) add_tileset(own, *tileset);
    return made.object = read_object(root.at("object"), own, {});
  }

  /// `holder` is the layer itself, or one of its chunks.
  TiledChunk read_chunk(const Value& layer, const Value& holder) {
    const bool has_own_size = holder.find("width") != nullptr || !map_.size;
    const glm::ivec2 size =
        has_own_size ? integers_in(holder, "width", "height", 0, max_tiled_tiles) : *map_.size;
    const std::size_t count = static_cast<std::size_t>(size.x) * size.y;
    if ((tiles_ += count) > max_tiled_tiles) {
      holder.reject(
          fmt::format("the layers have more than the limit of {} tiles in all", max_tiled_tiles));
    }
    const glm::ivec2 corner = &holder == &layer
                                  ? glm::ivec2(0)
                                  : integers_in(holder, "x", "y", -farthest_chunk, farthest_chunk);
    return {corner, size.x, decode_tiles(layer, holder.at("data"), count)};
  }

  void read_content(TiledLayer& layer, const Value& entry) {
    if (layer.kind == TiledLayer::Kind::tiles) {
      for (const Value& chunk : list_in(entry, "chunks")) {
        layer.chunks.push_back(read_chunk(entry, chunk));
      }
      if (entry.find("data") != nullptr) {
        layer.chunks.push_back(read_chunk(entry, entry));
      } else if (map_.size && layer.chunks.empty()) {
        entry.reject(fmt::format("the layer '{}' has no data", layer.path));
      }
    }
    for (const Value& object : list_in(entry, "objects")) {
      if (++objects_ > max_tiled_objects) {
        object.reject(
            fmt::format("there are more than the limit of {} objects", max_tiled_objects));
      }
      layer.objects.push_back(read_object(object, map_.tilesets, template_of(object)));
    }
  }

  /// `within` has what the layers of `group` take from it.
  void add_layers(const Value& group, const TiledLayer& within, int depth) {
    constexpr std::array<std::string_view, 4> kinds{"tilelayer", "objectgroup", "imagelayer",
                                                    "group"};
    if (depth > max_tiled_group_depth) {
      group.reject(fmt::format("groups are nested more than {} deep", max_tiled_group_depth));
    }
    for (const Value& entry :
         depth == 0 ? group.at("layers").as_list() : list_in(group, "layers")) {
      TiledLayer layer = within;
      layer.kind = static_cast<TiledLayer::Kind>(entry.at("type").as_one_of(kinds));
      layer.place = entry.place;
      layer.labels = labels_of(entry);
      layer.labels.type = text_in(entry, "class");  // A layer's `type` is its kind.
      layer.path += layer.labels.name;
      // Before there were offsets in pixels, a layer had a position in tiles.
      layer.offset +=
          pair_in(entry, "offsetx", "offsety") + pair_in(entry, "x", "y") * map_.tile_size;
      layer.is_hidden |= !flag_in(entry, "visible", true);
      read_content(layer, entry);
      const TiledLayer& added = map_.layers.emplace_back(std::move(layer));
      if (added.kind != TiledLayer::Kind::group) continue;
      add_layers(entry,
                 {.group = map_.layers.size() - 1,
                  .path = added.path + '/',
                  .offset = added.offset,
                  .is_hidden = added.is_hidden},
                 depth + 1);
    }
  }

  TiledMap map_;
  std::map<fs::path, Shared<TiledTileset>> tilesets_;
  std::map<fs::path, Template> templates_;
  std::size_t bytes_ = 0;
  std::size_t tiles_ = 0;
  std::size_t objects_ = 0;
};

}  // namespace
}  // namespace tiled

const Shared<TiledTile>& TiledTilesets::tile(std::uint32_t id) const {
  static const auto unknown = std::make_shared<const TiledTile>();
  const auto later = by_first_id.upper_bound(id);
  if (later == by_first_id.begin()) return unknown;
  const auto& [first_id, tileset] = *std::prev(later);
  const auto listed = tileset->tiles.find(id - first_id);
  return listed != tileset->tiles.end() ? listed->second : tileset->plain;
}

TiledMap load_tiled_map(const std::filesystem::path& file) {
  return tiled::MapLoader().load(file);
}

}  // namespace zombs::editing
