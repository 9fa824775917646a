#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace zombs {

constexpr bool continues_a_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

struct Utf8Character {
  char32_t code = 0;
  std::size_t bytes = 0;
};

/// The one that begins `text`, which must not be empty, if it is well formed.
std::optional<Utf8Character> first_character(std::string_view text);

}  // namespace zombs
