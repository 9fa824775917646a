#pragma once

#include <cctype>
#include <string>

namespace zombs {

inline std::string in_lower_case(std::string text) {
  for (char& letter : text) letter = std::tolower(static_cast<unsigned char>(letter));
  return text;
}

}  // namespace zombs
