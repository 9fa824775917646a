#pragma once

#include <concepts>
#include <filesystem>
#include <map>
#include <string>
#include <utility>

namespace zombs::assets {

/// Where assets are looked for: a file in the user's own folder replaces the shipped one.
class AssetFolders {
public:
  /// A folder by itself converts to one in which nothing is replaced.
  AssetFolders(std::convertible_to<std::filesystem::path> auto shipped,
               std::filesystem::path own = {})
      : shipped_(std::move(shipped)), own_(std::move(own)) {}

  const std::filesystem::path& shipped() const { return shipped_; }
  /// Empty if there is none.
  const std::filesystem::path& own() const { return own_; }

  /// The subfolder of this name in each.
  AssetFolders within(const std::filesystem::path& name) const;

  bool is_replaced(const std::filesystem::path& name) const;
  /// The user's file if there is one, else the shipped one, even if that is missing.
  std::filesystem::path find(const std::filesystem::path& name) const;

private:
  std::filesystem::path shipped_;
  std::filesystem::path own_;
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

}  // namespace zombs::assets
