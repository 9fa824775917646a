#include "messages/reference.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "messages/codec/read.hpp"
#include "messages/codec/write.hpp"
#include "messages/senders.hpp"

namespace zombs {
namespace {

std::string required_type_in_words(const Schema& schema) {
  switch (schema.type) {
    case Schema::Type::boolean: return "boolean";
    case Schema::Type::integer: return "integer";
    case Schema::Type::real: return "number";
    case Schema::Type::text: return "text";
    case Schema::Type::name: return fmt::to_string(fmt::join(schema.names, " | "));
    case Schema::Type::kind: return fmt::format("kind of {}", name_of(schema.family));
    case Schema::Type::address: return "address";
    case Schema::Type::address_pattern: return "address pattern";
    case Schema::Type::list:
      return schema.length > 0 ? "[x, y, z]" : "list of " + required_type_in_words(schema.parts[0]);
    case Schema::Type::record: return fmt::format("{{{}}}", fmt::join(schema.names, ", "));
    case Schema::Type::left_out:
    case Schema::Type::unknown: break;
  }
  return "null";
}

template <class... Types>
constexpr std::array<std::string_view, sizeof...(Types)> type_names_in(
    TypeList<Types...> /*types*/) {
  return {Types::type_name...};
}

/// The part of a type's entry that needs no template, kept apart so that it compiles quickly.
void describe_fields(MessageInfo& info) {
  static constexpr auto type_names = type_names_in(AllMessages{});
  for (Schema& field : info.schema.parts) {
    info.fields.push_back({std::string(field.key),
                           required_type_in_words(field) + (field.is_optional ? " | null" : ""),
                           field.is_required});
    // A message about another one, such as `DeadLetter`, has that one's type as text.
    if (field.key == "type" && field.type == Schema::Type::text) {
      field.type = Schema::Type::name;
      field.names = type_names;
    }
  }
}

template <class T, std::size_t... Kinds>
void describe_senders_and_receivers(MessageInfo& info, std::index_sequence<Kinds...> /*kinds*/) {
  info.accepted_by = ((std::uint64_t{kind_accepts<static_cast<Kind>(Kinds), T>} << Kinds) | ...);
  info.sent_by = ((std::uint64_t{kind_sends<static_cast<Kind>(Kinds), T>} << Kinds) | ...);
  constexpr std::size_t started =
      ((kind_starts_with<static_cast<Kind>(Kinds), T> ? Kinds : 0) + ...);
  if (started != 0) info.starts = static_cast<Kind>(started);
}

void add_triggers_as_sender(MessageInfo& info) {
  if (info.topic || info.starts || info.name == Crash::type_name) return;
  if (info.name == NearbyFound::type_name)
    return;  // An answer, which only a trigger's `when` names.
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    if (info.accepted_by[kind] && is_in_rounds(static_cast<Kind>(kind)))
      info.sent_by.set(static_cast<std::size_t>(Kind::triggers));
  }
}

template <class T>
MessageInfo describe() {
  MessageInfo info{.name = T::type_name, .summary = T::type_summary};
  if constexpr (Event<T>) info.topic = T::type_topic;
  info.is_service_command = ServiceCommands::contains<T>;
  info.schema = schema_of<T>();
  describe_fields(info);
  describe_senders_and_receivers<T>(info, std::make_index_sequence<kind_count>());
  add_triggers_as_sender(info);
  info.write_fields = [](Writer& out, const Body& body, bool named) {
    if (const T* message = body.as<T>()) write_fields(out, *message, named);
  };
  info.read = [](const Value& from, const KindNames& names) {
    return Body(decode<T>(from, names));
  };
  info.usual = [] { return Body(T{}); };
  return info;
}

template <class... Types>
std::vector<MessageInfo> describe_all(TypeList<Types...> /*types*/) {
  std::vector<MessageInfo> all;
  for (const auto describe_one : {describe<Types>...}) all.push_back(describe_one());
  return all;
}

}  // namespace

std::span<const MessageInfo> message_reference() {
  static const std::vector<MessageInfo> reference = describe_all(AllMessages{});
  return reference;
}

const MessageInfo& message_named(const Value& name) {
  std::vector<std::string_view> names;
  for (const MessageInfo& info : message_reference()) {
    if (info.name == name.as_text()) return info;
    names.push_back(info.name);
  }
  name.reject("unknown message type '" + name.text + "'; " + suggest(name.text, names));
}

void FieldsOf::write_to(Writer& out) const {
  out.names();  // A writer without them fails at its first message, and not at a rare one.
  const MessageInfo& info = info_of(body);
  out.begin_table(info.fields.size());
  info.write_fields(out, body, true);
  out.end_table();
}

void Body::write_to(Writer& out) const {
  out.begin_list(2);
  out.text(info_of(*this).name);
  FieldsOf{*this}.write_to(out);
  out.end_list();
}

void Body::read_from(const Value& from, const KindNames& names) {
  const std::vector<Value>& parts = from.as_list(2);
  *this = message_named(parts[0]).read(parts[1], names);
}

}  // namespace zombs
