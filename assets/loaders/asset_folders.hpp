#pragma once

#include <concepts>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace zombs::assets {

/// Where assets are looked for. A file in the user's own folder replaces the shipped one, and a
/// mod's replaces both.
class AssetFolders {
public:
  /// A folder by itself converts to one in which nothing is replaced.
  AssetFolders(std::convertible_to<std::filesystem::path> auto shipped,
               std::filesystem::path own = {})
      : shipped_(std::move(shipped)), own_(std::move(own)) {}

  const std::filesystem::path& shipped() const { return shipped_; }
  /// Empty if there is none.
  const std::filesystem::path& own() const { return own_; }

  /// It goes over all the others.
  void add_mod(std::filesystem::path folder) { mods_.insert(mods_.begin(), std::move(folder)); }
  /// In the order in which they are searched.
  std::vector<std::filesystem::path> all() const;

  /// The subfolder of this name in each.
  AssetFolders within(const std::filesystem::path& name) const;

  /// The folders from the first down to the one in which `find` finds that name. A file that goes
  /// with another, as a skin does with a mesh, fits it only if it is in one of these.
  AssetFolders down_to(const std::filesystem::path& name) const;

  /// Whether any of the folders has it.
  bool has(const std::filesystem::path& name) const;
  bool is_replaced(const std::filesystem::path& name) const;
  /// The file that replaces the shipped one, or else that, even if it is missing. Names come from
  /// mods and servers, so for one that would lead out of the folders the path is empty.
  std::filesystem::path find(const std::filesystem::path& name) const;

private:
  std::filesystem::path shipped_;
  std::filesystem::path own_;
  std::vector<std::filesystem::path> mods_;  ///< The first wins.
};

/// The files of one folder. A name finds its file in any letter case and, if it is that of an image
/// or a sound, in any format that can be loaded.
class FolderListing {
public:
  /// A folder that cannot be listed is empty.
  explicit FolderListing(const std::filesystem::path& folder);

  /// If several match, the one in the format of `name` wins. Returns an empty path if none does.
  std::filesystem::path find(const std::filesystem::path& name) const;

private:
  std::map<std::string, std::filesystem::path> by_lower_case_name_;
};

bool is_image_name(const std::filesystem::path& name);
bool is_sound_name(const std::filesystem::path& name);
/// A file that is meant for people, such as a licence.
bool is_note(const std::filesystem::path& name);

}  // namespace zombs::assets
