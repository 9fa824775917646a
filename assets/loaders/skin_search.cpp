#include <algorithm>

#include "assets/loaders/asset_folders.hpp"
#include "assets/loaders/model.hpp"

namespace zombs::assets {

std::filesystem::path find_named_skin(const AssetFolders& folders,
                                      std::vector<std::string> skin_names) {
  const std::vector<std::filesystem::path> searched = folders.all();
  const std::vector<FolderListing> listings(searched.begin(), searched.end());
  for (std::string& name : skin_names) {
    // Names are often paths on their author's machine, in another letter case or format.
    std::ranges::replace(name, '\\', '/');
    std::filesystem::path file = std::filesystem::path(name).filename();
    if (!is_image_name(file)) file.replace_extension(".png");
    for (const FolderListing& listing : listings) {
      if (std::filesystem::path found = listing.find(file); !found.empty()) return found;
    }
  }
  return {};
}

std::filesystem::path find_skin(const AssetFolders& folders,
                                const std::filesystem::path& model_file,
                                std::vector<std::string> skin_names) {
  // These three names are the conventions of the games that made the format popular.
  const std::string model_stem = model_file.stem();
  skin_names.insert(skin_names.end(), {model_stem + ".png", model_stem + "0.png", "skin.png"});
  return find_named_skin(folders, std::move(skin_names));
}

}  // namespace zombs::assets
