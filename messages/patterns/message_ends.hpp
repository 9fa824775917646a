#pragma once

// Who can send and receive each type of message. This serves to refuse a `from` or a `to` that
// nothing would match.

#include <optional>
#include <string>

#include "messages/reference.hpp"

namespace zombs {

/// The kinds that send it in any game: actors, and outsiders such as `inject`.
KindSet all_senders_of(const MessageInfo& type);
/// Those from which it can be in the log's first lane.
KindSet first_lane_senders_of(const MessageInfo& type);
/// Whether a message of this type from such a sender can be in the log's first lane.
bool can_be_in_first_lane(const MessageInfo& type, const AddressPattern& from);
/// The kinds that can send it in a scenario, where the only outsider is the script.
KindSet scenario_senders_of(const MessageInfo& type);
/// The kinds that send it inside the rounds. A fault can catch it only from these.
KindSet actors_that_send(const MessageInfo& type);

// Each says why no message of the type matches the pattern, or nothing if one can.
std::optional<std::string> why_never_from(const MessageInfo& type, const AddressPattern& from,
                                          const KindSet& senders);
std::optional<std::string> why_never_to(const MessageInfo& type, const AddressPattern& to);

/// The kinds that have an address which matches.
KindSet kinds_matching(const AddressPattern& pattern);

/// Lists the kinds, as in "player/* or director".
std::string kinds_in_words(const KindSet& kinds);

}  // namespace zombs
