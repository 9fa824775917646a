#pragma once

// Who can be at either end of a message, for refusing a `from` or a `to` that nothing would match.

#include <optional>
#include <string>

#include "messages/reference.hpp"

namespace zombs {

/// Those that send it in some game: actors, and outsiders such as `inject`.
KindSet all_senders_of(const MessageInfo& type);
/// Those that can send it in a scenario, where the only outsider is the script.
KindSet scenario_senders_of(const MessageInfo& type);
/// Those of the rounds, which are all that a fault can catch it from.
KindSet actors_that_send(const MessageInfo& type);

// Each says why no message of the type matches the pattern, or nothing if one can.
std::optional<std::string> why_never_from(const MessageInfo& type, const AddressPattern& from,
                                          const KindSet& senders);
std::optional<std::string> why_never_to(const MessageInfo& type, const AddressPattern& to);

/// Such as "player/* or director".
std::string kinds_in_words(const KindSet& kinds);

}  // namespace zombs
