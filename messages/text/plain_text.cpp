#include "messages/text/plain_text.hpp"

#include "messages/text/utf8.hpp"

namespace zombs {

std::string plain_text(std::string_view typed, std::size_t most_letters) {
  std::string plain;
  for (std::size_t letters = 0; !typed.empty() && letters < most_letters;) {
    const std::optional<Utf8Character> letter = first_character(typed);
    if (letter && !is_control_character(letter->code) && !(letter->code == U' ' && plain.empty())) {
      plain += typed.substr(0, letter->bytes);
      ++letters;
    }
    typed.remove_prefix(letter ? letter->bytes : 1);
  }
  return plain.substr(0, plain.find_last_not_of(' ') + 1);
}

}  // namespace zombs
