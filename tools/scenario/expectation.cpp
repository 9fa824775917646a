#include "tools/scenario/expectation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/codec/read.hpp"

namespace zombs {
namespace {

constexpr auto expect_keys = split_names<7>("type, ticks, from, to, body, count, tolerance");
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

/// A plain value that `wanted` would match, at one end of its ranges, for the codec to check.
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

void check_body(const Value& body, const MessageInfo& type) {
  std::vector<std::string_view> names;
  for (const FieldInfo& field : type.fields) names.emplace_back(field.name);
  for (const Value& field : body.as_table(names, 0)) {
    for (const std::string_view end : range_keys) type.check_field(example_of(field, end));
  }
}

AddressPattern read_pattern(const Value& table, std::string_view key) {
  const Value* value = table.find(key);
  return value != nullptr ? decode<AddressPattern>(*value) : AddressPattern();
}

std::string in_words(const Envelope& message) {
  return fmt::format("tick {}, from {}: {}", message.tick, message.from.text(),
                     to_json(FieldsOf{message.body}));
}

}  // namespace

float read_tolerance(const Value& table, float otherwise) {
  const Value* tolerance = table.find("tolerance");
  if (tolerance == nullptr) return otherwise;
  if (tolerance->as_real() < 0) tolerance->reject("cannot be negative");
  return tolerance->as_real();
}

Expectation::Expectation(const Value& table, Ticks last_tick, float default_tolerance)
    : table_(table), last_tick_(last_tick), tolerance_(read_tolerance(table, default_tolerance)) {
  table.as_table(expect_keys, 1);
  type_ = &message_named(table.at("type"));
  from_ = read_pattern(table, "from");
  to_ = read_pattern(table, "to");
  if (const Value* body = table.find("body")) check_body(*body, *type_);
  if (const Value* count = table.find("count")) {
    count_ = count->as_integer(0, std::numeric_limits<std::int64_t>::max());
  }
  if (const Value* ticks = table.find("ticks")) {
    first_tick_ = static_cast<Ticks>(ticks->as_list(2)[0].as_integer(1, last_tick));
    last_tick_ = static_cast<Ticks>(
        ticks->items[1].as_integer(first_tick_, std::numeric_limits<Ticks>::max()));
  }
}

void Expectation::observe(const Envelope& message) {
  if (&info_of(message.body) != type_) return;
  if (matches(message)) {
    if (matched_++ == 0) first_match_ = message;
  } else if (!near_miss_ || message.tick <= last_tick_) {
    near_miss_ = message;
  }
}

bool Expectation::matches(const Envelope& message) const {
  if (message.tick < first_tick_ || message.tick > last_tick_ ||
      !from_.matches(message.from.text()) || !to_.matches(message.to.text())) {
    return false;
  }
  const Value* body = table_.find("body");
  return body == nullptr ||
         value_matches(*body, parse_msgpack(to_msgpack(FieldsOf{message.body}), "a message"),
                       tolerance_);
}

std::string Expectation::description() const {
  std::string words = count_ ? std::to_string(*count_) : "at least one";
  words.append(" ").append(type_->name);
  if (const Value* body = table_.find("body")) words += " " + to_json(*body);
  if (from_.text() != "*") words += " from " + from_.text();
  if (to_.text() != "*") words += " to " + to_.text();
  return words + fmt::format(" in ticks {} to {}", first_tick_, last_tick_);
}

std::optional<std::string> Expectation::failure() const {
  if (count_ ? matched_ == *count_ : matched_ > 0) return std::nullopt;
  std::string cause = fmt::format("expected {}, found {}", description(), matched_);
  if (first_match_) {
    cause += "; the first was in " + in_words(*first_match_);
  } else if (near_miss_) {
    cause += "; the nearest was in " + in_words(*near_miss_);
  }
  return located(*table_.source, table_.place, cause);
}

}  // namespace zombs
