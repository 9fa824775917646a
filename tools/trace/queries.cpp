#include "tools/trace/queries.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include <spdlog/spdlog.h>

namespace zombs {
namespace {

void pass_on(std::vector<RecordedMessage>& messages, const MessageFilter& filter,
             const MessageSink& sink) {
  std::erase_if(messages, [&](const RecordedMessage& each) { return !filter.admits(each); });
  if (!messages.empty()) sink(messages);
}

[[noreturn]] void lack_message(Transcript& transcript, MessageId id) {
  throw BadInput(transcript.recording().name(),
                 fmt::format("has no message #{}{}", id,
                             transcript.has_parted() ? " as this build plays it" : ""));
}

/// Visits the messages from a landmark up to `last`, and returns whether that was among them.
template <class Visit>
bool read_up_to(Transcript& transcript, const Landmark& landmark, MessageId last, Visit&& visit) {
  transcript.go_to(landmark);
  for (MessageId previous = landmark.last_id;;) {
    std::optional<std::vector<RecordedMessage>> messages = transcript.next_tick();
    if (!messages) return false;
    for (RecordedMessage& message : *messages) {
      if (message.id > last) return false;
      if (message.id <= previous || message.cause >= message.id) {
        throw BadInput(transcript.recording().name(),
                       fmt::format("is damaged: #{} is out of its order", message.id));
      }
      previous = message.id;
      visit(message);
      if (previous == last) return true;
    }
    // Past the next keyframe the ids of stand-ins no longer rise.
    if (transcript.will_rejoin()) return false;
  }
}

/// Those of `id` and its causes that come after a landmark, which are none if `id` does not. It
/// reads the stretch twice, to hold no more of it than two numbers for each message.
std::vector<RecordedMessage> chain_after(const Landmark& landmark, MessageId id,
                                         Transcript& transcript) {
  std::vector<std::pair<MessageId, MessageId>> causes;
  const auto note = [&](const RecordedMessage& message) {
    causes.emplace_back(message.id, message.cause.value_or(no_cause));
  };
  if (!read_up_to(transcript, landmark, id, note)) return {};
  std::set<MessageId> links{id};
  for (const auto& [effect, cause] : std::views::reverse(causes)) {
    if (effect == *links.begin()) links.insert(cause);
  }
  std::vector<RecordedMessage> chain;
  read_up_to(transcript, landmark, id, [&](RecordedMessage& message) {
    if (links.contains(message.id)) chain.push_back(std::move(message));
  });
  return chain;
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

/// A cause comes before its effect, so this goes back from landmark to landmark.
void list_causes(Transcript& transcript, MessageId id, const MessageFilter& filter,
                 const MessageSink& sink) {
  Landmarks& landmarks = transcript.recording().landmarks();
  const MessageId before_first = landmarks.beginning().last_id;
  std::vector<RecordedMessage> chain;
  while (id > before_first) {
    const auto stretch = chain_after(Replayer::landmark_before(id, landmarks), id, transcript);
    if (stretch.empty()) break;
    chain.insert(chain.begin(), stretch.begin(), stretch.end());
    id = chain.front().cause.value_or(no_cause);
  }
  if (chain.empty()) lack_message(transcript, id);
  if (id != no_cause) {
    spdlog::warn("the chain goes back to #{}, {}", id,
                 id > before_first ? "where this build plays the recording differently"
                                   : "before the recording begins");
  }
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
  if (recording.can_seek()) transcript.go_to(Replayer::landmark_before(id, recording.landmarks()));
  std::vector<MessageId> family;
  while (family.empty() || recording.tick() < filter.last_tick()) {
    auto messages = transcript.next_tick();
    if (!messages) break;
    std::erase_if(*messages, [&](const RecordedMessage& message) {
      const bool belongs = message.id == id || std::binary_search(family.begin(), family.end(),
                                                                  message.cause.value_or(no_cause));
      if (belongs) family.insert(std::ranges::upper_bound(family, message.id), message.id);
      return !belongs;
    });
    pass_on(*messages, filter, sink);
  }
  if (family.empty()) lack_message(transcript, id);
}

}  // namespace zombs
