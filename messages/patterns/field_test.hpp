#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "messages/codec/value.hpp"
#include "messages/patterns/constraints.hpp"
#include "messages/values/address_pattern.hpp"

namespace zombs {

/// A condition on a message's body, as people type it: `health<30`, `by=player/*`, `position.y>2`.
class FieldTest {
public:
  static constexpr float equality_tolerance = 0.001F;

  /// Throws BadInput if the text is malformed, or if the field is not among `known`.
  FieldTest(const Value& typed, std::span<const std::string_view> known);

  /// Adds this test to `constraints`. Throws BadInput unless the operand fits the field, and some
  /// `body` can meet all the constraints.
  void check(const Schema& body, Constraints& constraints) const;
  /// The names of the fields that lead to what it tests.
  const std::vector<std::string>& path() const { return path_; }
  /// Its operand, if that is a number.
  std::optional<double> number() const { return number_; }
  bool is_about_one_of(const Schema& body) const { return body.find(path_[0]) != nullptr; }

  /// If the test is that a top-level field equals a number, returns that number, with the field's
  /// name as its key.
  std::optional<Value> wanted_number() const;

  /// False for a body without the field. On a list, `!=` must hold for every item, and any other
  /// test for at least one.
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
  // The operand as a number and as an address pattern, where it can be read as one.
  std::optional<double> number_;
  std::optional<AddressPattern> pattern_;
};

}  // namespace zombs
