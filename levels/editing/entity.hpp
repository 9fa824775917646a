#pragma once

#include <compare>
#include <functional>

#include "levels/editing/field_schema.hpp"
#include "levels/geometry/directions.hpp"

namespace zombs::editing {

/// The lists of a level's file, by their keys, in the order that a new file has them.
ZOMBS_ENUM(EntityKind, starts, doors, breakables, pickups, zombies, gates, furniture, stairs, lamps,
           signs, stains, regions, survivors, objectives, triggers)

inline constexpr std::size_t entity_kind_count = static_cast<std::size_t>(EntityKind::triggers) + 1;

/// Whether it stands in a gap in a wall, which placing it there cuts.
constexpr bool fills_a_gap(EntityKind kind) {
  return kind == EntityKind::doors || kind == EntityKind::breakables;
}

std::optional<EntityKind> kind_of_list(std::string_view key);

/// Whether a field of this name, if it has three numbers, is a place and not a direction or a size.
bool is_a_place(std::string_view field);
/// Maps every place inside a value.
void move_places(Value& value, const std::function<Vec3(Vec3)>& map);

struct EntityRef {
  EntityKind kind{};
  std::size_t index = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of a comparison for a pointer.
  auto operator<=>(const EntityRef&) const = default;
};

/// An entry of one of a level's lists, as the file has it: its fields may be wrong or unknown.
struct Entity {
  EntityKind kind{};
  Value fields;

  /// A new entity with only the required fields.
  static Entity of(EntityKind kind);

  const FieldSchema& schema() const;
  bool can_have(std::string_view field) const { return schema().find(field) != nullptr; }
  const Value& operator[](std::string_view field) const { return schema().get(fields, field); }
  void set(std::string_view field, Value value) { schema().set(fields, field, std::move(value)); }

  std::optional<Vec3> position() const;
  /// The direction along its surface. Kinds that have no direction give nothing.
  std::optional<Vec3> forward() const;
  Axis up() const;
  /// Such as "walker", "red key" or "door".
  std::string caption(const KindNames& names) const;

  /// The caption, with the id if it has one.
  std::string title(const KindNames& names) const;

  /// Maps every place that it names: its own, and those of an objective's effects or in a trigger.
  void move_all(const std::function<Vec3(Vec3)>& map);
};

}  // namespace zombs::editing
