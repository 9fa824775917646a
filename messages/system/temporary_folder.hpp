#pragma once

#include <filesystem>

namespace zombs::system {

/// A new, private folder among the system's temporary files. The destructor deletes all of it.
class TemporaryFolder {
public:
  /// Throws BadInput.
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

private:
  std::filesystem::path path_;
};

}  // namespace zombs::system
