#pragma once

#include <span>
#include <string>
#include <vector>

#include "messages/codec/value.hpp"

namespace zombs {

/// A condition on a message's body, as people type it: `health<30`, `by=player/*`, `position.y>2`.
class FieldTest {
public:
  /// Throws BadInput, also if the field is not among `known`.
  FieldTest(const Value& typed, std::span<const std::string_view> known);

  /// Never, for a body without the field. Of a list, if it does for any item; `!=` for every one.
  bool holds_for(const Value& body) const;

private:
  enum class Relation { at_most, at_least, unequal, less, more, equal };

  bool holds_within(const Value& value, std::span<const std::string> path, Relation relation) const;
  bool compare(const Value& value, Relation relation) const;

  std::vector<std::string> path_;
  Relation relation_ = Relation::equal;
  std::string operand_;
};

}  // namespace zombs
