#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "messages/system/streams.hpp"

namespace zombs::system {

/// Tells other processes that a file is in use, until this object or its process ends.
///
/// Where a file cannot be opened or locked at all, the lock holds nothing and the caller goes on:
/// a file system without locks must not stop a game, and the writer reports any other fault.
class FileLock {
public:
  /// Makes the file if it is missing. None if somebody else holds it.
  static std::optional<FileLock> try_file(const std::filesystem::path& path);
  /// Waits until nobody else holds the folder.
  static FileLock wait_for_folder(const std::filesystem::path& path);

  /// Whether somebody holds the lock of a regular file.
  static bool is_held(const std::filesystem::path& path);

private:
  explicit FileLock(Descriptor descriptor) : descriptor_(std::move(descriptor)) {}

  Descriptor descriptor_;
};

}  // namespace zombs::system
