#include "levels/editing/field_schema.hpp"

#include <algorithm>
#include <cmath>

#include "levels/editing/toml_formatting.hpp"
#include "levels/geometry/plan.hpp"
#include "messages/codec/value_writer.hpp"

namespace zombs::editing {
namespace {

const KindNames& blank_names() {
  static const KindNames names(KindNames::ByFamily{{{""}, {""}, {""}, {""}, {""}}});
  return names;
}

template <class T>
FieldSchema schema_like(const T& usual, std::string_view name = {}) {
  using Type = FieldSchema::Type;
  FieldSchema schema{.name = name, .usual = to_value(usual, blank_names())};
  if constexpr (std::is_same_v<T, bool>) {
    schema.type = Type::flag;
  } else if constexpr (std::is_integral_v<T>) {
    schema.type = Type::count;
  } else if constexpr (std::is_same_v<T, float>) {
    schema.type = Type::number;
  } else if constexpr (std::is_same_v<T, std::string>) {
    schema.type = Type::text;
  } else if constexpr (std::is_same_v<T, Vec3>) {
    schema.type = Type::point;
  } else if constexpr (KindIndex<T>) {
    schema.type = Type::kind;
    schema.family = family_of(usual);
  } else if constexpr (std::is_enum_v<T>) {
    schema.type = Type::choice;
    schema.choices = names_of(usual);
  } else if constexpr (std::is_same_v<T, Value>) {
    schema.type = Type::record;
  } else if constexpr (is_a<T, std::optional>) {
    schema = schema_like(typename T::value_type{}, name);
    schema.usual = to_value(usual, blank_names());
  } else if constexpr (is_a<T, std::vector>) {
    schema.type = Type::list;
    schema.parts.push_back(schema_like(typename T::value_type{}));
  } else {
    schema.type = Type::record;
    usual.visit_fields([&](const auto&... members) {
      auto field = field_names<T>.begin();
      (schema.parts.push_back(schema_like(members, *field++)), ...);
    });
    for (std::size_t i = 0; i < schema.parts.size(); ++i) {
      schema.parts[i].is_required = required_flags<T>[i];
      if (!required_flags<T>[i]) schema.usual.erase(field_names<T>[i]);
    }
  }
  return schema;
}

}  // namespace

const FieldSchema* FieldSchema::find(std::string_view field) const {
  const auto part = std::ranges::find(parts, field, &FieldSchema::name);
  return part != parts.end() ? &*part : nullptr;
}

Value FieldSchema::with_kinds_named(Value value, const KindNames& names) const {
  if (type == Type::kind && value.shape == Value::Shape::text && value.text.empty())
    value.text = names.in(family).front();
  for (Value& item : value.items) {
    const FieldSchema* part = type == Type::list ? &parts.front() : find(item.key);
    if (part != nullptr) item = part->with_kinds_named(std::move(item), names);
  }
  return value;
}

const Value& FieldSchema::get(const Value& record, std::string_view field) const {
  static const Value nothing;
  if (const Value* given = record.find(field)) return *given;
  const FieldSchema* part = find(field);
  return part != nullptr ? part->usual : nothing;
}

void FieldSchema::set(Value& record, std::string_view field, Value value) const {
  if (record.shape != Value::Shape::table) record = usual;
  const FieldSchema& part = *find(field);
  if (!part.is_required && same_value(value, part.usual)) return record.erase(field);
  record.set(field, std::move(value));
}

const FieldSchema& level_schema() {
  static const FieldSchema schema = schema_like(levels::LevelPlan{});
  return schema;
}

std::optional<Vec3> point_in(const Value& value) {
  constexpr double farthest = 1e6;
  if (value.shape != Value::Shape::list || value.items.size() != 3) return std::nullopt;
  Vec3 point{};
  for (int i = 0; i < 3; ++i) {
    const Value& part = value.items[i];
    const double number = part.real + static_cast<double>(part.integer);
    if (!part.is_number() || !(std::abs(number) <= farthest)) return std::nullopt;
    point[i] = static_cast<float>(number);
  }
  return point;
}

Value point_value(Vec3 point) {
  return {.shape = Value::Shape::list,
          .items = {rounded_value(point.x), rounded_value(point.y), rounded_value(point.z)}};
}

Value rounded_value(float number) {
  return {.shape = Value::Shape::real, .real = std::round(number * 1000.0) / 1000};
}

Value flag_value(bool flag) {
  return {Value::Shape::boolean, flag ? 1 : 0};
}

Value name_value(std::string_view name) {
  return Value::of_text(std::string(name));
}

}  // namespace zombs::editing
