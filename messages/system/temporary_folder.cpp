#include "messages/system/temporary_folder.hpp"

#include <cstdlib>
#include <string>
#include <system_error>

#include "messages/text/bad_input.hpp"

namespace zombs::system {

TemporaryFolder::TemporaryFolder() {
  std::error_code error;
  std::string name = std::filesystem::temp_directory_path(error) / "zombs-XXXXXX";
  if (error || mkdtemp(name.data()) == nullptr)
    throw BadInput("a temporary folder", "cannot be made; check TMPDIR");
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code left_behind;
  std::filesystem::remove_all(path_, left_behind);
}

}  // namespace zombs::system
