#pragma once

// UTF-8 for text that may be damaged, such as a file's name. A byte that belongs to no character
// counts as one character, so nothing here throws.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace zombs {

inline constexpr char32_t replacement_character = 0xfffd;

struct Utf8Character {
  char32_t code = 0;
  std::size_t bytes = 0;
};

/// The first character of `text`, or nothing if it is malformed. `text` must not be empty.
std::optional<Utf8Character> first_character(std::string_view text);

/// Removes the first character of `text`, which must not be empty. A stray byte gives
/// `replacement_character`.
char32_t take_character(std::string_view& text);

std::size_t count_characters(std::string_view text);

/// The first `count` characters of `text`, or all of it if it has no more.
std::string_view first_characters(std::string_view text, std::size_t count);

/// Whether a terminal, an editor or an XML parser would act on this instead of showing it: the C0
/// and C1 controls, line separators, marks that reverse the writing, U+FFFE and U+FFFF.
bool is_control_character(char32_t code);

/// Appends `text` as JSON and TOML both spell it between double quotes.
void append_escaped(std::string& out, std::string_view text);

/// Returns nothing if there is an unpaired surrogate.
std::optional<std::string> utf8_from_utf16(std::u16string_view units);

}  // namespace zombs
