#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace zombs {

/// Parses all of `text` as a decimal number, whatever the locale. Returns nothing unless it is from
/// `least` to `most`.
template <class Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error == std::errc() && stop == end && number >= least && number <= most) return number;
  return std::nullopt;
}

}  // namespace zombs
