#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "actors/io/saver/save_file.hpp"
#include "messages/system/file_lock.hpp"

namespace zombs::saver {

/// A file among the saves.
struct ListedSave {
  std::filesystem::path file;
  std::optional<SaveLabel> label;  ///< None if it cannot be opened,
  std::string fault;               ///< and then this says why.
  std::filesystem::file_time_type modified;
};

/// Keeps a playthrough to one window, so that no other adds saves to it or deletes any.
class PlaythroughLock {
public:
  /// Takes `wanted` or, if another window has that, a new playthrough.
  PlaythroughLock(const std::filesystem::path& folder, std::int64_t wanted);
  PlaythroughLock(const PlaythroughLock&) = delete;
  PlaythroughLock& operator=(const PlaythroughLock&) = delete;
  ~PlaythroughLock();

  std::int64_t playthrough() const { return playthrough_; }

private:
  std::int64_t playthrough_;
  std::filesystem::path file_;
  std::optional<system::FileLock> lock_;
};

/// Where saves are kept. Each is a new file with the next number, so none is ever written over.
/// The numbers say which are outdated, so a clock that is wrong costs no save. Nothing here deletes
/// a file that it cannot read, or did not name.
class SaveFolder {
public:
  /// Of each playthrough, the newest so many are kept.
  static constexpr std::size_t kept_automatic = 2;
  static constexpr std::size_t kept_manual = 5;

  /// `path` is empty for a user with no home.
  explicit SaveFolder(std::filesystem::path path) : path_(std::move(path)) {}
  static SaveFolder of_user();

  const std::filesystem::path& path() const { return path_; }

  /// The last to be written comes first.
  std::vector<ListedSave> list() const;

  /// Throws BadInput.
  std::filesystem::path add(const SaveLabel& label, const bus::Setting& setting,
                            const bus::Keyframe& keyframe, const SeenFloor& seen) const;
  /// Deletes those that a save from `add` outdates: the oldest of its kind and playthrough.
  void prune_behind(const std::filesystem::path& file) const;
  /// Whether a playthrough has a save besides this one.
  bool has_other(const std::filesystem::path& file, std::int64_t playthrough) const;

  /// For a game that goes on from a save. From any but the newest of its playthrough it begins
  /// another, so that going back does not cost the later saves.
  std::int64_t playthrough_after(const std::filesystem::path& file, const SaveLabel& label) const;

private:
  /// Those that have the names that `add` gives, the highest number first.
  std::vector<ListedSave> numbered() const;

  std::filesystem::path path_;
};

}  // namespace zombs::saver
