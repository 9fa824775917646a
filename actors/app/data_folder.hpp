#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "actors/app/level_library.hpp"
#include "actors/app/mods/mod_library.hpp"
#include "assets/loaders/asset_folders.hpp"
#include "levels/geometry/level.hpp"
#include "messages/codec/value.hpp"

namespace zombs::app {

struct LevelFile {
  Value source;
  Shared<levels::Level> level;
};

levels::Floors floors_in(const std::vector<LevelFile>& files);

/// What ships with the program, with any mods laid over it: the rules, the levels and the art.
class DataFolder {
public:
  explicit DataFolder(std::filesystem::path path);

  /// `share/zombs` beside the running program, as in a build, or else beside its `bin`.
  static DataFolder of_this_program();

  // Each of these gives the same with more laid over it, and reads levels under the result. They
  // throw BadInput.

  /// Later mods win. One that is in use already moves to its new place.
  DataFolder with_mods(std::span<const Mod> mods) const;
  /// Mods go under all such layers.
  DataFolder with_rule_layer(Value layer) const;
  /// Only that part of a mod, whose files the caller has checked.
  DataFolder with_levels_of(const Mod& mod) const;

  const std::vector<Mod>& mods() const { return mods_; }
  std::vector<std::string> mod_names() const;
  ModLibrary mod_library() const;

  const Shared<Rules>& rules() const { return rules_; }
  /// With nothing laid over them. A stored game takes from these what its own rules lack.
  const Rules& shipped_rules() const { return *shipped_rules_; }

  /// The mods' art comes first, and then the user's own, in $XDG_DATA_HOME/zombs/assets.
  assets::AssetFolders assets() const;
  /// For a game that names its mods, such as a save or a server's. It also gets the mods that
  /// are `at_hand` or, with none, those in use. Any other name is looked for in the library, and
  /// left out with a note if its mod is missing or unsafe.
  assets::AssetFolders assets_for(std::span<const std::string> mod_names,
                                  std::span<const Mod> at_hand = {}) const;

  const LevelLibrary& levels() const { return levels_; }

  /// The files of a level, which is named as for `LevelLibrary::find`, and of those that it goes on
  /// to.
  std::vector<LevelFile> floor_files(const std::string& name,
                                     const std::filesystem::path& folder = {}) const;
  /// The same from a level's table, which is in `path`.
  std::vector<LevelFile> floor_files(Value first, const std::filesystem::path& path) const;
  /// The files from a story's `next` floor on.
  std::vector<LevelFile> later_floor_files(const std::string& next,
                                           const std::filesystem::path& folder) const;

private:
  void read_all_rules();
  assets::AssetFolders assets_with(std::span<const Mod> mods) const;

  std::filesystem::path path_;
  Shared<std::vector<Value>> shipped_layers_;
  Shared<Rules> shipped_rules_;
  std::vector<Mod> mods_;
  std::vector<Value> last_layers_;
  Shared<Rules> rules_;
  LevelLibrary levels_;
};

}  // namespace zombs::app
