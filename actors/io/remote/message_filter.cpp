#include "actors/io/remote/message_filter.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "messages/codec/read.hpp"
#include "messages/patterns/message_ends.hpp"
#include "messages/text/number.hpp"

namespace zombs::remote {
namespace {

/// Drops the types that `why_not` gives a reason against, and throws BadInput if none is left.
template <class Objection>
void narrow_types(std::vector<const MessageInfo*>& types, std::string_view flag,
                  Objection why_not) {
  const bool is_single = types.size() == 1;
  std::string reason;
  std::erase_if(types, [&](const MessageInfo* type) {
    const std::optional<std::string> objection = why_not(*type);
    if (objection && reason.empty()) reason = *objection;
    return objection.has_value();
  });
  if (types.empty())
    throw BadInput(flag, is_single ? reason : "no such message exists; for one, " + reason);
}

bool is_any_in_first_lane(std::span<const MessageInfo* const> types, const AddressPattern& from) {
  return std::ranges::any_of(
      types, [&](const MessageInfo* type) { return can_be_in_first_lane(*type, from); });
}

}  // namespace

MessageFilter::MessageFilter(const FilterOptions& options, const KindNames* names)
    : MessageFilter(options, storage::recorded_types()) {
  admits_first_lane_ = is_any_in_first_lane(possible_types(names), from_);
}

MessageFilter::MessageFilter(const FilterOptions& options, const storage::Recording& recording,
                             const Rules& shipped)
    : MessageFilter(options, recording.types()) {
  try {
    const KindNames names = tests_.empty() ? shipped.names : recording.rules(shipped).names;
    admits_first_lane_ = is_any_in_first_lane(possible_types(&names), from_);
  } catch (const BadInput& error) {
    if (recording.is_of_this_build()) throw;
    spdlog::warn("{} (in this build, which did not make the recording)", error.what());
  }
}

MessageFilter::MessageFilter(const FilterOptions& options,
                             std::span<const storage::RecordedType> known)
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
  for (const storage::RecordedType& type : known) {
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

std::vector<const MessageInfo*> MessageFilter::possible_types(const KindNames* names) const {
  std::vector<const MessageInfo*> types;
  for (const MessageInfo& type : message_reference()) {
    if (admits_type(type.name)) types.push_back(&type);
  }
  if (types.empty()) return types;  // Only another build knows these types.
  using Objection = std::optional<std::string>;
  narrow_types(types, "--type", [](const MessageInfo& type) -> Objection {
    if (type.name != Inject::type_name && type.name != Done::type_name) return std::nullopt;
    return fmt::format("logs leave out {}, which only serves the scripts' socket", type.name);
  });
  narrow_types(types, "--where", [&](const MessageInfo& type) -> Objection {
    const auto is_known = [&](const FieldTest& test) { return test.is_about_one_of(type.schema); };
    if (std::ranges::all_of(tests_, is_known)) return std::nullopt;
    return fmt::format("{} does not have all of these fields", type.name);
  });
  narrow_types(types, "--from", [&](const MessageInfo& type) {
    return why_never_from(type, from_, all_senders_of(type));
  });
  narrow_types(types, "--to", [&](const MessageInfo& type) { return why_never_to(type, to_); });
  narrow_types(types, "--actor", [&](const MessageInfo& type) -> Objection {
    const Objection as_sender = why_never_from(type, actor_, all_senders_of(type));
    const Objection as_receiver = why_never_to(type, actor_);
    return as_sender && as_receiver ? Objection(*as_sender + "; " + *as_receiver) : std::nullopt;
  });
  for (const MessageInfo* type : types) {
    try {
      Constraints constraints;
      const Schema body = names != nullptr ? with_names(type->schema, *names) : type->schema;
      for (const FieldTest& test : tests_) test.check(body, constraints);
      break;
    } catch (const BadInput&) {
      if (type == types.back()) throw;
    }
  }
  return types;
}

bool MessageFilter::admits_type(std::string_view type) const {
  return types_.empty() || std::find(types_.begin(), types_.end(), type) != types_.end();
}

bool MessageFilter::admits(const storage::RecordedMessage& message) const {
  return message.tick >= first_tick_ && message.tick <= last_tick_ && admits_type(message.type) &&
         from_.matches(message.from) && to_.matches(message.to) &&
         (actor_.matches(message.from) || actor_.matches(message.to)) &&
         std::all_of(tests_.begin(), tests_.end(),
                     [&](const FieldTest& test) { return test.holds_for(message.body); });
}

}  // namespace zombs::remote
