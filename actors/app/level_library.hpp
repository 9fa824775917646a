#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace zombs::app {

/// The names of the levels in a folder, in order. A name is a path from there without `.toml`.
std::vector<std::string> level_names_in(const std::filesystem::path& folder);

/// The levels that have a name, such as `story/1`: the shipped ones, with each mod's over them, and
/// last the user's own. Nothing here reads a level.
class LevelLibrary {
public:
  explicit LevelLibrary(std::filesystem::path shipped) : folders_{std::move(shipped)} {}

  /// Its levels replace those of the same names.
  void add_mod(std::filesystem::path levels) { folders_.push_back(std::move(levels)); }

  /// Those that are shipped or in a mod, in order.
  std::vector<std::string> names() const;

  /// Where a user keeps levels of his own. Empty if he has no home.
  static std::filesystem::path users_folder();

  /// A level by its path, relative to `folder`, or by its name. From among a mod's levels a path
  /// can lead only to one of `names`. Throws BadInput.
  std::filesystem::path find(const std::string& path_or_name,
                             const std::filesystem::path& folder = {}) const;

private:
  /// Empty unless it is one of `names`.
  std::filesystem::path file_named(const std::string& name) const;
  /// `from` is the folder of the level that asks, relative to its mod's levels.
  std::filesystem::path find_for_mod(const std::string& path_or_name,
                                     const std::filesystem::path& from) const;

  std::vector<std::filesystem::path> folders_;  ///< The shipped one is the first.
};

}  // namespace zombs::app
