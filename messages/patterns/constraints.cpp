#include "messages/patterns/constraints.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "messages/patterns/message_ends.hpp"

namespace zombs {
namespace {

/// Only the numbers around the operands need be tried: if any number meets a set of comparisons,
/// then one at the edge of some comparison does.
void add_numbers_around(const Value& operand, float tolerance, const Schema& field,
                        std::vector<Value>& samples) {
  const auto add_integer = [&](std::int64_t number) {
    samples.push_back({Value::Shape::integer, std::clamp(number, field.least, field.most)});
  };
  const bool is_whole = operand.shape == Value::Shape::integer;
  const double number = is_whole ? static_cast<double>(operand.integer) : operand.real;
  if (field.type == Schema::Type::integer) {
    const auto nearest = static_cast<std::int64_t>(std::clamp(number, -9e18, 9e18));
    for (const std::int64_t step : {-1, 0, 1}) add_integer(nearest + step);
    if (is_whole) add_integer(operand.integer);
    return;
  }
  constexpr float largest = std::numeric_limits<float>::max();
  for (const double edge : {number - tolerance, number, number + tolerance}) {
    const auto nearest = static_cast<float>(std::clamp(edge, -1e30, 1e30));
    for (const float towards : {-largest, nearest, largest}) {
      samples.push_back({.shape = Value::Shape::real, .real = std::nextafter(nearest, towards)});
    }
  }
}

/// The addresses that the operands name, and enough of each kind to include one that no operand
/// names.
void add_addresses(const std::vector<Value>& operands, const KindSet& kinds,
                   std::vector<Value>& samples) {
  const auto add = [&](Address address) {
    if (kinds[static_cast<std::size_t>(address.kind())]) {
      samples.push_back(Value::of_text(address.text()));
    }
  };
  for (const Value& operand : operands) {
    if (const std::optional<Address> named = Address::parse(operand.text)) add(*named);
  }
  for (std::size_t i = 0; i < topic_count; ++i) add(Address(static_cast<Topic>(i)));
  for (auto i = static_cast<std::size_t>(Kind::setup); i < kind_count; ++i) {
    const auto kind = static_cast<Kind>(i);
    const std::size_t count = is_numbered(kind) ? operands.size() + 1 : 1;
    for (std::uint32_t number = 1; number <= count; ++number) add(Address(kind, number));
  }
}

std::vector<Value> samples_of(const Schema& field, std::span<const Constraint> constraints) {
  std::vector<Value> operands;
  std::vector<Value> samples;
  const bool is_number = field.type == Schema::Type::integer || field.type == Schema::Type::real;
  for (const Constraint& constraint : constraints) {
    for (const Value& operand : constraint.operands) {
      operands.push_back(operand);
      if (is_number && operand.is_number()) {
        add_numbers_around(operand, constraint.tolerance, field, samples);
      }
    }
  }
  if (field.can_be_null()) samples.emplace_back();
  switch (field.type) {
    case Schema::Type::boolean:
      for (const int truth : {0, 1}) samples.push_back({Value::Shape::boolean, truth});
      break;
    case Schema::Type::integer: samples.push_back({Value::Shape::integer}); break;
    case Schema::Type::real: samples.push_back({Value::Shape::real}); break;
    case Schema::Type::name:
      for (const std::string_view name : field.names)
        samples.push_back(Value::of_text(std::string(name)));
      break;
    case Schema::Type::kind:
    case Schema::Type::text:
    case Schema::Type::address_pattern:
      for (const Value& operand : operands) {
        samples.push_back(Value::of_text(operand.text));
        samples.push_back(Value::of_text(operand.text + " and more"));
      }
      break;
    case Schema::Type::address: add_addresses(operands, field.kinds, samples); break;
    case Schema::Type::list: samples.push_back({Value::Shape::list}); break;
    case Schema::Type::record: samples.push_back({Value::Shape::table}); break;
    case Schema::Type::left_out:
    case Schema::Type::unknown: break;
  }
  return samples;
}

bool can_all_hold(const Schema& field, std::span<const Constraint> constraints) {
  return field.type == Schema::Type::unknown ||
         std::ranges::any_of(samples_of(field, constraints), [&](const Value& sample) {
           return std::ranges::all_of(constraints,
                                      [&](const Constraint& each) { return each.holds(sample); });
         });
}

std::string what_is_wanted(const Schema& field, const Value& operand) {
  switch (field.type) {
    case Schema::Type::boolean: return "expected true or false";
    case Schema::Type::integer:
      return fmt::format("expected a whole number from {} to {}", field.least, field.most);
    case Schema::Type::real: return "expected a number";
    case Schema::Type::name: {
      const std::string name =
          operand.shape == Value::Shape::text ? operand.text : to_json(operand);
      return fmt::format("unknown name '{}'; {}", name, suggest(name, field.names));
    }
    case Schema::Type::address:
      if (field.kinds.all()) return "expected an address such as director or zombie/12";
      return "expected an address of " + kinds_in_words(field.kinds);
    case Schema::Type::record:
      return fmt::format("expected one of its fields, such as '{}'", field.names.front());
    case Schema::Type::left_out: return "logs leave this field out";
    default: return "expected text";
  }
}

}  // namespace

void Constraints::check_alone(const Schema& field, const Constraint& constraint,
                              const Value& typed) {
  if (can_all_hold(field, {&constraint, 1})) return;
  typed.reject(fmt::format("{} fits no value of its field: {}", to_json(typed),
                           what_is_wanted(field, constraint.operands.front())));
}

void Constraints::add(const std::string& path, const Schema& field, Constraint constraint,
                      const Value& typed) {
  check_alone(field, constraint, typed);
  std::vector<Constraint>& all = by_path_[path];
  all.push_back(std::move(constraint));
  if (all.size() > 1 && !can_all_hold(field, all)) {
    typed.reject(fmt::format("{} contradicts an earlier condition on that field", to_json(typed)));
  }
}

}  // namespace zombs
