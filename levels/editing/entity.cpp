#include "levels/editing/entity.hpp"

#include <algorithm>

namespace zombs::editing {
namespace {

template <class Enum>
std::optional<Enum> enum_named(std::string_view name) {
  const auto names = names_of(Enum{});
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace

bool is_a_place(std::string_view field) {
  return field == "position" || field == "look_at" || field == "point";
}

void move_places(Value& value, const std::function<Vec3(Vec3)>& map) {
  const auto move = [&](Value& place) {
    const std::optional<Vec3> point = point_in(place);
    if (!point) return;
    if (const Vec3 moved = map(*point); moved != *point) place.items = point_value(moved).items;
  };
  // A camera that follows a character is placed from his feet.
  const Value* follows = value.find("follows");
  const bool is_relative =
      follows != nullptr && follows->integer != 0 && value.find("target") != nullptr;
  for (Value& item : value.items) {
    if (is_relative && item.key == "position") continue;
    // The bounds of a range of places are places too.
    if (is_a_place(item.key) || value.key == "opens" || is_a_place(value.key)) move(item);
    move_places(item, map);
  }
}

std::optional<EntityKind> kind_of_list(std::string_view key) {
  return enum_named<EntityKind>(key);
}

Entity Entity::of(EntityKind kind) {
  Entity entity{kind};
  entity.fields = entity.schema().usual;
  return entity;
}

const FieldSchema& Entity::schema() const {
  return level_schema().find(name_of(kind))->parts.front();
}

std::optional<Vec3> Entity::position() const {
  const Value* given = kind != EntityKind::triggers ? fields.find("position") : nullptr;
  return given != nullptr ? point_in(*given) : std::nullopt;
}

std::optional<Vec3> Entity::forward() const {
  const std::optional<Vec3> given = point_in((*this)["forward"]);
  return given ? std::optional(levels::level_direction(*given, up())) : std::nullopt;
}

Axis Entity::up() const {
  return enum_named<Axis>((*this)["up"].text).value_or(levels::level_up);
}

std::string Entity::caption(const KindNames& names) const {
  const auto words = [&](std::string_view field) {
    std::string text = schema().find(field)->with_kinds_named((*this)[field], names).text;
    std::ranges::replace(text, '_', ' ');
    return text;
  };
  switch (kind) {
    case EntityKind::starts: return "start";
    case EntityKind::gates: return "gate";
    case EntityKind::stairs: return "stairs";
    case EntityKind::objectives: return "objective";
    case EntityKind::regions: return "region";
    case EntityKind::triggers: return "trigger";
    case EntityKind::pickups: return words("item");
    case EntityKind::survivors: return words("person");
    case EntityKind::lamps: return words("kind") + " lamp";
    case EntityKind::signs: return words("kind") + " sign";
    case EntityKind::breakables: return "breakable " + words("kind");
    case EntityKind::zombies:
    case EntityKind::furniture:
    case EntityKind::stains: return words("kind");
    case EntityKind::doors: break;
  }
  const std::string lock = words("lock");
  if (!lock.empty()) return lock.substr(0, lock.find(' ')) + " door";
  return (*this)["sealed"].integer != 0 ? "sealed door" : "door";
}

std::string Entity::title(const KindNames& names) const {
  const std::string& id = (*this)["id"].text;
  return id.empty() ? caption(names) : caption(names) + " @" + id;
}

void Entity::move_all(const std::function<Vec3(Vec3)>& map) {
  move_places(fields, map);
}

}  // namespace zombs::editing
