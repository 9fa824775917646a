#pragma once

// What can be asked of a transcript. Each gives its answer to a sink, oldest first and a tick at a
// time, and throws BadInput.

#include <functional>

#include "tools/trace/message_filter.hpp"
#include "tools/trace/transcript.hpp"

namespace zombs {

using MessageSink = std::function<void(std::span<const RecordedMessage>)>;

void list_messages(Transcript& transcript, const MessageFilter& filter, const MessageSink& sink);

/// A message and its chain of causes. It warns if the chain goes back beyond the recording.
void list_causes(Transcript& transcript, MessageId id, const MessageFilter& filter,
                 const MessageSink& sink);

/// A message and all that follows from it, however indirectly.
void list_effects(Transcript& transcript, MessageId id, const MessageFilter& filter,
                  const MessageSink& sink);

}  // namespace zombs
