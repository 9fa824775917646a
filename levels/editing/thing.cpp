#include "levels/editing/thing.hpp"

#include <algorithm>

namespace zombs {
namespace {

template <class Enum>
std::optional<Enum> enum_named(std::string_view name) {
  const auto names = names_of(Enum{});
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

void move_places(Value& value, const std::function<Vec3(Vec3)>& map) {
  const auto move = [&](Value& place) {
    const std::optional<Vec3> point = point_in(place);
    if (point && map(*point) != *point) place.items = point_value(map(*point)).items;
  };
  for (Value& item : value.items) {
    if (item.key == "position" || value.key == "opens") {
      move(item);
    } else {
      move_places(item, map);
    }
  }
}

}  // namespace

std::optional<ThingKind> kind_of_list(std::string_view key) {
  return enum_named<ThingKind>(key);
}

Thing Thing::of(ThingKind kind) {
  Thing thing{kind};
  thing.fields = thing.form().usual;
  return thing;
}

const FieldForm& Thing::form() const {
  return level_form().find(name_of(kind))->parts.front();
}

std::optional<Vec3> Thing::position() const {
  const Value* given = fields.find("position");
  return given != nullptr ? point_in(*given) : std::nullopt;
}

std::optional<Vec3> Thing::forward() const {
  const std::optional<Vec3> given = point_in((*this)["forward"]);
  return given ? std::optional(level_direction(*given, up())) : std::nullopt;
}

Axis Thing::up() const {
  return enum_named<Axis>((*this)["up"].text).value_or(level_up);
}

std::string Thing::caption() const {
  const auto words = [&](std::string_view field) {
    std::string text = (*this)[field].text;
    std::ranges::replace(text, '_', ' ');
    return text;
  };
  switch (kind) {
    case ThingKind::starts: return "start";
    case ThingKind::gates: return "gate";
    case ThingKind::stairs: return "stairs";
    case ThingKind::objectives: return "objective";
    case ThingKind::pickups: return words("item");
    case ThingKind::survivors: return words("person");
    case ThingKind::lamps: return words("kind") + " lamp";
    case ThingKind::signs: return words("kind") + " sign";
    case ThingKind::zombies:
    case ThingKind::furniture:
    case ThingKind::stains: return words("kind");
    case ThingKind::doors: break;
  }
  const std::string lock = words("lock");
  if (!lock.empty()) return lock.substr(0, lock.find(' ')) + " door";
  return (*this)["sealed"].integer != 0 ? "sealed door" : "door";
}

void Thing::move_all(const std::function<Vec3(Vec3)>& map) {
  move_places(fields, map);
}

}  // namespace zombs
