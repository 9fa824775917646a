#include "messages/plain_text.hpp"

#include <array>
#include <bit>
#include <optional>

namespace zombs {
namespace {

/// The code of the one letter that `bytes` are, if they are one in its shortest spelling.
std::optional<char32_t> code_of(std::string_view bytes, std::size_t claimed_bytes) {
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  if (claimed_bytes == 0) return bytes[0];
  if (claimed_bytes == 1 || claimed_bytes > 4 || bytes.size() < claimed_bytes) return std::nullopt;
  char32_t code = static_cast<unsigned char>(bytes[0]) & 0x7fU >> claimed_bytes;
  for (const char byte : bytes.substr(1)) {
    if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80U) return std::nullopt;
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
  }
  const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
  if (code < least.at(claimed_bytes) || code > 0x10ffff || is_surrogate) return std::nullopt;
  return code;
}

bool is_shown_as_it_is(char32_t code) {
  const auto is_within = [&](char32_t first, char32_t last) {
    return code >= first && code <= last;
  };
  const bool is_control = code < ' ' || is_within(0x7f, 0x9f);
  const bool breaks_or_turns_the_line =
      is_within(0x200e, 0x200f) || is_within(0x2028, 0x202e) || is_within(0x2066, 0x2069);
  return !is_control && !breaks_or_turns_the_line;
}

}  // namespace

std::string plain_text(std::string_view typed, std::size_t most_letters) {
  std::string plain;
  for (std::size_t letters = 0; !typed.empty() && letters < most_letters;) {
    const std::size_t claimed_bytes = std::countl_one(static_cast<unsigned char>(typed[0]));
    const std::string_view letter = typed.substr(0, std::max<std::size_t>(claimed_bytes, 1));
    const std::optional<char32_t> code = code_of(letter, claimed_bytes);
    if (code && is_shown_as_it_is(*code) && !(code == U' ' && plain.empty())) {
      plain += letter;
      ++letters;
    }
    typed.remove_prefix(code ? letter.size() : 1);
  }
  return plain.substr(0, plain.find_last_not_of(' ') + 1);
}

}  // namespace zombs
