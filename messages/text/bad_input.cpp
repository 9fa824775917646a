#include "messages/text/bad_input.hpp"

#include <cstdint>

#include <fmt/core.h>

#include "messages/text/utf8.hpp"

namespace zombs {

std::string located(std::string_view file, SourceLocation place, std::string_view cause) {
  if (place.line == 0) return printable(fmt::format("{}: {}", file, cause));
  return printable(fmt::format("{}:{}:{}: {}", file, place.line, place.column, cause));
}

BadInput::BadInput(std::string_view file, std::string_view cause) : BadInput(file, {}, cause) {}

BadInput::BadInput(std::string_view file, SourceLocation place, std::string_view cause)
    : std::runtime_error(located(file, place, cause)) {}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::optional<Utf8Character> letter = first_character(text);
    const std::size_t bytes = letter ? letter->bytes : 1;
    if (letter && !is_control_character(letter->code)) {
      safe += text.substr(0, bytes);
    } else if (bytes == 1) {
      safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    } else {
      safe += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(letter->code));
    }
    text.remove_prefix(bytes);
  }
  return safe;
}

}  // namespace zombs
