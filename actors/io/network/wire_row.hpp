#pragma once

// Whatever is sent often goes as a row of whole numbers, with no names: small ones take a byte in
// msgpack, and two rows can be subtracted. A type's row follows from its ZOMBS_FIELDS.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "messages/values/address.hpp"
#include "messages/values/values.hpp"

namespace zombs::network {

using WireRow = std::vector<std::int32_t>;

/// The number of steps in one unit when a real number is quantised.
enum class Precision { coarse = 64, usual = 1024, fine = 65536 };

std::int32_t quantise(float number, Precision precision);
std::int32_t quantise(Address address);

template <class T>
void append(WireRow& row, const T& value, Precision precision) {
  if constexpr (std::is_base_of_v<Address, T>) {
    row.push_back(quantise(value));
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    row.push_back(static_cast<std::int32_t>(value));
  } else if constexpr (std::is_same_v<T, float>) {
    row.push_back(quantise(value, precision));
  } else if constexpr (std::is_same_v<T, Vec3>) {
    for (int i = 0; i < 3; ++i) append(row, value[i], precision);
  } else if constexpr (std::is_same_v<T, std::string> || is_a<T, std::vector>) {
    append(row, value.size(), precision);
    for (const auto& item : value) append(row, item, precision);
  } else if constexpr (is_a<T, std::optional>) {
    append(row, value.has_value(), precision);
    if (value) append(row, *value, precision);
  } else {
    value.visit_fields([&](const auto&... fields) { (append(row, fields, precision), ...); });
  }
}

template <class T>
WireRow row_of(const T& value, Precision precision = Precision::usual) {
  WireRow row;
  append(row, value, precision);
  return row;
}

/// Throws BadInput.
[[noreturn]] void reject_packet(std::string_view cause);

/// Takes values off a row that anybody may have written. What it allocates grows with the numbers
/// that are there, never with a size that they claim. It throws BadInput.
class RowReader {
public:
  /// A kind must be one of `names`, which are those of the game's rules. Without them, none is.
  explicit RowReader(std::span<const std::int32_t> row, const KindNames* names = nullptr,
                     Precision precision = Precision::usual)
      : rest_(row), names_(names), precision_(precision) {}

  bool is_done() const { return rest_.empty(); }
  std::int32_t next();
  std::int32_t next_between(std::int64_t least, std::int64_t most);

  template <class T>
  T take() {
    T value{};
    take(value);
    return value;
  }

  template <class T>
  void take(T& into) {
    if constexpr (std::is_same_v<T, Address>) {
      into = next_address();
    } else if constexpr (std::is_base_of_v<Address, T>) {
      into = T::from(next_address());
    } else if constexpr (std::is_integral_v<T>) {
      into = static_cast<T>(next());
    } else if constexpr (KindIndex<T>) {
      into = static_cast<T>(next_kind(family_of(into)));
    } else if constexpr (std::is_enum_v<T>) {
      into = static_cast<T>(next_between(0, std::ssize(names_of(into)) - 1));
    } else if constexpr (std::is_same_v<T, float>) {
      into = static_cast<float>(next()) / static_cast<float>(precision_);
    } else if constexpr (std::is_same_v<T, Vec3>) {
      for (int i = 0; i < 3; ++i) take(into[i]);
    } else if constexpr (std::is_same_v<T, std::string> || is_a<T, std::vector>) {
      for (int left = next_between(0, std::ssize(rest_)); left > 0; --left)
        into.push_back(take<typename T::value_type>());
    } else if constexpr (is_a<T, std::optional>) {
      if (take<bool>()) into = take<typename T::value_type>();
    } else {
      into.visit_fields([&](auto&... fields) { (take(fields), ...); });
    }
  }

private:
  Address next_address();
  std::int32_t next_kind(Family family);

  std::span<const std::int32_t> rest_;
  const KindNames* names_;
  Precision precision_;
};

/// A client keeps so many of each thing's last rows, and a change is to one of those.
inline constexpr std::uint32_t rows_remembered = 16;

/// The rows are of one length. Each five numbers get a mask, with a bit for each that differs and
/// one that says that more follow, and then their differences.
void append_change(WireRow& out, const WireRow& from, const WireRow& to);

/// Throws BadInput.
WireRow take_change(RowReader& in, WireRow from);

}  // namespace zombs::network
