#include "messages/system/file_lock.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

namespace zombs::system {
namespace {

bool is_refused(const Descriptor& file, int operation) {
  return flock(file.number(), operation | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace

std::optional<FileLock> FileLock::try_file(const std::filesystem::path& path) {
  constexpr mode_t usual_mode = 0666;
  // Any number of programs may write to /dev/null.
  std::error_code missing;
  if (std::filesystem::is_character_file(path, missing)) return FileLock(Descriptor());
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, usual_mode));
  if (is_refused(file, LOCK_EX)) return std::nullopt;
  return FileLock(std::move(file));
}

FileLock FileLock::wait_for_folder(const std::filesystem::path& path) {
  Descriptor folder(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  flock(folder.number(), LOCK_EX);
  return FileLock(std::move(folder));
}

bool FileLock::is_held(const std::filesystem::path& path) {
  return is_refused(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)), LOCK_SH);
}

}  // namespace zombs::system
