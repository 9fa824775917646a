#include <doctest/doctest.h>

#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"
#include "tests/support/files.hpp"
#include "tools/cli/files/inputs.hpp"

namespace zombs::testing {

TEST_CASE("a password file reads the same however it was saved") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder / "my password.txt";
  for (const char* saved :
       {"öffne dich", "öffne dich\n", "öffne dich \r\n\r\n", "\xef\xbb\xbföffne dich\r\n"}) {
    system::write_file(file, saved);
    CHECK(cli::read_password_file(file).compare("öffne dich") == 0);
  }
}

TEST_CASE("a password file that is empty, too long or of two lines is bad input") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder / "password";
  CHECK_THROWS_AS(cli::read_password_file(file), BadInput);
  for (const std::string& saved :
       {std::string(" \n"), std::string("a\nb"), std::string(129, 'a')}) {
    system::write_file(file, saved);
    CHECK_THROWS_AS(cli::read_password_file(file), BadInput);
  }
}

}  // namespace zombs::testing
