#include "messages/text/utf8.hpp"

#include <cstdint>
#include <iterator>

#include <fmt/core.h>
#include <utf8.h>

namespace zombs {

std::optional<Utf8Character> first_character(std::string_view text) {
  constexpr std::size_t most_bytes = 4;
  const std::string_view start = text.substr(0, most_bytes);
  if (utf8::find_invalid(start.begin(), start.end()) == start.begin()) return std::nullopt;
  auto next = start.begin();
  const char32_t code = utf8::unchecked::next(next);
  return Utf8Character{code, static_cast<std::size_t>(next - start.begin())};
}

char32_t take_character(std::string_view& text) {
  const Utf8Character first =
      first_character(text).value_or(Utf8Character{replacement_character, 1});
  text.remove_prefix(first.bytes);
  return first.code;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_character(rest);
  return text.substr(0, text.size() - rest.size());
}

bool is_control_character(char32_t code) {
  const auto is_within = [&](char32_t first, char32_t last) {
    return code >= first && code <= last;
  };
  return code < ' ' || is_within(0x7f, 0x9f) || is_within(0x200e, 0x200f) ||
         is_within(0x2028, 0x202e) || is_within(0x2066, 0x2069) || is_within(0xfffe, 0xffff);
}

void append_escaped(std::string& out, std::string_view text) {
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (is_control_character(code) || code == replacement_character) {
      out += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
    } else {
      if (code == '"' || code == '\\') out += '\\';
      utf8::unchecked::append(code, std::back_inserter(out));
    }
  }
}

std::optional<std::string> utf8_from_utf16(std::u16string_view units) try {
  std::string text;
  utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
} catch (const utf8::exception&) {
  return std::nullopt;
}

}  // namespace zombs
