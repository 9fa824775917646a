#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tools/saves/save_file.hpp"

namespace zombs {

/// A file among the saves.
struct ListedSave {
  std::filesystem::path file;
  std::optional<SaveLabel> label;  ///< None if it cannot be opened,
  std::string fault;               ///< and then this says why.
};

/// Where saves are kept. Each is a new file with the next number, so none is ever written over,
/// and a clock that is wrong cannot upset their order.
class SaveFolder {
public:
  /// Of each playthrough, the newest so many are kept.
  static constexpr std::size_t kept_automatic = 2;
  static constexpr std::size_t kept_manual = 5;

  /// `path` is empty for a user with no home.
  explicit SaveFolder(std::filesystem::path path) : path_(std::move(path)) {}
  static SaveFolder of_user();

  /// Newest first, and then those that the user has named.
  std::vector<ListedSave> list() const;

  /// Writes a save, and only then deletes those that it outdates. It never deletes one that it
  /// cannot read, or did not name. Throws BadInput.
  std::filesystem::path add(const SaveLabel& label, const Setting& setting,
                            const Keyframe& keyframe, const SeenFloor& seen) const;

  /// For a game that goes on from a save. From any but the newest of its playthrough it begins
  /// another, so that going back does not cost the later saves.
  std::int64_t playthrough_after(const std::filesystem::path& file, const SaveLabel& label) const;

private:
  std::filesystem::path path_;
};

}  // namespace zombs
