#include "messages/reference.hpp"

#include <utility>

#include <fmt/format.h>

#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/codec/write.hpp"

namespace zombs {
namespace {

template <class T>
std::string type_in_words() {
  if constexpr (std::is_base_of_v<Address, T>) {
    return "address";
  } else if constexpr (std::is_same_v<T, AddressPattern>) {
    return "address pattern";
  } else if constexpr (std::is_same_v<T, bool>) {
    return "boolean";
  } else if constexpr (std::is_integral_v<T>) {
    return "integer";
  } else if constexpr (std::is_same_v<T, float>) {
    return "number";
  } else if constexpr (std::is_enum_v<T>) {
    return fmt::to_string(fmt::join(names_of(T{}), " | "));
  } else if constexpr (std::is_same_v<T, std::string>) {
    return "text";
  } else if constexpr (std::is_same_v<T, Vec3>) {
    return "[x, y, z]";
  } else if constexpr (is_a<T, std::vector>) {
    return "list of " + type_in_words<typename T::value_type>();
  } else if constexpr (is_a<T, std::optional>) {
    return type_in_words<typename T::value_type>() + " | null";
  } else if constexpr (is_a<T, std::shared_ptr>) {
    return "null";
  } else {
    return fmt::format("{{{}}}", fmt::join(field_names<T>, ", "));
  }
}

/// The part of a type's entry that is plain data, kept apart so that it compiles quickly.
struct Declaration {
  std::span<const std::string_view> field_names;
  std::span<const bool> required_flags;
  std::vector<std::string> field_types;
};

std::vector<FieldInfo> fields_of(const Declaration& declared) {
  std::vector<FieldInfo> fields;
  for (std::size_t i = 0; i < declared.field_names.size(); ++i) {
    fields.push_back({std::string(declared.field_names[i]), declared.field_types[i],
                      declared.required_flags[i]});
  }
  return fields;
}

template <class T, std::size_t... Kinds>
void note_receivers(MessageInfo& info, std::index_sequence<Kinds...> /*kinds*/) {
  info.accepted_by = ((std::uint64_t{kind_accepts<static_cast<Kind>(Kinds), T>} << Kinds) | ...);
  constexpr std::size_t started =
      ((kind_starts_with<static_cast<Kind>(Kinds), T> ? Kinds : 0) + ...);
  if (started != 0) info.starts = static_cast<Kind>(started);
}

/// `part` with whatever keys of `usual` it lacks, in tables within tables too.
Value completed(Value part, const Value& usual) {
  if (part.shape != Value::Shape::table || usual.shape != Value::Shape::table) return part;
  for (const Value& field : usual.items) {
    const Value* own = part.find(field.key);
    part.set(field.key, own != nullptr ? completed(*own, field) : field);
  }
  return part;
}

template <class T>
void check_field_of(const Value& value) {
  T{}.visit_fields([&](auto&&... members) {
    [[maybe_unused]] auto name = field_names<T>.begin();
    ((*name++ == value.key ? read(completed(value, to_value(members)), members) : void()), ...);
  });
}

template <class T>
MessageInfo describe() {
  MessageInfo info{.name = T::type_name, .summary = T::type_summary};
  if constexpr (Event<T>) info.topic = T::type_topic;
  info.fields = T{}.visit_fields([]<class... Members>(const Members&... /*members*/) {
    return fields_of({field_names<T>, required_flags<T>, {type_in_words<Members>()...}});
  });
  note_receivers<T>(info, std::make_index_sequence<kind_count>());
  info.write_fields = [](Writer& out, const Body& body, bool named) {
    if (const T* message = body.as<T>()) write_fields(out, *message, named);
  };
  info.read = [](const Value& from) { return Body(decode<T>(from)); };
  info.check_field = check_field_of<T>;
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

void Body::read_from(const Value& from) {
  const std::vector<Value>& parts = from.as_list(2);
  *this = message_named(parts[0]).read(parts[1]);
}

}  // namespace zombs
