#include "messages/bad_input.hpp"

#include <fmt/core.h>

namespace zombs {

std::string located(std::string_view file, Place place, std::string_view cause) {
  if (place.line == 0) return printable(fmt::format("{}: {}", file, cause));
  return printable(fmt::format("{}:{}:{}: {}", file, place.line, place.column, cause));
}

BadInput::BadInput(std::string_view file, std::string_view cause) : BadInput(file, {}, cause) {}

BadInput::BadInput(std::string_view file, Place place, std::string_view cause)
    : std::runtime_error(located(file, place, cause)) {}

std::string printable(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || byte == 0x7f) {
      safe += fmt::format("\\x{:02x}", byte);
    } else {
      safe += letter;
    }
  }
  return safe;
}

}  // namespace zombs
