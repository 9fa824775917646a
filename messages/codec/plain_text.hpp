#pragma once

#include <string>
#include <string_view>

namespace zombs {

inline constexpr std::size_t most_name_letters = 16;
inline constexpr std::size_t most_password_letters = 128;
inline constexpr std::size_t most_chat_letters = 120;

/// What another person typed, fit for a screen or a log: valid UTF-8, with nothing that steers a
/// terminal or turns the writing round, no spaces at its ends, and at most so many letters.
std::string plain_text(std::string_view typed, std::size_t most_letters);

}  // namespace zombs
