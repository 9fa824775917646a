#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace zombs {

/// A position in a text file, counted from 1. Zero means that it is not known.
struct SourceLocation {
  int line = 0;
  int column = 0;
};

/// One line: "file:line:column: cause".
std::string located(std::string_view file, SourceLocation place, std::string_view cause);

/// A fault in what a user gave us. It ends a command with exit status 2 and one `located` line.
/// Every other exception is a bug of ours.
class BadInput : public std::runtime_error {
public:
  BadInput(std::string_view file, std::string_view cause);
  BadInput(std::string_view file, SourceLocation place, std::string_view cause);
};

/// A user's text made safe for one line of a terminal: control characters become escapes.
std::string printable(std::string_view text);

}  // namespace zombs
