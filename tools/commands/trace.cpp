#include "tools/commands/trace.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include <fmt/core.h>

#include "actors/recorder/recording.hpp"
#include "messages/address_pattern.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/number.hpp"
#include "messages/codec/read.hpp"

namespace zombs {
namespace {

AddressPattern pattern_of(std::string_view flag, const std::string& text) {
  return decode<AddressPattern>(Value::of_text(text, flag));
}

/// `A:B`, either of which may be left out, or a single tick.
std::pair<Ticks, Ticks> tick_range_of(std::string_view text) {
  const auto end_of_range = [&](std::string_view part, Ticks if_left_out) {
    if (part.empty()) return if_left_out;
    if (const auto tick = parse_number(part, 0, std::numeric_limits<Ticks>::max())) return *tick;
    throw BadInput("--ticks", fmt::format("'{}' is not a range such as 100:250", text));
  };
  const std::size_t colon = text.find(':');
  const Ticks first = end_of_range(text.substr(0, colon), 0);
  const Ticks last = end_of_range(text.substr(colon + 1), std::numeric_limits<Ticks>::max());
  if (last < first) throw BadInput("--ticks", fmt::format("'{}' ends before it begins", text));
  return {first, last};
}

void check_types(const std::vector<std::string>& wanted, const Recording& recording) {
  std::vector<std::string_view> known;
  for (const RecordedType& type : recording.types()) known.emplace_back(type.name);
  for (const std::string& type : wanted) {
    if (std::find(known.begin(), known.end(), type) != known.end()) continue;
    throw BadInput("--type",
                   fmt::format("unknown message type '{}'; {}", type, suggest(type, known)));
  }
}

void print_message(const RecordedMessage& message, bool json) {
  if (json) return fmt::print("{}\n", to_json(message));
  const std::string because = message.cause ? fmt::format("  because #{}", *message.cause) : "";
  fmt::print("{}\n", printable(fmt::format("#{} tick {}  {} -> {}  {} {}{}", message.id,
                                           message.tick, message.from, message.to, message.type,
                                           to_json(message.body), because)));
}

/// A cause always comes before its effect. So one pass finds the message and notes where each tick
/// begins, and the causes are then looked up in their ticks.
std::vector<RecordedMessage> chain_of_causes(Recording& recording, MessageId id,
                                             const std::string& file) {
  std::map<MessageId, Recording::Bookmark> ticks_by_last_id;
  while (ticks_by_last_id.empty() || ticks_by_last_id.rbegin()->first < id) {
    const Recording::Bookmark bookmark = recording.bookmark();
    const auto messages = recording.next_tick();
    if (!messages) throw BadInput(file, fmt::format("has no message #{}", id));
    if (!messages->empty()) ticks_by_last_id[messages->back().id] = bookmark;
  }
  std::vector<RecordedMessage> chain;
  for (std::optional<MessageId> next = id; next; next = chain.back().cause) {
    if (!chain.empty() && *next >= chain.back().id) {
      throw BadInput(file, fmt::format("is damaged: #{} comes before its cause", chain.back().id));
    }
    recording.go_to(ticks_by_last_id.lower_bound(*next)->second);
    const auto messages = recording.next_tick().value_or(std::vector<RecordedMessage>());
    const auto found = std::find_if(messages.begin(), messages.end(),
                                    [&](const RecordedMessage& each) { return each.id == *next; });
    if (found == messages.end()) throw BadInput(file, fmt::format("has no message #{}", *next));
    chain.push_back(*found);
  }
  std::reverse(chain.begin(), chain.end());
  return chain;
}

}  // namespace

ExitStatus run(const TraceOptions& options, const Invocation& invocation) {
  const AddressPattern from = pattern_of("--from", options.from);
  const AddressPattern to = pattern_of("--to", options.to);
  const std::pair<Ticks, Ticks> ticks = tick_range_of(options.ticks);
  Recording recording(options.recording);
  check_types(options.types, recording);

  const auto print_wanted = [&](const std::vector<RecordedMessage>& messages) {
    const std::vector<std::string>& types = options.types;
    for (const RecordedMessage& message : messages) {
      if (message.tick >= ticks.first && message.tick <= ticks.second &&
          from.matches(message.from) && to.matches(message.to) &&
          (types.empty() || std::find(types.begin(), types.end(), message.type) != types.end())) {
        print_message(message, invocation.json);
      }
    }
  };
  if (options.why) {
    print_wanted(chain_of_causes(recording, *options.why, options.recording.string()));
    return ExitStatus::success;
  }
  while (recording.bookmark().ticks_read < ticks.second) {
    const auto messages = recording.next_tick();
    if (!messages) break;
    print_wanted(*messages);
  }
  return ExitStatus::success;
}

}  // namespace zombs
