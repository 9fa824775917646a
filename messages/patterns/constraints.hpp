#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "messages/codec/value.hpp"
#include "messages/schema.hpp"

namespace zombs {

/// One condition on one field.
struct Constraint {
  std::function<bool(const Value&)> holds;
  std::vector<Value> operands;  ///< The numbers and names that it compares with.
  float tolerance = 0;          ///< Numbers this close count as equal.
};

/// Refuses conditions that no value of their field can meet, alone or together. It tries them on
/// every name that the field can have, and on the numbers and addresses around their operands.
class Constraints {
public:
  /// Throws BadInput at `typed` unless some value meets the constraint.
  static void check_alone(const Schema& field, const Constraint& constraint, const Value& typed);

  /// Like `check_alone`, but the value must also meet the constraints already added for `path`.
  void add(const std::string& path, const Schema& field, Constraint constraint, const Value& typed);

private:
  std::map<std::string, std::vector<Constraint>> by_path_;
};

}  // namespace zombs
