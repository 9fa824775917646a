#include "tools/scenario/value_pattern.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "messages/address_pattern.hpp"

namespace zombs {
namespace {

constexpr auto range_keys = split_names<2>("min, max");

bool is_range(const Value& value) {
  return value.find("min") != nullptr || value.find("max") != nullptr;
}

/// Whether `holds` for two numbers, or for each pair of numbers in two lists.
template <class Relation>
bool all_pairs(const Value& bound, const Value& actual, Relation holds) {
  if (bound.is_number()) return actual.is_number() && holds(bound.as_real(), actual.as_real());
  return std::equal(
      bound.items.begin(), bound.items.end(), actual.items.begin(), actual.items.end(),
      [&](const Value& one, const Value& other) { return all_pairs(one, other, holds); });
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

Value example_of(const Value& wanted, std::string_view end) {
  if (is_range(wanted)) {
    wanted.as_table(range_keys, 0);
    const Value& first = wanted.items.front();
    const Value& bound = wanted.find(end) != nullptr ? wanted.at(end) : first;
    if (!bound.is_number()) {
      for (const Value& coordinate : bound.as_list()) coordinate.as_real();
    }
    if (wanted.items.size() == 2 &&
        !all_pairs(wanted.at("min"), wanted.at("max"), std::less_equal())) {
      wanted.reject("min is more than max");
    }
    Value example = bound;
    example.key = wanted.key;
    return example;
  }
  Value example = wanted;
  for (Value& item : example.items) item = example_of(item, end);
  if (const auto pattern = AddressPattern::parse(wanted.text)) example.text = pattern->example();
  return example;
}

float read_tolerance(const Value& table, float otherwise) {
  const Value* tolerance = table.find("tolerance");
  if (tolerance == nullptr) return otherwise;
  if (tolerance->as_real() < 0) tolerance->reject("cannot be negative");
  return tolerance->as_real();
}

}  // namespace zombs
