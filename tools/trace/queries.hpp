#pragma once

// The queries of `zombs trace`. Each passes its messages to a sink, oldest first, and may throw
// BadInput. They cover both lanes of the log.

#include <functional>

#include "actors/io/remote/message_filter.hpp"
#include "tools/trace/log_reader.hpp"

namespace zombs::trace {

using MessageSink = std::function<void(std::span<const storage::RecordedMessage>)>;

void list_messages(LogReader& reader, const remote::MessageFilter& filter, const MessageSink& sink);

/// A message and its chain of causes. It warns if the chain goes back beyond the recording.
void list_causes(LogReader& reader, MessageId id, const remote::MessageFilter& filter,
                 const MessageSink& sink);

/// A message and all that follows from it, however indirectly.
void list_effects(LogReader& reader, MessageId id, const remote::MessageFilter& filter,
                  const MessageSink& sink);

}  // namespace zombs::trace
