#include "tools/platform/disk.hpp"

#include <cerrno>

#include <fcntl.h>
#include <unistd.h>

namespace zombs {

std::error_code flush_to_disk(const std::filesystem::path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const int failure = file >= 0 && fsync(file) == 0 ? 0 : errno;
  if (file >= 0) close(file);
  return {failure, std::generic_category()};
}

}  // namespace zombs
