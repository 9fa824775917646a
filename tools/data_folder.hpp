#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "assets/asset_folders.hpp"
#include "levels/level.hpp"

namespace zombs {

/// What ships with the program: the rules, the levels and the generated assets.
class DataFolder {
public:
  explicit DataFolder(std::filesystem::path path);

  /// The one beside the running program.
  static DataFolder of_this_program();

  /// With the user's own, in $XDG_DATA_HOME/zombs/assets, before them.
  AssetFolders assets() const;
  const Shared<Rules>& rules() const { return rules_; }

  /// Such as `story/1`, in order. No level is read.
  std::vector<std::string> shipped_levels() const;

  /// A level by its path, relative to `folder`, or by a shipped name such as `story/1`. Throws
  /// BadInput.
  Shared<Level> level(const std::string& name, const std::filesystem::path& folder = {}) const;

private:
  std::filesystem::path path_;
  Shared<Rules> rules_;
};

}  // namespace zombs
