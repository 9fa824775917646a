#pragma once

// What a level's file may hold, as data. It derives from the declarations in
// levels/geometry/plan.hpp, so a new field there can be edited with no more work.

#include <optional>

#include "messages/codec/kind_names.hpp"
#include "messages/codec/value.hpp"
#include "messages/values/values.hpp"

namespace zombs::editing {

struct FieldSchema {
  enum class Type : std::uint8_t { flag, count, number, text, choice, kind, point, list, record };

  std::string_view name;
  Type type{};
  bool is_required = false;
  /// The default. For a choice it may be nothing, and for a record it has the required fields.
  /// The schema holds for any rules, so a kind is left blank, which stands for its family's first.
  Value usual;
  std::span<const std::string_view> choices;
  Family family{};                 ///< Of a kind, whose choices are in the rules.
  std::vector<FieldSchema> parts;  ///< A record's fields, or the one schema of a list's items.

  const FieldSchema* find(std::string_view field) const;
  /// A value of this schema, with each kind that is blank named.
  Value with_kinds_named(Value value, const KindNames& names) const;

  // These two are for the schema of a record.

  /// A field of a record, or its default if it is absent.
  const Value& get(const Value& record, std::string_view field) const;
  /// Sets a field of a record. An optional field that gets its default is removed instead.
  void set(Value& record, std::string_view field, Value value) const;
};

const FieldSchema& level_schema();

/// Nothing, if the value is not three finite numbers.
std::optional<Vec3> point_in(const Value& value);
/// To the millimetre, which keeps the file readable.
Value point_value(Vec3 point);
Value rounded_value(float number);
Value flag_value(bool flag);
Value name_value(std::string_view name);

}  // namespace zombs::editing
