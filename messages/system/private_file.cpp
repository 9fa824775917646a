#include "messages/system/private_file.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <unistd.h>

#include "messages/system/descriptor.hpp"
#include "messages/system/disk.hpp"

namespace zombs {

std::error_code create_private_file(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  if (error) return error;
  std::string draft = path.string() + ".XXXXXX";
  const Descriptor file(mkostemp(draft.data(), O_CLOEXEC));  // Its mode is 600.
  if (file.number() < 0) return {errno, std::generic_category()};
  errno = ENOSPC;  // A short write sets no error of its own.
  // A link, unlike a rename, never replaces what is there.
  const bool is_there =
      std::cmp_equal(::write(file.number(), bytes.data(), bytes.size()), bytes.size()) &&
      fsync(file.number()) == 0 && (link(draft.c_str(), path.c_str()) == 0 || errno == EEXIST);
  if (!is_there) error = {errno, std::generic_category()};
  unlink(draft.c_str());
  // Not every file system can flush a folder, and the file is whole without that.
  std::ignore = flush_to_disk(path.parent_path());
  return error;
}

}  // namespace zombs
