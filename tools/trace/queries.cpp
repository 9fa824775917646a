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

[[noreturn]] void throw_no_such_message(LogReader& reader, MessageId id) {
  throw BadInput(reader.recording().name(),
                 fmt::format("has no message #{}{}", id,
                             reader.has_parted() ? " as this build plays it" : ""));
}

/// Visits the messages from a landmark up to `last`, and returns whether that was among them.
template <class Visit>
bool read_up_to(LogReader& reader, const Landmark& landmark, MessageId last, Visit&& visit) {
  reader.go_to(landmark);
  for (MessageId previous = landmark.last_id;;) {
    std::optional<std::vector<RecordedMessage>> messages = reader.next_tick();
    if (!messages) return false;
    for (RecordedMessage& message : *messages) {
      if (message.id > last) return false;
      if (message.id <= previous || message.cause >= message.id) {
        throw BadInput(reader.recording().name(),
                       fmt::format("is damaged: #{} is out of its order", message.id));
      }
      previous = message.id;
      visit(message);
      if (previous == last) return true;
    }
    // A replay that has diverged has ids of its own, which may fall after the next keyframe.
    if (reader.will_rejoin()) return false;
  }
}

/// Returns the message `id` and those of its causes that come after a landmark, or nothing if `id`
/// is not found there. It reads the stretch twice, so that it holds only two numbers for each
/// message.
std::vector<RecordedMessage> chain_after(const Landmark& landmark, MessageId id,
                                         LogReader& reader) {
  std::vector<std::pair<MessageId, MessageId>> causes;
  const auto note = [&](const RecordedMessage& message) {
    causes.emplace_back(message.id, message.cause.value_or(no_cause));
  };
  if (!read_up_to(reader, landmark, id, note)) return {};
  std::set<MessageId> links{id};
  for (const auto& [effect, cause] : std::views::reverse(causes)) {
    if (effect == *links.begin()) links.insert(cause);
  }
  std::vector<RecordedMessage> chain;
  read_up_to(reader, landmark, id, [&](RecordedMessage& message) {
    if (links.contains(message.id)) chain.push_back(std::move(message));
  });
  return chain;
}

}  // namespace

void list_messages(LogReader& reader, const MessageFilter& filter, const MessageSink& sink) {
  const LogReader::TypeTest is_wanted = [&](auto type) { return filter.admits_type(type); };
  reader.skip_towards(filter.first_tick());
  while (reader.recording().tick() < filter.last_tick()) {
    auto messages = reader.next_tick(is_wanted);
    if (!messages) break;
    pass_on(*messages, filter, sink);
  }
}

/// A cause comes before its effect, so this goes back from landmark to landmark.
void list_causes(LogReader& reader, MessageId id, const MessageFilter& filter,
                 const MessageSink& sink) {
  Landmarks& landmarks = reader.recording().landmarks();
  const MessageId before_first = landmarks.beginning().last_id;
  std::vector<RecordedMessage> chain;
  while (id > before_first) {
    const auto stretch = chain_after(Replayer::landmark_before(id, landmarks), id, reader);
    if (stretch.empty()) break;
    chain.insert(chain.begin(), stretch.begin(), stretch.end());
    id = chain.front().cause.value_or(no_cause);
  }
  if (chain.empty()) throw_no_such_message(reader, id);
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

void list_effects(LogReader& reader, MessageId id, const MessageFilter& filter,
                  const MessageSink& sink) {
  Recording& recording = reader.recording();
  if (recording.can_seek()) reader.go_to(Replayer::landmark_before(id, recording.landmarks()));
  std::vector<MessageId> effects;
  while (effects.empty() || recording.tick() < filter.last_tick()) {
    auto messages = reader.next_tick();
    if (!messages) break;
    std::erase_if(*messages, [&](const RecordedMessage& message) {
      const bool belongs = message.id == id || std::binary_search(effects.begin(), effects.end(),
                                                                  message.cause.value_or(no_cause));
      if (belongs) effects.insert(std::ranges::upper_bound(effects, message.id), message.id);
      return !belongs;
    });
    pass_on(*messages, filter, sink);
  }
  if (effects.empty()) throw_no_such_message(reader, id);
}

}  // namespace zombs
