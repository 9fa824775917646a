#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "messages/system/file_lock.hpp"

namespace zombs::editing {

/// A backup of one level's unsaved work. Its editor holds a lock on it, which the system drops when
/// that process ends, so a copy that can be locked is one that was left behind.
class Autosave {
public:
  /// `identity` is the same whenever the same level is opened. Throws BadInput.
  Autosave(const std::filesystem::path& folder, std::string_view identity);

  const std::filesystem::path& path() const { return path_; }

  /// The backup's text. At first that is what an earlier editor left behind. Throws BadInput.
  std::optional<std::string> text() const;
  /// Throws BadInput.
  void keep(std::string_view text) const;
  void discard() const;

private:
  bool claim(const std::filesystem::path& copy);

  std::filesystem::path path_;
  std::optional<system::FileLock> lock_;
};

}  // namespace zombs::editing
