#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace zombs {

/// The files of one folder. A name finds its file in any letter case and, if it is that of an image
/// or a sound, in any format that can be loaded.
class FolderListing {
public:
  /// A folder that cannot be listed is empty.
  explicit FolderListing(const std::filesystem::path& folder);

  /// Of several, the one in the format of `name`. Empty if there is none.
  std::filesystem::path find(const std::filesystem::path& name) const;

private:
  std::map<std::string, std::filesystem::path> by_lower_case_name_;
};

bool is_image_name(const std::filesystem::path& name);

}  // namespace zombs
