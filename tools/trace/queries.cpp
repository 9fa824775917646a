#include "tools/trace/queries.hpp"

#include <algorithm>
#include <set>

#include <spdlog/spdlog.h>

namespace zombs {
namespace {

void pass_on(std::vector<RecordedMessage>& messages, const MessageFilter& filter,
             const MessageSink& sink) {
  std::erase_if(messages, [&](const RecordedMessage& each) { return !filter.admits(each); });
  if (!messages.empty()) sink(messages);
}

[[noreturn]] void lack_message(const Recording& recording, MessageId id) {
  throw BadInput(recording.name(), fmt::format("has no message #{}", id));
}

/// Visits the messages from a landmark up to `last`, which must be among them.
template <class Visit>
void read_up_to(Transcript& transcript, const Landmark& landmark, MessageId last, Visit&& visit) {
  transcript.go_to(landmark);
  for (MessageId expected = landmark.last_id + 1;;) {
    std::optional<std::vector<RecordedMessage>> messages = transcript.next_tick();
    if (!messages) lack_message(transcript.recording(), last);
    for (RecordedMessage& message : *messages) {
      if (message.id != expected++ || message.cause >= message.id) {
        throw BadInput(transcript.recording().name(),
                       fmt::format("is damaged: #{} is out of its order", message.id));
      }
      visit(message);
      if (expected > last) return;
    }
  }
}

}  // namespace

void list_messages(Transcript& transcript, const MessageFilter& filter, const MessageSink& sink) {
  const Transcript::TypeTest is_wanted = [&](auto type) { return filter.admits_type(type); };
  transcript.skip_towards(filter.first_tick());
  while (transcript.recording().tick() < filter.last_tick()) {
    auto messages = transcript.next_tick(is_wanted);
    if (!messages) break;
    pass_on(*messages, filter, sink);
  }
}

/// A cause comes before its effect, so this goes back from landmark to landmark. It reads each
/// stretch twice, to hold no more of it than a number for each message.
void list_causes(Transcript& transcript, MessageId id, const MessageFilter& filter,
                 const MessageSink& sink) {
  Landmarks& landmarks = transcript.recording().landmarks();
  const MessageId before_first = landmarks.beginning().last_id;
  if (id <= before_first) lack_message(transcript.recording(), id);
  std::vector<RecordedMessage> chain;
  while (id > before_first) {
    const Landmark landmark = landmarks.before_message(id);
    std::vector<MessageId> causes;
    read_up_to(transcript, landmark, id, [&](const RecordedMessage& message) {
      causes.push_back(message.cause.value_or(no_cause));
    });
    std::set<MessageId> links;
    for (; id > landmark.last_id; id = causes[id - landmark.last_id - 1]) links.insert(id);
    std::vector<RecordedMessage> stretch;
    read_up_to(transcript, landmark, *links.rbegin(), [&](RecordedMessage& message) {
      if (links.contains(message.id)) stretch.push_back(std::move(message));
    });
    chain.insert(chain.begin(), stretch.begin(), stretch.end());
  }
  if (id != no_cause) spdlog::warn("the chain goes back to #{}, before the recording begins", id);
  for (auto first = chain.begin(); first != chain.end();) {
    const auto end = std::find_if(first, chain.end(),
                                  [&](const auto& later) { return later.tick != first->tick; });
    std::vector<RecordedMessage> tick(std::exchange(first, end), end);
    pass_on(tick, filter, sink);
  }
}

void list_effects(Transcript& transcript, MessageId id, const MessageFilter& filter,
                  const MessageSink& sink) {
  Recording& recording = transcript.recording();
  if (recording.can_seek()) transcript.go_to(recording.landmarks().before_message(id));
  std::vector<MessageId> family;
  while (family.empty() || recording.tick() < filter.last_tick()) {
    auto messages = transcript.next_tick();
    if (!messages) break;
    std::erase_if(*messages, [&](const RecordedMessage& message) {
      const bool belongs = message.id == id || std::binary_search(family.begin(), family.end(),
                                                                  message.cause.value_or(no_cause));
      if (belongs) family.push_back(message.id);
      return !belongs;
    });
    pass_on(*messages, filter, sink);
  }
  if (family.empty()) lack_message(recording, id);
}

}  // namespace zombs
