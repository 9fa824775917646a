#include "levels/editing/field_form.hpp"

#include <algorithm>
#include <cmath>

#include "levels/editing/toml_spelling.hpp"
#include "levels/geometry/plan.hpp"
#include "messages/codec/value_writer.hpp"

namespace zombs {
namespace {

template <class T>
FieldForm form_like(const T& usual, std::string_view name = {}) {
  using Type = FieldForm::Type;
  FieldForm form{.name = name, .usual = to_value(usual)};
  if constexpr (std::is_same_v<T, bool>) {
    form.type = Type::flag;
  } else if constexpr (std::is_integral_v<T>) {
    form.type = Type::count;
  } else if constexpr (std::is_same_v<T, float>) {
    form.type = Type::number;
  } else if constexpr (std::is_same_v<T, std::string>) {
    form.type = Type::text;
  } else if constexpr (std::is_same_v<T, Vec3>) {
    form.type = Type::point;
  } else if constexpr (std::is_enum_v<T>) {
    form.type = Type::choice;
    form.choices = names_of(usual);
  } else if constexpr (is_a<T, std::optional>) {
    form.type = Type::choice;
    form.choices = names_of(typename T::value_type{});
  } else if constexpr (is_a<T, std::vector>) {
    form.type = Type::list;
    form.parts.push_back(form_like(typename T::value_type{}));
  } else {
    form.type = Type::record;
    usual.visit_fields([&](const auto&... members) {
      auto field = field_names<T>.begin();
      (form.parts.push_back(form_like(members, *field++)), ...);
    });
    for (std::size_t i = 0; i < form.parts.size(); ++i) {
      form.parts[i].is_required = required_flags<T>[i];
      if (!required_flags<T>[i]) form.usual.erase(field_names<T>[i]);
    }
  }
  return form;
}

}  // namespace

const FieldForm* FieldForm::find(std::string_view field) const {
  const auto part = std::ranges::find(parts, field, &FieldForm::name);
  return part != parts.end() ? &*part : nullptr;
}

const Value& FieldForm::get(const Value& record, std::string_view field) const {
  static const Value nothing;
  if (const Value* given = record.find(field)) return *given;
  const FieldForm* part = find(field);
  return part != nullptr ? part->usual : nothing;
}

void FieldForm::set(Value& record, std::string_view field, Value value) const {
  if (record.shape != Value::Shape::table) record = usual;
  const FieldForm& part = *find(field);
  if (!part.is_required && mean_the_same(value, part.usual)) return record.erase(field);
  record.set(field, std::move(value));
}

const FieldForm& level_form() {
  static const FieldForm form = form_like(LevelPlan{});
  return form;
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

}  // namespace zombs
