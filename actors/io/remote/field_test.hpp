#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "actors/io/remote/constraints.hpp"
#include "messages/codec/value.hpp"
#include "messages/values/address_pattern.hpp"

namespace zombs {

/// A condition on a message's body, as people type it: `health<30`, `by=player/*`, `position.y>2`.
class FieldTest {
public:
  static constexpr float equality_tolerance = 0.001F;

  /// Throws BadInput, also if the field is not among `known`.
  FieldTest(const Value& typed, std::span<const std::string_view> known);

  /// Throws BadInput unless the operand fits the field, and some `body` meets this and the other
  /// `constraints`, which it joins.
  void check(const Schema& body, Constraints& constraints) const;
  bool is_about_one_of(const Schema& body) const { return body.find(path_[0]) != nullptr; }

  /// The number that it wants a field of the body itself to equal, with the field's name as its
  /// key.
  std::optional<Value> wanted_number() const;

  /// Never, for a body without the field. Of a list, if it does for any item; `!=` for every one.
  bool holds_for(const Value& body) const;

private:
  enum class Relation { at_most, at_least, unequal, less, more, equal };

  bool holds_within(const Value& value, std::span<const std::string> path, Relation relation) const;
  bool compare(const Value& value, Relation relation) const;
  Constraint constraint_for(Relation relation) const;

  Value typed_;
  std::vector<std::string> path_;
  Relation relation_ = Relation::equal;
  std::string operand_;
  // The operand, if it can be read so.
  std::optional<double> number_;
  std::optional<AddressPattern> pattern_;
};

}  // namespace zombs
