#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <glm/vec3.hpp>

#include "messages/codec/fields.hpp"
#include "messages/codec/kind_names.hpp"
#include "messages/codec/writer.hpp"

namespace zombs {

/// Converts to any member. It finds out whether an aggregate has one more than it has named.
struct AnyMember {
  template <class T>
  operator T() const;
};

template <class T, class... Members>
concept MadeOf = requires(const Members&... members) { T{members...}; } &&
                 !requires(const Members&... members) { T{members..., AnyMember{}}; };

template <class T>
void write(Writer& out, const T& value);

/// One entry of a table.
template <class T>
void write_entry(Writer& out, std::string_view key, const T& value) {
  out.key(key);
  write(out, value);
}

/// Writes the fields one after another, with their names if `named`.
template <Record T>
void write_fields(Writer& out, const T& record, bool named) {
  record.visit_fields([&]<class... Members>(const Members&... members) {
    static_assert(MadeOf<T, Members...>, "ZOMBS_FIELDS must name every member, in order");
    [[maybe_unused]] auto name = field_names<T>.begin();
    (((named ? out.key(*name++) : void()), write(out, members)), ...);
  });
}

/// Writes any value that the codec knows. To support another type, give it a member
/// `write_to(Writer&)`.
template <class T>
void write(Writer& out, const T& value) {
  if constexpr (requires { value.write_to(out); }) {
    value.write_to(out);
  } else if constexpr (std::is_same_v<T, bool>) {
    out.boolean(value);
  } else if constexpr (std::is_integral_v<T>) {
    out.integer(static_cast<std::int64_t>(value));
  } else if constexpr (std::is_same_v<T, float>) {
    out.real(value);
  } else if constexpr (KindIndex<T>) {
    out.text(out.names().of(value));
  } else if constexpr (std::is_enum_v<T>) {
    out.text(name_of(value));
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    out.text(value);
  } else if constexpr (std::is_same_v<T, glm::vec3> || std::is_same_v<T, glm::ivec3>) {
    out.begin_list(3);
    for (int i = 0; i < 3; ++i) write(out, value[i]);
    out.end_list();
  } else if constexpr (is_a<T, std::vector>) {
    out.begin_list(value.size());
    for (const auto& item : value) write(out, item);
    out.end_list();
  } else if constexpr (is_a<T, std::optional>) {
    value ? write(out, *value) : out.nothing();
  } else if constexpr (is_a<T, std::shared_ptr>) {
    (value && out.depth() == Writer::Depth::deep) ? write(out, *value) : out.nothing();
  } else if constexpr (is_a<T, Cache>) {
    out.nothing();
  } else {
    out.begin_table(field_names<T>.size());
    write_fields(out, value, true);
    out.end_table();
  }
}

}  // namespace zombs
