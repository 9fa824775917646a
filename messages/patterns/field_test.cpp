#include "messages/patterns/field_test.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "messages/text/number.hpp"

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

FieldTest::FieldTest(const Value& typed, std::span<const std::string_view> known) : typed_(typed) {
  // These are in the order of `Relation`. `<=` comes before `<`, so that the longer one matches.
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
  number_ = number_in(operand_);
  pattern_ = AddressPattern::parse(operand_);
  if (relation_ != Relation::equal && relation_ != Relation::unequal && !number_) {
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

void FieldTest::check(const Schema& body, Constraints& constraints) const {
  const Schema* field = &body;
  std::string path;
  bool is_of_any_item = false;
  for (std::span<const std::string> rest = path_; field->type != Schema::Type::unknown;) {
    if (rest.empty() &&
        (field->type != Schema::Type::list || (field->is_optional && operand_ == "null")))
      break;
    if (field->type != Schema::Type::list) {
      const Schema* part = field->find(rest[0]);
      if (part == nullptr) {
        const bool has_fields = field->type == Schema::Type::record;
        typed_.reject(fmt::format(
            "unknown field '{}'; {}", rest[0],
            suggest(rest[0], field->names.first(has_fields ? field->names.size() : 0))));
      }
      path += "." + rest[0];
      rest = rest.subspan(1);
      field = part;
      continue;
    }
    const std::optional<std::size_t> index = rest.empty() ? std::nullopt : index_named(rest[0]);
    if (index && field->length > 0 && *index >= field->length) {
      typed_.reject(fmt::format("a list of {} has no item {}", field->length, *index));
    }
    if (index) path += fmt::format(".{}", *index);
    is_of_any_item = is_of_any_item || !index;
    rest = rest.subspan(index ? 1 : 0);
    field = &field->parts.front();
  }
  // A misspelt operand would make `!=` always hold, so it is checked as if it were `=`.
  const Relation positive = relation_ == Relation::unequal ? Relation::equal : relation_;
  Constraints::check_alone(*field, constraint_for(positive), typed_);
  // Two conditions on a whole list can be met by different items.
  if (!is_of_any_item) constraints.add(path, *field, constraint_for(relation_), typed_);
}

Constraint FieldTest::constraint_for(Relation relation) const {
  const auto holds = [test = *this, relation](const Value& value) {
    return relation == Relation::unequal ? !test.compare(value, Relation::equal)
                                         : test.compare(value, relation);
  };
  Constraint constraint{holds, {Value::of_text(operand_)}, equality_tolerance};
  if (number_) constraint.operands.push_back({.shape = Value::Shape::real, .real = *number_});
  return constraint;
}

std::optional<Value> FieldTest::wanted_number() const {
  if (relation_ != Relation::equal || path_.size() > 1 || !number_) return std::nullopt;
  return Value{.shape = Value::Shape::real, .real = *number_, .key = path_[0]};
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
  if (value.is_number()) {
    if (!number_) return false;
    // Fields are floats, so the operand is rounded to one too. Otherwise 0.1 would not be at most
    // 0.1.
    const double excess = value.shape == Value::Shape::real
                              ? value.real - static_cast<float>(std::clamp(*number_, -1e30, 1e30))
                              : static_cast<double>(value.integer) - *number_;
    switch (relation) {
      case Relation::at_most: return excess <= 0;
      case Relation::at_least: return excess >= 0;
      case Relation::less: return excess < 0;
      case Relation::more: return excess > 0;
      default: return std::abs(excess) <= equality_tolerance;
    }
  }
  if (relation != Relation::equal) return false;
  if (value.shape == Value::Shape::nothing) return operand_ == "null";
  if (value.shape == Value::Shape::boolean)
    return operand_ == (value.as_boolean() ? "true" : "false");
  if (value.shape != Value::Shape::text) return false;
  return pattern_ ? pattern_->matches(value.text) : value.text == operand_;
}

}  // namespace zombs
