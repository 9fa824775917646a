#pragma once

#include <cctype>
#include <string>
#include <string_view>

namespace zombs {

inline constexpr std::size_t most_name_letters = 16;
inline constexpr std::size_t most_password_letters = 128;
inline constexpr std::size_t most_chat_letters = 120;

/// Makes text that another person typed safe for a screen or a log. The result is valid UTF-8 of at
/// most `most_letters` characters, with no control or text-direction characters and no spaces at
/// its ends.
std::string plain_text(std::string_view typed, std::size_t most_letters);

inline std::string in_lower_case(std::string text) {
  for (char& letter : text) letter = std::tolower(static_cast<unsigned char>(letter));
  return text;
}

}  // namespace zombs
