#pragma once

// What a level's file may hold, as data. It derives from the declarations in
// levels/geometry/plan.hpp, so a new field there can be edited with no more work.

#include <optional>

#include "messages/codec/value.hpp"
#include "messages/values/values.hpp"

namespace zombs {

struct FieldSchema {
  enum class Type : std::uint8_t { flag, count, number, text, choice, point, list, record };

  std::string_view name;
  Type type{};
  bool is_required = false;
  Value usual;  ///< What leaving it out means: for a choice that may be nothing. A record's has its
                ///< required fields.
  std::span<const std::string_view> choices;
  std::vector<FieldSchema> parts;  ///< A record's fields, or the one schema of a list's items.

  const FieldSchema* find(std::string_view field) const;

  // Of a record's schema.

  /// A field of a record, or else what leaving it out means.
  const Value& get(const Value& record, std::string_view field) const;
  /// Sets a field of a record or, if it may be left out to the same effect, takes it out.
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

}  // namespace zombs
