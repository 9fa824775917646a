#include "tools/trace/message_filter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "messages/codec/number.hpp"
#include "messages/codec/read.hpp"

namespace zombs {

MessageFilter::MessageFilter(const FilterOptions& options, std::span<const RecordedType> known)
    : types_(options.types),
      from_(decode<AddressPattern>(Value::of_text(options.from, "--from"))),
      to_(decode<AddressPattern>(Value::of_text(options.to, "--to"))),
      actor_(decode<AddressPattern>(Value::of_text(options.actor, "--actor"))) {
  // `A:B`, either of which may be left out, or a single tick.
  const std::string_view range = options.ticks;
  const auto read_end = [&](std::string_view part, Ticks& end) {
    const auto tick = part.empty() ? end : parse_number(part, 0, std::numeric_limits<Ticks>::max());
    if (!tick) throw BadInput("--ticks", fmt::format("'{}' is not a range such as 100:250", range));
    end = *tick;
  };
  read_end(range.substr(0, range.find(':')), first_tick_);
  read_end(range.substr(range.find(':') + 1), last_tick_);
  if (last_tick_ < first_tick_) {
    throw BadInput("--ticks", fmt::format("'{}' ends before it begins", range));
  }

  std::vector<std::string_view> names;
  std::vector<std::string_view> fields;
  for (const RecordedType& type : known) {
    names.emplace_back(type.name);
    if (admits_type(type.name)) fields.insert(fields.end(), type.fields.begin(), type.fields.end());
  }
  for (const std::string& type : types_) {
    if (std::find(names.begin(), names.end(), type) != names.end()) continue;
    throw BadInput("--type",
                   fmt::format("unknown message type '{}'; {}", type, suggest(type, names)));
  }
  for (const std::string& test : options.where) {
    tests_.emplace_back(Value::of_text(test, "--where"), fields);
  }
}

bool MessageFilter::admits_type(std::string_view type) const {
  return types_.empty() || std::find(types_.begin(), types_.end(), type) != types_.end();
}

bool MessageFilter::admits(const RecordedMessage& message) const {
  return message.tick >= first_tick_ && message.tick <= last_tick_ && admits_type(message.type) &&
         from_.matches(message.from) && to_.matches(message.to) &&
         (actor_.matches(message.from) || actor_.matches(message.to)) &&
         std::all_of(tests_.begin(), tests_.end(),
                     [&](const FieldTest& test) { return test.holds_for(message.body); });
}

}  // namespace zombs
