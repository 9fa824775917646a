#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "assets/loaders/asset_folders.hpp"
#include "levels/geometry/level.hpp"
#include "messages/codec/value.hpp"

namespace zombs::app {

struct LevelFile {
  Value source;
  Shared<levels::Level> level;
};

levels::Floors floors_in(const std::vector<LevelFile>& files);

/// What ships with the program: the rules, the levels and the generated assets.
class DataFolder {
public:
  explicit DataFolder(std::filesystem::path path);

  /// `share/zombs` beside the running program, as in a build, or else beside its `bin`.
  static DataFolder of_this_program();

  /// With the user's own, in $XDG_DATA_HOME/zombs/assets, before them.
  assets::AssetFolders assets() const;
  const Shared<Rules>& rules() const { return rules_; }
  /// The same with a table of rules laid over its own. It also reads levels under the result.
  /// Throws BadInput.
  DataFolder with_rule_layer(Value layer) const;

  /// Such as `story/1`, in order. No level is read.
  std::vector<std::string> shipped_levels() const;

  /// Where a user keeps levels of his own. Empty if he has no home.
  static std::filesystem::path users_levels_folder();
  /// Their names, which are their paths from there without `.toml`, in order.
  static std::vector<std::string> users_levels();

  /// A level by its path, relative to `folder`, by a shipped name such as `story/1`, or by the name
  /// of one of the user's. Throws BadInput.
  std::filesystem::path find_level(const std::string& name,
                                   const std::filesystem::path& folder = {}) const;

  /// The files of a level, which is named as above, and of those that it goes on to.
  std::vector<LevelFile> floor_files(const std::string& name,
                                     const std::filesystem::path& folder = {}) const;
  /// The same from a level's table, which is in `path`.
  std::vector<LevelFile> floor_files(Value first, const std::filesystem::path& path) const;
  /// The files from a story's `next` floor on.
  std::vector<LevelFile> later_floor_files(const std::string& next,
                                           const std::filesystem::path& folder) const;

private:
  std::filesystem::path path_;
  std::vector<Value> rule_layers_;
  Shared<Rules> rules_;
};

}  // namespace zombs::app
