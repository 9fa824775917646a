#pragma once

// The catalogue at run time, for code that knows message types by name: scripts, logs and the
// manual.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "messages/envelope.hpp"
#include "messages/schema.hpp"

namespace zombs {

struct FieldInfo {
  std::string name;
  std::string type;
  bool required = true;
  ZOMBS_FIELDS(name, type, required)
};

struct MessageInfo {
  std::string_view name;
  std::string_view summary;
  std::optional<Topic> topic;
  std::vector<FieldInfo> fields;
  Schema schema;
  KindSet accepted_by;
  KindSet sent_by;  ///< Only senders within the game; see messages/senders.hpp.
  std::optional<Kind> starts;
  bool is_service_command = false;  ///< A script may send it to a service.

  /// Writes the values of the fields, one after another, with their names if `named`.
  void (*write_fields)(Writer&, const Body&, bool named) = nullptr;
  /// Reads a table of fields. Throws BadInput.
  Body (*read)(const Value&, const KindNames&) = nullptr;
  /// One whose fields all have their defaults.
  Body (*usual)() = nullptr;

  bool is_accepted_by(Kind kind) const { return accepted_by[static_cast<std::size_t>(kind)]; }
  bool is_sent_by(Kind kind) const { return sent_by[static_cast<std::size_t>(kind)]; }
};

/// Indexed by `MessageType`.
std::span<const MessageInfo> message_reference();

inline const MessageInfo& info_of(const Body& body) {
  return message_reference()[body.type()];
}

/// The type that a text value names. Throws BadInput, with a suggestion.
const MessageInfo& message_named(const Value& name);

/// A body as a table of its fields, for the codec.
struct FieldsOf {
  const Body& body;

  void write_to(Writer& out) const;
};

}  // namespace zombs
