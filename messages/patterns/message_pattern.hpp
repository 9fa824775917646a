#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "messages/patterns/field_test.hpp"
#include "messages/reference.hpp"

namespace zombs {

/// A message in the form that patterns read. It is converted once for all of them.
class SeenMessage {
public:
  SeenMessage(const Envelope& message, const KindNames& names)
      : envelope(message), from(message.from.text()), to(message.to.text()), names_(names) {}

  const Value& body();

  const Envelope& envelope;
  const std::string from;
  const std::string to;

private:
  const KindNames& names_;
  std::optional<Value> body_;
};

/// The messages that a scenario's `expect` or a trigger's `when` asks for.
class MessagePattern {
public:
  /// How far two floats may differ and still match, unless a file says otherwise.
  static constexpr float default_tolerance = 0.001F;

  using SendersOf = KindSet (*)(const MessageInfo&);

  /// Reads the table's `type`, `from`, `to`, `body`, `where` and `tolerance`, and passes over its
  /// other keys. Throws BadInput if they are malformed, or if no message could match them.
  MessagePattern(const Value& table, SendersOf senders_of, const KindNames& names, float tolerance);

  const MessageInfo& type() const { return *type_; }
  const AddressPattern& from() const { return from_; }
  const AddressPattern& to() const { return to_; }
  /// The fields that `body` names, each with what it must match.
  std::span<const Value> fields() const { return fields_; }
  std::span<const FieldTest> tests() const { return tests_; }
  float tolerance() const { return tolerance_; }

  /// Counts the conditions that a message of the pattern's type fails, and stops at `most`.
  int count_misses(SeenMessage& message, int most) const;
  bool matches(SeenMessage& message) const { return count_misses(message, 1) == 0; }

private:
  const MessageInfo* type_;
  AddressPattern from_;
  AddressPattern to_;
  std::vector<Value> fields_;
  std::vector<FieldTest> tests_;
  float tolerance_;
};

}  // namespace zombs
