#include "messages/patterns/value_pattern.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/core.h>

#include "messages/values/address_pattern.hpp"

namespace zombs {
namespace {

constexpr auto range_keys = split_names<2>("min, max");

bool is_range(const Value& value) {
  return value.find("min") != nullptr || value.find("max") != nullptr;
}

/// Whether the relation `holds` for two numbers, or for each pair of numbers in two lists.
template <class Relation>
bool all_pairs(const Value& bound, const Value& actual, Relation holds) {
  if (bound.is_number()) {
    const bool is_whole = actual.shape == Value::Shape::integer;
    return actual.is_number() &&
           holds(bound.as_real(),
                 is_whole ? static_cast<float>(actual.integer) : static_cast<float>(actual.real));
  }
  return std::equal(
      bound.items.begin(), bound.items.end(), actual.items.begin(), actual.items.end(),
      [&](const Value& one, const Value& other) { return all_pairs(one, other, holds); });
}

void check_range(const Value& range, const Schema& schema, Constraints& constraints,
                 const std::string& path) {
  const std::vector<Value>& bounds = range.as_table(range_keys, 0);
  if (schema.type == Schema::Type::list) {
    const std::size_t length = schema.length > 0 ? schema.length : bounds[0].as_list().size();
    for (std::size_t i = 0; i < length; ++i) {
      Value part = range;
      for (const Value& bound : bounds) part.set(bound.key, bound.as_list(length)[i]);
      check_range(part, schema.parts[0], constraints, fmt::format("{}.{}", path, i));
    }
    return;
  }
  for (const Value& bound : bounds) bound.as_real();
  if (bounds.size() == 2 && range.at("min").as_real() > range.at("max").as_real()) {
    range.reject("min is more than max");
  }
  const auto holds = [range](const Value& actual) { return value_matches(range, actual, 0); };
  constraints.add(path, schema, {holds, bounds}, range);
}

}  // namespace

bool value_matches(const Value& wanted, const Value& actual, float tolerance) {
  if (is_range(wanted)) {
    const Value* least = wanted.find("min");
    const Value* most = wanted.find("max");
    return (least == nullptr || all_pairs(*least, actual, std::less_equal())) &&
           (most == nullptr || all_pairs(*most, actual, std::greater_equal()));
  }
  if (actual.shape == Value::Shape::real) {
    return wanted.is_number() && std::abs(wanted.as_real() - actual.real) <= tolerance;
  }
  if (wanted.shape != actual.shape) return false;
  switch (wanted.shape) {
    case Value::Shape::text: {
      if (!wanted.text.ends_with('*')) return wanted.text == actual.text;
      const std::optional<AddressPattern> pattern = AddressPattern::parse(wanted.text);
      return pattern ? pattern->matches(actual.text) : wanted.text == actual.text;
    }
    case Value::Shape::list:
      return std::equal(wanted.items.begin(), wanted.items.end(), actual.items.begin(),
                        actual.items.end(), [&](const Value& one, const Value& other) {
                          return value_matches(one, other, tolerance);
                        });
    case Value::Shape::table:
      return std::all_of(wanted.items.begin(), wanted.items.end(), [&](const Value& field) {
        const Value* other = actual.find(field.key);
        return other != nullptr && value_matches(field, *other, tolerance);
      });
    default: return wanted.integer == actual.integer;
  }
}

void check_pattern(const Value& wanted, const Schema& schema, float tolerance,
                   Constraints& constraints, const std::string& path) {
  if (schema.type == Schema::Type::unknown) return;
  if (schema.type == Schema::Type::record) {
    for (const Value& field : wanted.as_table(schema.names, 0)) {
      check_pattern(field, *schema.find(field.key), tolerance, constraints, path + "." + field.key);
    }
  } else if (is_range(wanted)) {
    check_range(wanted, schema, constraints, path);
  } else if (schema.type == Schema::Type::list) {
    const std::vector<Value>& items =
        schema.length > 0 ? wanted.as_list(schema.length) : wanted.as_list();
    for (std::size_t i = 0; i < items.size(); ++i) {
      check_pattern(items[i], schema.parts[0], tolerance, constraints,
                    fmt::format("{}.{}", path, i));
    }
  } else {
    if (wanted.shape == Value::Shape::real) wanted.as_real();
    const auto holds = [wanted, tolerance](const Value& actual) {
      return value_matches(wanted, actual, tolerance);
    };
    constraints.add(path, schema, {holds, {wanted}, tolerance}, wanted);
  }
}

float read_tolerance(const Value& table, float otherwise) {
  const Value* tolerance = table.find("tolerance");
  if (tolerance == nullptr) return otherwise;
  if (tolerance->as_real() < 0) tolerance->reject("cannot be negative");
  return tolerance->as_real();
}

}  // namespace zombs
