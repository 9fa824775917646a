#include "levels/drafts/tiled_map.hpp"

#include <cctype>
#include <map>

#include <fmt/core.h>

#include "levels/drafts/thing_edits.hpp"

namespace zombs {
namespace {

/// "Red_Key" is "red key".
std::string plain_words(std::string text) {
  for (char& letter : text) {
    letter =
        letter == '_' ? ' ' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return text;
}

/// Tiled 1.9 says `class` where the versions before and after it say `type`. A layer's `type` is
/// something else.
std::vector<std::string> labels_of(const Value& item, bool is_layer = false) {
  std::vector<std::string> labels;
  for (const std::string_view key : {"class", "type", "name"}) {
    const Value* label = item.find(key);
    if (label == nullptr || label->as_text().empty() || (is_layer && key == "type")) continue;
    labels.push_back(plain_words(label->text));
  }
  return labels;
}

std::optional<Fill> fill_labelled(const std::vector<std::string>& labels) {
  for (const std::string& label : labels) {
    const auto has = [&](std::string_view word) { return label.find(word) != std::string::npos; };
    if (has("wall") || has("colli") || has("solid")) return Fill::solid;
    if (has("floor") || has("ground")) return Fill::ward;
    const auto names = names_of(Fill{});
    const auto name = std::ranges::find(names, label);
    if (name != names.end()) return static_cast<Fill>(name - names.begin());
  }
  return std::nullopt;
}

std::span<const Value> list_in(const Value& table, std::string_view key) {
  const Value* list = table.find(key);
  return list != nullptr ? list->as_list() : std::span<const Value>();
}

float figure_in(const Value& table, std::string_view key) {
  const Value* figure = table.find(key);
  return figure != nullptr ? figure->as_real() : 0;
}

class TiledImport {
public:
  TiledImport(const Value& map, const Rules& rules)
      : map_(map), rules_(rules), palette_(palette_of(rules)) {}

  LevelDocument document() &&;

private:
  struct Sheet {
    const Value* layer;
    Vec3 offset;  ///< In pixels, with that of the groups that it is in.
  };

  void read_tilesets();
  void gather(const Value& group, Vec3 offset);
  Grid read_tiles() const;
  void read_object(Draft& draft, const Value& object, Vec3 offset);
  const std::vector<std::string>& labels_of_tile(const Value& id) const;
  void remark(const Value& about, std::string_view text) {
    remarks_.push_back(located(*about.source, about.place, text));
  }

  const Value& map_;
  const Rules& rules_;
  std::vector<Thing> palette_;
  std::map<std::int64_t, std::vector<std::string>> tile_labels_;
  std::vector<Sheet> tile_layers_;
  std::vector<Sheet> object_layers_;
  std::vector<std::string> remarks_;
};

constexpr std::int64_t last_tile_id = 0x0fffffff;  // The bits above it say how a tile is flipped.

void TiledImport::read_tilesets() {
  for (const Value& tileset : list_in(map_, "tilesets")) {
    if (const Value* source = tileset.find("source")) {
      remark(tileset, fmt::format("the classes of the tiles in '{}' are not read; to use them, "
                                  "embed that tileset in the map",
                                  source->as_text()));
    }
    for (const Value& tile : list_in(tileset, "tiles")) {
      tile_labels_[tileset.at("firstgid").as_integer(1, last_tile_id) +
                   tile.at("id").as_integer(0, last_tile_id)] = labels_of(tile);
    }
  }
}

const std::vector<std::string>& TiledImport::labels_of_tile(const Value& id) const {
  static const std::vector<std::string> none;
  const auto labels = tile_labels_.find(id.as_integer(0, 0xffffffff) & last_tile_id);
  return labels != tile_labels_.end() ? labels->second : none;
}

void TiledImport::gather(const Value& group, Vec3 offset) {
  for (const Value& layer : group.at("layers").as_list()) {
    const Sheet sheet{&layer,
                      offset + Vec3(figure_in(layer, "offsetx"), 0, figure_in(layer, "offsety"))};
    const std::string& type = layer.at("type").as_text();
    if (type == "group") gather(layer, sheet.offset);
    if (type == "tilelayer") tile_layers_.push_back(sheet);
    if (type == "objectgroup") object_layers_.push_back(sheet);
  }
}

Grid TiledImport::read_tiles() const {
  const Cell size(map_.at("width").as_integer(1, Grid::max_side_cells), LevelDocument::usual_size.y,
                  map_.at("height").as_integer(1, Grid::max_side_cells));
  std::vector<std::optional<Fill>> fills(size.x * size.z);
  bool has_floors = false;
  for (const Sheet& sheet : tile_layers_) {
    const Value& data = sheet.layer->at("data");
    if (data.shape == Value::Shape::text) {
      data.reject("is in Base64; in the map's properties, set the tile layer format to CSV");
    }
    const std::optional<Fill> of_layer = fill_labelled(labels_of(*sheet.layer, true));
    for (std::size_t i = 0; i < fills.size(); ++i) {
      const Value& id = data.as_list(fills.size())[i];
      const std::optional<Fill> of_tile = fill_labelled(labels_of_tile(id));
      if (id.integer == 0) continue;
      // A tile that says nothing of itself is a floor, or a decoration on what lies under it.
      fills[i] = of_tile.value_or(of_layer.value_or(fills[i].value_or(Fill::ward)));
      has_floors |= fills[i] != Fill::solid;
    }
  }
  Grid grid(size, LevelDocument::usual_cell_metres);
  for_each_cell(Cell(0), size - 1, [&](Cell cell) {
    grid.set(cell, fills[cell.z * size.x + cell.x].value_or(has_floors ? Fill::solid : Fill::ward));
  });
  return grid;
}

void TiledImport::read_object(Draft& draft, const Value& object, Vec3 offset) {
  std::vector<std::string> labels = labels_of(object);
  const Value* tile = object.find("gid");
  if (tile != nullptr) std::ranges::copy(labels_of_tile(*tile), std::back_inserter(labels));
  std::ranges::replace(labels, std::string("zombie"), std::string("walker"));
  const auto known = std::ranges::find_first_of(palette_, labels, {}, &Thing::caption);
  if (known == palette_.end()) {
    return remark(object, fmt::format("the object '{}' is no kind of thing, and is left out",
                                      labels.empty() ? "" : labels.front()));
  }
  Thing thing = *known;
  for (const Value& property : list_in(object, "properties")) {
    const std::string& field = property.at("name").as_text();
    const Value& value = property.at("value");
    if (thing.can_have(field) && value.shape != Value::Shape::nothing && value.items.empty()) {
      thing.set(field, value);
    } else {
      remark(property, fmt::format("a {} has no use for '{}'", thing.caption(), field));
    }
  }
  // It turns clockwise about its top left corner or, if it is a tile, about its bottom left.
  const float degrees = figure_in(object, "rotation");
  const Vec3 half(figure_in(object, "width") / 2, 0,
                  figure_in(object, "height") / (tile != nullptr ? -2 : 2));
  const Vec3 pixel = offset + Vec3(object.at("x").as_real(), 0, object.at("y").as_real()) +
                     half * cosine(radians(degrees)) +
                     glm::cross(half, direction_of(level_up)) * sine(radians(degrees));
  const Vec3 tile_size(map_.at("tilewidth").as_integer(1, 1 << 16), 1,
                       map_.at("tileheight").as_integer(1, 1 << 16));
  const Vec3 position = pixel / tile_size * draft.cell_metres();
  if (!point_in(point_value(position))) object.reject("this object is far outside the map");
  turn(thing, -degrees);
  place(draft, std::move(thing), {position}, rules_);
}

LevelDocument TiledImport::document() && {
  const Value& orientation = map_.at("orientation");
  if (orientation.as_text() != "orthogonal") orientation.reject("must be orthogonal");
  if (const Value* infinite = map_.find("infinite");
      infinite != nullptr && infinite->integer != 0) {
    infinite->reject("in the map's properties, turn Infinite off");
  }
  read_tilesets();
  gather(map_, Vec3(0));
  LevelDocument cells = LevelDocument::of(read_tiles());
  Draft draft = cells.draft();
  for (const Sheet& sheet : object_layers_) {
    for (const Value& object : list_in(*sheet.layer, "objects")) {
      read_object(draft, object, sheet.offset);
    }
  }
  LevelDocument document(Edition{cells.edition().manuscript, draft}.text(), *map_.source);
  document.remarks = std::move(remarks_);
  return document;
}

}  // namespace

LevelDocument import_tiled(const Value& map, const Rules& rules) {
  return TiledImport(map, rules).document();
}

}  // namespace zombs
