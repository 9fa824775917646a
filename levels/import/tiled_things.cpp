#include "levels/import/tiled_things.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "levels/editing/thing_edits.hpp"
#include "levels/import/tiled_shapes.hpp"
#include "levels/import/tiled_values.hpp"
#include "messages/codec/toml.hpp"
#include "messages/codec/value_writer.hpp"

namespace zombs::tiled {
namespace {

bool fits(const FieldForm& form, const Value& value) {
  using Shape = Value::Shape;
  switch (form.type) {
    case FieldForm::Type::flag: return value.shape == Shape::boolean;
    case FieldForm::Type::count: return value.shape == Shape::integer;
    case FieldForm::Type::number: return value.is_number() && std::isfinite(value.real);
    case FieldForm::Type::text: return value.shape == Shape::text;
    case FieldForm::Type::choice: return std::ranges::count(form.choices, value.text) != 0;
    case FieldForm::Type::point: return point_in(value).has_value();
    case FieldForm::Type::list:
    case FieldForm::Type::record: break;
  }
  const bool is_list = form.type == FieldForm::Type::list;
  return value.shape == (is_list ? Shape::list : Shape::table) &&
         std::ranges::all_of(value.items, [&](const Value& item) {
           const FieldForm* part = is_list ? &form.parts.front() : form.find(item.key);
           return part != nullptr && fits(*part, item);
         });
}

/// A property's text is the field's own or, for a field that is not text, its spelling in TOML.
std::optional<Value> field_value(const FieldForm& form, const std::string& text) {
  Value value = Value::of_text(text);
  if (form.type != FieldForm::Type::text && form.type != FieldForm::Type::choice) {
    try {
      // The copy has no places, which a draft would take for places in the level's own file.
      value = to_value(parse_toml("value = " + text, "a property").at("value"));
    } catch (const BadInput&) {
      return std::nullopt;
    }
  }
  return fits(form, value) ? std::optional(std::move(value)) : std::nullopt;
}

/// Sets the fields of `record` that have the names of properties. `owner` is what remarks call it.
void apply(const TiledProperties& properties, const FieldForm& form, Value& record,
           const std::string& owner, Place place, Remarks& remarks) {
  for (const auto& [name, text] : properties) {
    const FieldForm* field = form.find(name);
    const bool is_drawn =
        name == "position" || name == "cell" || name == "layers" || kind_of_list(name);
    if (field == nullptr || is_drawn || !text) {
      remarks.add(place, fmt::format("{} has no use for '{}'", owner, name));
    } else if (std::optional<Value> value = field_value(*field, *text)) {
      form.set(record, name, std::move(*value));
    } else {
      remarks.add(place, fmt::format("{} cannot have '{}' as its {}, so that is left out", owner,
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
  explicit Catalogue(const Rules& rules) {
    for (const Thing& thing : palette_of(rules)) {
      things_.emplace(without_spacing(thing.caption()), thing);
    }
    things_.emplace("zombie", things_.at("walker"));
  }

  /// The thing that an object's class, its name or else its tile's class spells, or null.
  const Thing* thing_for(const TiledObject& object, Remarks& remarks) const {
    const Thing* of_class = find(object.labels.type);
    const Thing* of_name = find(object.labels.name);
    if (of_class != nullptr && of_name != nullptr && of_class->caption() != of_name->caption()) {
      remarks.add(object.place, fmt::format("the object '{}' has the class '{}', which decides",
                                            object.labels.name, object.labels.type));
    }
    if (of_class != nullptr) return of_class;
    return of_name == nullptr && object.tile ? find(object.tile->labels.type) : of_name;
  }

private:
  const Thing* find(const std::string& label) const {
    const auto found = things_.find(without_spacing(label));
    return found != things_.end() ? &found->second : nullptr;
  }

  std::map<std::string, Thing> things_;
};

Thing shaped_by(const TiledObject& object, Thing thing, Remarks& remarks) {
  TiledProperties properties = object.labels.properties;
  if (object.tile) {
    const TiledProperties& inherited = object.tile->labels.properties;
    properties.insert(inherited.begin(), inherited.end());
  }
  apply(properties, thing.form(), thing.fields, "the " + thing.caption(), object.place, remarks);
  turn(thing, -static_cast<float>(std::remainder(object.degrees, 360)));
  return thing;
}

/// One whose `up` is another stands on the ceiling, or on a wall of its cell.
Foothold foothold_of(const Draft& draft, Vec3 position, Axis up) {
  Cell cell = draft.cell_at(position);
  if (up == opposite(level_up)) cell.y = draft.size().y - 1;
  return {up == level_up ? position : draft.floor_of(cell, up), up};
}

}  // namespace

std::vector<MapThing> take_things(TiledMap& map, const Rules& rules, Remarks& remarks) {
  const Catalogue catalogue(rules);
  std::vector<MapThing> things;
  for (TiledLayer& layer : map.layers) {
    std::vector<TiledObject> others;
    for (TiledObject& object : layer.objects) {
      const Thing* thing = catalogue.thing_for(object, remarks);
      if (thing == nullptr) {
        others.push_back(std::move(object));
      } else if (things.size() < max_things) {
        things.push_back(
            {shaped_by(object, *thing, remarks), middle_of(object, layer, map), object.place});
      } else {
        throw BadInput(map.file, object.place,
                       fmt::format("there are more than the limit of {} things", max_things));
      }
    }
    layer.objects = std::move(others);
  }
  return things;
}

void place_things(Draft& draft, std::vector<MapThing> things, glm::ivec2 corner, const Rules& rules,
                  Remarks& remarks) {
  // An objective is about what it is put on, so that must be there first.
  std::stable_partition(things.begin(), things.end(), [](const MapThing& each) {
    return each.thing.kind != ThingKind::objectives;
  });
  std::vector<std::pair<ThingRef, Place>> placed;
  for (auto& [thing, middle, where] : things) {
    const glm::dvec2 tiles = middle - glm::dvec2(corner);
    if (glm::length(tiles) > 2 * Grid::max_side_cells) {
      remarks.add(where,
                  fmt::format("the {} is far outside the map, and is left out", thing.caption()));
      continue;
    }
    const Foothold foothold =
        foothold_of(draft, Vec3(tiles.x, 0, tiles.y) * draft.cell_metres(), thing.up());
    placed.emplace_back(place(draft, std::move(thing), foothold, rules), where);
  }
  // Only now have the doors cut their doorways.
  for (const auto& [ref, where] : placed) {
    const Thing& thing = draft[ref];
    const Cell cell = draft.cell_at(*thing.position(), thing.up());
    if (!draft.is_solid(cell)) continue;
    remarks.add(where, fmt::format("the {} in the cell {}, {} is {}", thing.caption(), cell.x,
                                   cell.z, draft.contains(cell) ? "in a wall" : "outside the map"));
  }
}

void apply_settings(Draft& draft, const TiledProperties& properties, Remarks& remarks) {
  Value settings = draft.settings();
  apply(properties, level_form(), settings, "the level", {}, remarks);
  draft.set_settings(std::move(settings));
}

}  // namespace zombs::tiled
