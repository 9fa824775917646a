#include "tools/cli/password.hpp"

#include <fmt/core.h>

#include "messages/codec/bad_input.hpp"
#include "messages/codec/plain_text.hpp"
#include "messages/system/files.hpp"

namespace zombs {

std::string read_password_file(const std::filesystem::path& file) {
  constexpr std::string_view blanks = " \t\n";
  const std::string text = read_text_file(file, mebibyte);
  const std::size_t first = text.find_first_not_of(blanks);
  // An empty file must not open a server to everybody.
  if (first == std::string::npos) throw BadInput(file.string(), "holds no password");
  std::string password = text.substr(first, text.find_last_not_of(blanks) + 1 - first);
  if (plain_text(password, most_password_letters) != password) {
    throw BadInput(file.string(),
                   fmt::format("is not a password, which is one line of at most {} letters",
                               most_password_letters));
  }
  return password;
}

}  // namespace zombs
