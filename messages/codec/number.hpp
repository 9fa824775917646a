#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace zombs {

/// The decimal number that all of `text` spells, in any locale, if it is from `least` to `most`.
template <class Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error == std::errc() && stop == end && number >= least && number <= most) return number;
  return std::nullopt;
}

}  // namespace zombs
