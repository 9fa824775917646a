#include "tests/support/files.hpp"

#include <cstdlib>
#include <stdexcept>

#include "messages/text/bad_input.hpp"

namespace zombs::testing {

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "zombs tést XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path outside_data() {
  return std::filesystem::path(ZOMBS_SOURCE_DIR).parent_path() / "shared" / "data";
}

bool lacks_outside_data() {
  return !std::filesystem::exists(outside_data());
}

doctest::String complaint(const std::function<void()>& action) {
  try {
    action();
  } catch (const BadInput& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace zombs::testing
