#pragma once

#include <functional>
#include <string>
#include <vector>

#include "levels/triggers/level_names.hpp"
#include "messages/patterns/message_pattern.hpp"

namespace zombs::levels {

/// A condition that an address in a message is, or is not, that of a named thing.
struct NameTest {
  enum class Part : std::uint8_t { from, to, body };

  std::string name;
  Part part{};
  std::vector<std::string> path;  ///< The fields that lead to it in the body, passing over lists.
  bool is_negated = false;
};

/// The messages that a trigger waits for. Which actor has a name is known only in play, so the
/// pattern asks for any of its kind, and a `NameTest` does the rest.
struct When {
  using HasName = std::function<bool(Address actor, std::string_view name)>;

  MessagePattern pattern;
  std::vector<NameTest> name_tests;
  KindSet senders;  ///< The kinds that a matching message can come from.

  /// The message must be of the pattern's type.
  bool matches(SeenMessage& message, const HasName& has_name) const;
};

bool can_be_heard_by_trigger(const MessageInfo& type);

/// Throws BadInput if the table is malformed, or if no message that triggers hear could match it.
When read_when(Value table, const LevelNames& names, const KindNames& kinds);

}  // namespace zombs::levels
