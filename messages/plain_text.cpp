#include "messages/plain_text.hpp"

#include "messages/codec/utf8.hpp"

namespace zombs {
namespace {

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
    const std::optional<Utf8Character> letter = first_character(typed);
    if (letter && is_shown_as_it_is(letter->code) && !(letter->code == U' ' && plain.empty())) {
      plain += typed.substr(0, letter->bytes);
      ++letters;
    }
    typed.remove_prefix(letter ? letter->bytes : 1);
  }
  return plain.substr(0, plain.find_last_not_of(' ') + 1);
}

}  // namespace zombs
