#include "tools/trace/field_test.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "messages/address_pattern.hpp"
#include "messages/codec/number.hpp"

namespace zombs {
namespace {

std::string_view without_padding(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\""), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\"") + 1);
}

std::optional<double> number_in(std::string_view text) {
  return parse_number(text, std::numeric_limits<double>::lowest(),
                      std::numeric_limits<double>::max());
}

/// A list's items are called 0, 1 and so on, or x, y and z.
std::optional<std::size_t> index_named(std::string_view name) {
  if (name == "x" || name == "y" || name == "z") return name[0] - 'x';
  return parse_number(name, std::size_t{0}, std::numeric_limits<std::size_t>::max());
}

}  // namespace

FieldTest::FieldTest(const Value& typed, std::span<const std::string_view> known) {
  // In the order of `Relation`, and each before any that begins it.
  constexpr std::array<std::string_view, 6> signs{"<=", ">=", "!=", "<", ">", "="};
  const std::string_view text = typed.as_text();
  const std::string_view rest = text.substr(std::min(text.find_first_of("<>!="), text.size()));
  const auto* sign = std::find_if(signs.begin(), signs.end(),
                                  [&](std::string_view each) { return rest.starts_with(each); });
  if (sign == signs.end()) {
    typed.reject(fmt::format("'{}' is not a condition such as health<30 or by=player/1", text));
  }
  relation_ = static_cast<Relation>(sign - signs.begin());
  operand_ = without_padding(rest.substr(rest.starts_with("==") ? 2 : sign->size()));
  if (relation_ != Relation::equal && relation_ != Relation::unequal && !number_in(operand_)) {
    typed.reject(fmt::format("'{}' is not a number", operand_));
  }
  std::string_view field = without_padding(text.substr(0, text.size() - rest.size()));
  for (std::size_t dot = 0; dot != std::string_view::npos; field.remove_prefix(dot + 1)) {
    dot = field.find('.');
    path_.emplace_back(field.substr(0, dot));
  }
  if (std::find(known.begin(), known.end(), path_[0]) == known.end()) {
    typed.reject(fmt::format("unknown field '{}'; {}", path_[0], suggest(path_[0], known)));
  }
}

bool FieldTest::holds_for(const Value& body) const {
  if (relation_ != Relation::unequal) return holds_within(body, path_, relation_);
  return body.find(path_[0]) != nullptr && !holds_within(body, path_, Relation::equal);
}

bool FieldTest::holds_within(const Value& value, std::span<const std::string> path,
                             Relation relation) const {
  if (value.shape == Value::Shape::list) {
    if (const auto index = path.empty() ? std::nullopt : index_named(path[0])) {
      return *index < value.items.size() &&
             holds_within(value.items[*index], path.subspan(1), relation);
    }
    return std::any_of(value.items.begin(), value.items.end(),
                       [&](const Value& item) { return holds_within(item, path, relation); });
  }
  if (path.empty()) return compare(value, relation);
  const Value* field = value.find(path[0]);
  return field != nullptr && holds_within(*field, path.subspan(1), relation);
}

bool FieldTest::compare(const Value& value, Relation relation) const {
  constexpr double tolerance = 0.001;
  if (value.is_number()) {
    const std::optional<double> wanted = number_in(operand_);
    if (!wanted) return false;
    // A field is a float, and 0.1 is to be at most 0.1.
    const double excess = value.shape == Value::Shape::real
                              ? value.real - static_cast<float>(std::clamp(*wanted, -1e30, 1e30))
                              : static_cast<double>(value.integer) - *wanted;
    switch (relation) {
      case Relation::at_most: return excess <= 0;
      case Relation::at_least: return excess >= 0;
      case Relation::less: return excess < 0;
      case Relation::more: return excess > 0;
      default: return std::abs(excess) <= tolerance;
    }
  }
  if (relation != Relation::equal) return false;
  if (value.shape == Value::Shape::nothing) return operand_ == "null";
  if (value.shape == Value::Shape::boolean)
    return operand_ == (value.as_boolean() ? "true" : "false");
  if (value.shape != Value::Shape::text) return false;
  const std::optional<AddressPattern> pattern = AddressPattern::parse(operand_);
  return pattern ? pattern->matches(value.text) : value.text == operand_;
}

}  // namespace zombs
