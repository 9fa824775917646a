#include "tools/trace/queries.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <spdlog/spdlog.h>

namespace zombs::trace {
namespace {

void pass_on(std::vector<storage::RecordedMessage> messages, const remote::MessageFilter& filter,
             const MessageSink& sink) {
  std::erase_if(messages,
                [&](const storage::RecordedMessage& each) { return !filter.admits(each); });
  if (!messages.empty()) sink(messages);
}

[[noreturn]] void throw_no_such_message(LogReader& reader, MessageId id) {
  throw BadInput(reader.recording().name(),
                 fmt::format("has no message #{}{}", id,
                             reader.has_diverged() ? " as this build plays it" : ""));
}

/// Visits the first lane from a seek point up to `last`, and returns whether that was among them.
template <class Visit>
bool read_up_to(LogReader& reader, const storage::SeekPoint& point, MessageId last, Visit&& visit) {
  reader.go_to(point);
  for (MessageId previous = point.last_id;;) {
    std::optional<std::vector<storage::RecordedMessage>> messages = reader.next_tick();
    if (!messages) return false;
    for (storage::RecordedMessage& message : *messages) {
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
    if (reader.will_resync()) return false;
  }
}

/// Returns the message `id` and those of its causes that come after a seek point, or nothing if
/// `id` is not found there. It reads the stretch twice, so that it holds only two numbers for each
/// message.
std::vector<storage::RecordedMessage> chain_after(const storage::SeekPoint& point, MessageId id,
                                                  LogReader& reader) {
  std::vector<std::pair<MessageId, MessageId>> causes;
  const auto note = [&](const storage::RecordedMessage& message) {
    causes.emplace_back(message.id, message.cause.value_or(no_cause));
  };
  if (!read_up_to(reader, point, id, note)) return {};
  std::set<MessageId> links{id};
  for (const auto& [effect, cause] : std::views::reverse(causes)) {
    if (effect == *links.begin()) links.insert(cause);
  }
  std::vector<storage::RecordedMessage> chain;
  read_up_to(reader, point, id, [&](storage::RecordedMessage& message) {
    if (links.contains(message.id)) chain.push_back(std::move(message));
  });
  return chain;
}

/// The second lane is stored in every recording, so nothing has to be simulated to find it.
std::optional<storage::RecordedMessage> find_in_second_lane(storage::Recording& recording,
                                                            MessageId id) {
  recording.go_to(recording.seek_index().before_message(id));
  for (bool has_more = true; has_more;) {
    has_more = recording.next_tick().has_value();
    const auto found =
        std::ranges::find(recording.second_lane(), id, &storage::RecordedMessage::id);
    if (found != recording.second_lane().end()) return *found;
  }
  return std::nullopt;
}

/// Returns the message `id` and as many of its causes as can be found in one go, oldest first.
std::vector<storage::RecordedMessage> end_of_chain(LogReader& reader, MessageId id) {
  storage::Recording& recording = reader.recording();
  if (!is_second_lane(id))
    return chain_after(app::Replayer::seek_point_before(id, recording.seek_index()), id, reader);
  std::optional<storage::RecordedMessage> message = find_in_second_lane(recording, id);
  return message ? std::vector{*std::move(message)} : std::vector<storage::RecordedMessage>();
}

/// Reads the next tick, and visits the second lane before it and then its own first lane. Returns
/// whether there was a tick.
template <class Visit>
bool visit_next_lanes(LogReader& reader, const LogReader::TypeTest& is_wanted, Visit&& visit) {
  std::optional<std::vector<storage::RecordedMessage>> first_lane = reader.next_tick(is_wanted);
  visit(reader.recording().second_lane());
  if (!first_lane) return false;
  visit(*std::move(first_lane));
  return true;
}

}  // namespace

void list_messages(LogReader& reader, const remote::MessageFilter& filter,
                   const MessageSink& sink) {
  const storage::Recording& recording = reader.recording();
  const LogReader::TypeTest is_wanted = [&](auto type) { return filter.admits_type(type); };
  const auto pass_lane_on = [&](std::vector<storage::RecordedMessage> lane) {
    pass_on(std::move(lane), filter, sink);
  };
  if (!filter.admits_first_lane()) reader.stop_simulating();
  reader.skip_towards(filter.first_tick());
  while (recording.tick() <= filter.last_tick()) {
    // The last tick's second lane is stored with the tick after it.
    if (recording.tick() == filter.last_tick()) reader.stop_simulating();
    if (!visit_next_lanes(reader, is_wanted, pass_lane_on)) break;
  }
}

/// A cause comes before its effect, so this goes back from one seek point to the one before.
void list_causes(LogReader& reader, MessageId id, const remote::MessageFilter& filter,
                 const MessageSink& sink) {
  const MessageId before_first = reader.recording().seek_index().beginning().last_id;
  std::vector<storage::RecordedMessage> chain;
  while (id > before_first) {
    const std::vector<storage::RecordedMessage> links = end_of_chain(reader, id);
    if (links.empty()) break;
    chain.insert(chain.begin(), links.begin(), links.end());
    id = chain.front().cause.value_or(no_cause);
  }
  if (chain.empty()) throw_no_such_message(reader, id);
  if (id != no_cause) {
    spdlog::warn("the chain goes back to #{}, {}", id,
                 is_second_lane(id)  ? "which is not in the recording"
                 : id > before_first ? "where this build plays the recording differently"
                                     : "before the recording begins");
  }
  for (auto first = chain.begin(); first != chain.end();) {
    const auto end = std::find_if(first, chain.end(),
                                  [&](const auto& later) { return later.tick != first->tick; });
    pass_on(std::vector(std::exchange(first, end), end), filter, sink);
  }
}

void list_effects(LogReader& reader, MessageId id, const remote::MessageFilter& filter,
                  const MessageSink& sink) {
  storage::Recording& recording = reader.recording();
  // What a service sends into the rounds is an input, which has no cause.
  if (is_second_lane(id)) reader.stop_simulating();
  if (recording.can_seek())
    reader.go_to(app::Replayer::seek_point_before(id, recording.seek_index()));
  std::vector<MessageId> effects;
  // A throw's cause is the press that began its aim. It counts as an effect of the release too.
  std::string released_weapon;
  const auto pass_effects_on = [&](std::vector<storage::RecordedMessage> lane) {
    std::erase_if(lane, [&](const storage::RecordedMessage& message) {
      const MessageId cause = message.cause.value_or(no_cause);
      if (message.from == released_weapon) {
        if (message.type == WeaponUsed::type_name)
          effects.insert(std::ranges::upper_bound(effects, cause), cause);
        released_weapon.clear();
      }
      const bool belongs = message.id == id || std::ranges::binary_search(effects, cause);
      if (belongs && message.type == ReleaseWeapon::type_name) released_weapon = message.to;
      if (belongs) effects.insert(std::ranges::upper_bound(effects, message.id), message.id);
      return !belongs;
    });
    pass_on(std::move(lane), filter, sink);
  };
  while (effects.empty() || recording.tick() <= filter.last_tick()) {
    if (!visit_next_lanes(reader, {}, pass_effects_on)) break;
  }
  if (effects.empty()) throw_no_such_message(reader, id);
}

}  // namespace zombs::trace
