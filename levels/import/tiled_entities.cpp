#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "levels/editing/edits.hpp"
#include "levels/import/tiled_conversion.hpp"
#include "levels/import/tiled_values.hpp"
#include "messages/codec/toml.hpp"
#include "messages/codec/value_writer.hpp"

namespace zombs::editing::tiled {
namespace {

bool fits(const FieldSchema& schema, const Value& value, const KindNames& names) {
  using Shape = Value::Shape;
  switch (schema.type) {
    case FieldSchema::Type::flag: return value.shape == Shape::boolean;
    case FieldSchema::Type::count: return value.shape == Shape::integer;
    case FieldSchema::Type::number: return value.is_number() && std::isfinite(value.real);
    case FieldSchema::Type::text: return value.shape == Shape::text;
    case FieldSchema::Type::choice: return std::ranges::count(schema.choices, value.text) != 0;
    case FieldSchema::Type::kind:
      return std::ranges::count(names.in(schema.family), value.text) != 0;
    case FieldSchema::Type::point: return point_in(value).has_value();
    case FieldSchema::Type::list:
    case FieldSchema::Type::record: break;
  }
  const bool is_list = schema.type == FieldSchema::Type::list;
  return value.shape == (is_list ? Shape::list : Shape::table) &&
         std::ranges::all_of(value.items, [&](const Value& item) {
           const FieldSchema* part = is_list ? &schema.parts.front() : schema.find(item.key);
           return part != nullptr && fits(*part, item, names);
         });
}

/// A property's text is the field's own or, for a field that is not text, its spelling in TOML.
std::optional<Value> field_value(const FieldSchema& schema, const std::string& text,
                                 const KindNames& names) {
  Value value = Value::of_text(text);
  if (schema.type != FieldSchema::Type::text && schema.type != FieldSchema::Type::choice &&
      schema.type != FieldSchema::Type::kind) {
    try {
      // The copy has no places, which a draft would take for places in the level's own file.
      value = to_value(parse_toml("value = " + text, "a property").at("value"));
    } catch (const BadInput&) {
      return std::nullopt;
    }
  }
  return fits(schema, value, names) ? std::optional(std::move(value)) : std::nullopt;
}

/// Sets the fields of `record` that have the names of properties. `owner` is what warnings call it.
void apply(const TiledProperties& properties, const FieldSchema& schema, Value& record,
           const std::string& owner, SourceLocation place, const KindNames& names,
           ImportWarnings& warnings) {
  for (const auto& [name, text] : properties) {
    const FieldSchema* field = schema.find(name);
    const bool is_drawn =
        name == "position" || name == "cell" || name == "layers" || kind_of_list(name);
    if (field == nullptr || is_drawn || !text) {
      warnings.add(place, fmt::format("{} has no use for '{}'", owner, name));
    } else if (std::optional<Value> value = field_value(*field, *text, names)) {
      schema.set(record, name, std::move(*value));
    } else {
      warnings.add(place, fmt::format("{} cannot have '{}' as its {}, so that is left out", owner,
                                      *text, name));
    }
  }
}

/// "Red_Key", "red key", "red-key" and "RedKey" are one.
std::string without_spacing(const std::string& label) {
  std::string letters = plain_words(label);
  std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '-'; });
  return letters;
}

class Catalogue {
public:
  explicit Catalogue(const Rules& rules) : names_(rules.names) {
    for (const Entity& entity : palette_of(rules)) {
      // Maps often have objects of these classes, which mean something to another game.
      if (entity.kind == EntityKind::regions || entity.kind == EntityKind::triggers) continue;
      entities_.emplace(without_spacing(entity.caption(names_)), entity);
    }
    entities_.emplace("zombie", Entity::of(EntityKind::zombies));
  }

  /// The entity that an object's class, its name or else its tile's class spells, or null.
  const Entity* entity_for(const TiledObject& object, ImportWarnings& warnings) const {
    const Entity* of_class = find(object.labels.type);
    const Entity* of_name = find(object.labels.name);
    if (of_class != nullptr && of_name != nullptr &&
        of_class->caption(names_) != of_name->caption(names_)) {
      warnings.add(object.place, fmt::format("the object '{}' has the class '{}', which decides",
                                             object.labels.name, object.labels.type));
    }
    if (of_class != nullptr) return of_class;
    return of_name == nullptr && object.tile ? find(object.tile->labels.type) : of_name;
  }

private:
  const Entity* find(const std::string& label) const {
    const auto found = entities_.find(without_spacing(label));
    return found != entities_.end() ? &found->second : nullptr;
  }

  KindNames names_;
  std::map<std::string, Entity> entities_;
};

Entity shaped_by(const TiledObject& object, Entity entity, const KindNames& names,
                 ImportWarnings& warnings) {
  TiledProperties properties = object.labels.properties;
  if (object.tile) {
    const TiledProperties& inherited = object.tile->labels.properties;
    properties.insert(inherited.begin(), inherited.end());
  }
  apply(properties, entity.schema(), entity.fields, "the " + entity.caption(names), object.place,
        names, warnings);
  turn(entity, -static_cast<float>(std::remainder(object.degrees, 360)));
  return entity;
}

/// An entity with another `up` stands on the ceiling, or on a wall of its cell.
Placement placement_of(const LevelDraft& draft, Vec3 position, Axis up) {
  Cell cell = draft.cell_at(position);
  if (up == levels::opposite(levels::level_up)) cell.y = draft.size().y - 1;
  return {up == levels::level_up ? position : draft.floor_of(cell, up), up};
}

}  // namespace

std::vector<MapEntity> take_entities(TiledMap& map, const Rules& rules, ImportWarnings& warnings) {
  const Catalogue catalogue(rules);
  std::vector<MapEntity> entities;
  for (TiledLayer& layer : map.layers) {
    std::vector<TiledObject> others;
    for (TiledObject& object : layer.objects) {
      const Entity* entity = catalogue.entity_for(object, warnings);
      if (entity == nullptr) {
        others.push_back(std::move(object));
      } else if (entities.size() < max_entities) {
        entities.push_back({shaped_by(object, *entity, rules.names, warnings),
                            middle_of(object, layer, map), object.place});
      } else {
        throw BadInput(map.file, object.place,
                       fmt::format("there are more than the limit of {} things", max_entities));
      }
    }
    layer.objects = std::move(others);
  }
  return entities;
}

void place_entities(LevelDraft& draft, std::vector<MapEntity> entities, glm::ivec2 corner,
                    const Rules& rules, ImportWarnings& warnings) {
  // An objective targets the entity that it is put on, so the others are placed first.
  std::stable_partition(entities.begin(), entities.end(), [](const MapEntity& each) {
    return each.entity.kind != EntityKind::objectives;
  });
  std::vector<std::pair<EntityRef, SourceLocation>> placed;
  for (auto& [entity, middle, where] : entities) {
    const glm::dvec2 tiles = middle - glm::dvec2(corner);
    if (glm::length(tiles) > 2 * levels::Grid::max_side_cells) {
      warnings.add(where, fmt::format("the {} is far outside the map, and is left out",
                                      entity.caption(rules.names)));
      continue;
    }
    const Placement placement =
        placement_of(draft, Vec3(tiles.x, 0, tiles.y) * draft.cell_metres(), entity.up());
    placed.emplace_back(place(draft, std::move(entity), placement, rules), where);
  }
  // Only now have the doors cut their doorways.
  for (const auto& [ref, where] : placed) {
    const Entity& entity = draft[ref];
    const Cell cell = draft.cell_at(*entity.position(), entity.up());
    if (!draft.is_solid(cell)) continue;
    warnings.add(where,
                 fmt::format("the {} in the cell {}, {} is {}", entity.caption(rules.names), cell.x,
                             cell.z, draft.contains(cell) ? "in a wall" : "outside the map"));
  }
}

void apply_settings(LevelDraft& draft, const TiledProperties& properties, const KindNames& names,
                    ImportWarnings& warnings) {
  Value settings = draft.settings();
  apply(properties, level_schema(), settings, "the level", {}, names, warnings);
  draft.set_settings(std::move(settings));
}

}  // namespace zombs::editing::tiled
