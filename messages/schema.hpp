#pragma once

// The values that a type can have once it is written, as data. It is derived from the same
// declarations as the codec, so the two cannot disagree.

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "messages/values/address_pattern.hpp"
#include "messages/values/values.hpp"

namespace zombs {

/// Indexed by `Kind`.
using KindSet = std::bitset<kind_count>;

struct Schema {
  enum class Type : std::uint8_t {
    left_out,  ///< Shared or cached data, for which logs have null.
    boolean,
    integer,
    real,
    text,
    name,
    kind,  ///< The name of a kind, until `with_names` lists those of a game.
    address,
    address_pattern,
    list,
    record,
    unknown,  ///< A type that writes itself.
  };

  Type type = Type::unknown;
  std::string_view key;      ///< Its name in its record.
  bool is_required = false;  ///< A file cannot leave it out of its record.
  bool is_optional = false;  ///< It may be null.
  std::int64_t least = 0;    ///< Of an integer.
  std::int64_t most = 0;
  std::span<const std::string_view> names;  ///< An enumeration's values, or a record's keys.
  Family family{};                          ///< Of a kind.
  KindSet kinds;                            ///< That an address can be of.
  std::size_t length = 0;                   ///< Of a list, if it is always the same.
  std::vector<Schema> parts;  ///< A record's fields, or the one schema of a list's items.

  /// An address is null when it is nobody's.
  bool can_be_null() const {
    return is_optional || type == Type::address || type == Type::left_out;
  }

  bool is_point() const { return length == 3 && parts[0].type == Type::real; }

  const Schema* find(std::string_view field) const {
    const auto found = std::ranges::find(parts, field, &Schema::key);
    return type == Type::record && found != parts.end() ? &*found : nullptr;
  }
};

/// The schema with each kind narrowed to the names of one game, which must outlive it.
Schema with_names(Schema schema, const KindNames& names);

Schema list_schema(Schema item, std::size_t length = 0);
Schema record_schema(std::span<const std::string_view> keys, std::span<const bool> is_required,
                     std::span<Schema (*const)()> fields);

template <class T>
Schema schema_of() {
  using Type = Schema::Type;
  if constexpr (std::is_base_of_v<Address, T>) {
    Schema address{.type = Type::address, .kinds = KindSet().set()};
    if constexpr (requires { T::admits(Kind::nobody); }) {
      for (std::size_t i = 0; i < kind_count; ++i)
        address.kinds[i] = T::admits(static_cast<Kind>(i));
    }
    return address;
  } else if constexpr (std::is_same_v<T, AddressPattern>) {
    return {Type::address_pattern};
  } else if constexpr (requires(const T& value, Writer& out) { value.write_to(out); }) {
    return {Type::unknown};
  } else if constexpr (std::is_same_v<T, bool>) {
    return {Type::boolean};
  } else if constexpr (std::is_integral_v<T>) {
    // As in files, the widest unsigned integers wrap round.
    using Limits = std::numeric_limits<std::conditional_t<sizeof(T) == 8, std::int64_t, T>>;
    return {.type = Type::integer, .least = Limits::min(), .most = Limits::max()};
  } else if constexpr (std::is_same_v<T, float>) {
    return {Type::real};
  } else if constexpr (KindIndex<T>) {
    return {.type = Type::kind, .family = family_of(T{})};
  } else if constexpr (std::is_enum_v<T>) {
    return {.type = Type::name, .names = names_of(T{})};
  } else if constexpr (std::is_same_v<T, std::string>) {
    return {Type::text};
  } else if constexpr (std::is_same_v<T, Vec3> || std::is_same_v<T, Cell>) {
    return list_schema(schema_of<typename T::value_type>(), 3);
  } else if constexpr (is_a<T, std::vector>) {
    return list_schema(schema_of<typename T::value_type>());
  } else if constexpr (is_a<T, std::optional>) {
    Schema content = schema_of<typename T::value_type>();
    content.is_optional = true;
    return content;
  } else if constexpr (is_a<T, std::shared_ptr> || is_a<T, Cache>) {
    return {Type::left_out};
  } else {
    return T{}.visit_fields([]<class... Members>(const Members&... /*members*/) {
      const std::array<Schema (*)(), sizeof...(Members)> fields{schema_of<Members>...};
      return record_schema(field_names<T>, required_flags<T>, fields);
    });
  }
}

}  // namespace zombs
