#include "render/ui/gui/labels.hpp"

#include "messages/text/bad_input.hpp"

namespace zombs {

std::string literal_label(std::string_view text) {
  std::string label;
  for (const char letter : printable(text)) {
    label += letter;
    if (letter == '#') label += "\u200b";
  }
  return label;
}

}  // namespace zombs
