#include "messages/codec/value.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "messages/text/plain_text.hpp"

namespace zombs {
namespace {

void expect_shape(const Value& value, Value::Shape shape) {
  constexpr std::string_view words[] = {"nothing", "true or false", "a whole number", "a number",
                                        "text",    "a list",        "a table"};
  if (value.shape == shape) return;
  value.reject(fmt::format("expected {}, found {}", words[static_cast<int>(shape)],
                           words[static_cast<int>(value.shape)]));
}

/// Letter case does not count, and two letters that are swapped count as one slip.
std::size_t edit_distance(std::string_view one, std::string_view other) {
  const std::string left = in_lower_case(std::string(one));
  const std::string right = in_lower_case(std::string(other));
  std::vector<std::size_t> row(right.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> last = row;
  std::vector<std::size_t> before_last = row;
  for (std::size_t i = 0; i < left.size(); ++i) {
    before_last.swap(last);
    last.swap(row);
    row[0] = i + 1;
    for (std::size_t j = 0; j < right.size(); ++j) {
      row[j + 1] = std::min({last[j] + (left[i] == right[j] ? 0 : 1), row[j] + 1, last[j + 1] + 1});
      if (i > 0 && j > 0 && left[i] == right[j - 1] && left[i - 1] == right[j])
        row[j + 1] = std::min(row[j + 1], before_last[j - 1] + 1);
    }
  }
  return row.back();
}

}  // namespace

Value Value::of_text(std::string words, std::string_view origin) {
  return {.shape = Shape::text,
          .text = std::move(words),
          .source = origin.empty() ? nullptr : std::make_shared<const std::string>(origin)};
}

const Value* Value::find(std::string_view name) const {
  if (shape != Shape::table) return nullptr;
  for (const Value& item : items) {
    if (item.key == name) return &item;
  }
  return nullptr;
}

Value* Value::find(std::string_view name) {
  return const_cast<Value*>(std::as_const(*this).find(name));
}

Value& Value::set(std::string_view name, Value item) {
  item.key = name;
  if (Value* old = find(name)) return *old = std::move(item);
  return items.emplace_back(std::move(item));
}

void Value::erase(std::string_view name) {
  std::erase_if(items, [&](const Value& item) { return item.key == name; });
}

const Value& Value::at(std::string_view name) const {
  expect_shape(*this, Shape::table);
  const Value* item = find(name);
  if (item == nullptr) reject(fmt::format("'{}' is missing", name));
  return *item;
}

bool Value::as_boolean() const {
  expect_shape(*this, Shape::boolean);
  return integer != 0;
}

std::int64_t Value::as_integer(std::int64_t least, std::int64_t most) const {
  expect_shape(*this, Shape::integer);
  if (integer < least || integer > most) {
    reject(fmt::format("{} is not between {} and {}", integer, least, most));
  }
  return integer;
}

float Value::as_real() const {
  // Far beyond any use, and small enough that squares and sums of squares stay finite.
  constexpr double largest = 1e15;
  if (shape != Shape::integer) expect_shape(*this, Shape::real);
  const double number = shape == Shape::integer ? static_cast<double>(integer) : real;
  if (!std::isfinite(number)) reject(fmt::format("{} is not a finite number", number));
  if (std::abs(number) > largest) reject(fmt::format("{} is beyond the limit of 1e15", number));
  return static_cast<float>(number);
}

const std::string& Value::as_text() const {
  expect_shape(*this, Shape::text);
  return text;
}

std::size_t Value::as_one_of(std::span<const std::string_view> names) const {
  const auto found = std::find(names.begin(), names.end(), as_text());
  if (found == names.end())
    reject(fmt::format("unknown name '{}'; {}", text, suggest(text, names)));
  return found - names.begin();
}

const std::vector<Value>& Value::as_list() const {
  expect_shape(*this, Shape::list);
  return items;
}

const std::vector<Value>& Value::as_list(std::size_t size) const {
  if (as_list().size() != size) {
    reject(fmt::format("expected a list of {}, found a list of {}", size, items.size()));
  }
  return items;
}

const std::vector<Value>& Value::as_table(std::span<const std::string_view> names,
                                          std::size_t required) const {
  expect_shape(*this, Shape::table);
  for (const Value& item : items) {
    if (std::find(names.begin(), names.end(), item.key) != names.end()) continue;
    item.reject("unknown key; " + suggest(item.key, names));
  }
  for (const std::string_view name : names.first(required)) at(name);
  return items;
}

const std::vector<Value>& Value::as_table(std::span<const std::string_view> names,
                                          std::span<const bool> is_required) const {
  as_table(names, 0);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (is_required[i]) at(names[i]);
  }
  return items;
}

void Value::reject(std::string_view cause) const {
  const std::string_view file = source ? std::string_view(*source) : "a value";
  if (key.empty()) throw BadInput(file, place, cause);
  throw BadInput(file, place, fmt::format("{}: {}", key, cause));
}

void Value::write_to(Writer& out) const {
  switch (shape) {
    case Shape::nothing: return out.nothing();
    case Shape::boolean: return out.boolean(integer != 0);
    case Shape::integer: return out.integer(integer);
    case Shape::real: return out.real(static_cast<float>(real));
    case Shape::text: return out.text(text);
    case Shape::list:
      out.begin_list(items.size());
      for (const Value& item : items) item.write_to(out);
      return out.end_list();
    case Shape::table:
      out.begin_table(items.size());
      for (const Value& item : items) {
        out.key(item.key);
        item.write_to(out);
      }
      return out.end_table();
  }
}

std::string suggest(std::string_view unknown, std::span<const std::string_view> known) {
  constexpr std::size_t most_listed = 16;
  if (known.empty()) return "there are none here";
  const auto nearest = std::min_element(known.begin(), known.end(), [&](auto left, auto right) {
    return edit_distance(unknown, left) < edit_distance(unknown, right);
  });
  const std::size_t distance = edit_distance(unknown, *nearest);
  const bool are_too_many = known.size() > most_listed;
  const bool share_a_letter = distance < std::max(unknown.size(), nearest->size());
  if (distance <= unknown.size() / 3 || (are_too_many && share_a_letter))
    return fmt::format("did you mean '{}'?", *nearest);
  if (!are_too_many) return fmt::format("expected one of {}", fmt::join(known, ", "));
  return fmt::format("expected one of {} and {} more", fmt::join(known.first(most_listed), ", "),
                     known.size() - most_listed);
}

}  // namespace zombs
