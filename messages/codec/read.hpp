#pragma once

#include <concepts>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec3.hpp>

#include "messages/codec/fields.hpp"
#include "messages/codec/kind_names.hpp"
#include "messages/codec/value.hpp"

namespace zombs {

template <class T, std::same_as<KindNames>... Names>
T decode(const Value& from, const Names&... names);

/// Throws BadInput unless `table` has every field that `T` requires, and none that `T` lacks.
template <Record T>
void check_keys(const Value& table) {
  table.as_table(field_names<T>, required_flags<T>);
}

/// Reads any value that the codec knows, and throws BadInput if it does not fit. To support another
/// type, give it a member `read_from(const Value&)`. A value that can hold a kind needs the game's
/// `names`, and fails to compile without them.
template <class T, std::same_as<KindNames>... Names>
void read(const Value& from, T& into, const Names&... names) {
  if constexpr (requires { into.read_from(from, names...); }) {
    into.read_from(from, names...);
  } else if constexpr (requires { into.read_from(from); }) {
    into.read_from(from);
  } else if constexpr (std::is_same_v<T, bool>) {
    into = from.as_boolean();
  } else if constexpr (std::is_integral_v<T>) {
    // Files hold signed 64-bit integers, so the widest unsigned ones wrap round.
    using Limits = std::numeric_limits<std::conditional_t<sizeof(T) == 8, std::int64_t, T>>;
    into = static_cast<T>(from.as_integer(Limits::min(), Limits::max()));
  } else if constexpr (std::is_same_v<T, float>) {
    into = from.as_real();
  } else if constexpr (KindIndex<T>) {
    static_assert(sizeof...(Names) == 1, "this needs the names of the game's kinds");
    into = static_cast<T>(from.as_one_of(names.in(family_of(into))...));
  } else if constexpr (std::is_enum_v<T>) {
    into = static_cast<T>(from.as_one_of(names_of(into)));
  } else if constexpr (std::is_same_v<T, std::string>) {
    into = from.as_text();
  } else if constexpr (std::is_same_v<T, glm::vec3> || std::is_same_v<T, glm::ivec3>) {
    for (int i = 0; i < 3; ++i) read(from.as_list(3)[i], into[i]);
  } else if constexpr (is_a<T, std::vector>) {
    into.clear();
    for (const Value& item : from.as_list())
      into.push_back(decode<typename T::value_type>(item, names...));
  } else if constexpr (is_a<T, std::optional>) {
    into.reset();
    if (from.shape != Value::Shape::nothing) into = decode<typename T::value_type>(from, names...);
  } else if constexpr (is_a<T, std::shared_ptr>) {
    using Content = std::remove_const_t<typename T::element_type>;
    into.reset();
    if (from.shape != Value::Shape::nothing)
      into = std::make_shared<Content>(decode<Content>(from, names...));
  } else if constexpr (is_a<T, Cache>) {
    into.take();
  } else {
    check_keys<T>(from);
    [[maybe_unused]] const auto read_field = [&](std::string_view name, auto& member) {
      if (const Value* item = from.find(name)) read(*item, member, names...);
    };
    into.visit_fields([&](auto&... members) {
      [[maybe_unused]] auto name = field_names<T>.begin();
      (read_field(*name++, members), ...);
    });
  }
}

template <class T, std::same_as<KindNames>... Names>
T decode(const Value& from, const Names&... names) {
  T value{};
  read(from, value, names...);
  return value;
}

}  // namespace zombs
