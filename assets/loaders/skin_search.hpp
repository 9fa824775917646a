#pragma once

#include <string>
#include <vector>

#include "assets/loaders/asset_folders.hpp"

namespace zombs {

/// Where the skins and parts of a model that is given by its path are looked for.
inline AssetFolders folder_of(const std::filesystem::path& model_file) {
  return model_file.has_parent_path() ? model_file.parent_path() : ".";
}

/// The image in `folders` that one of `skin_names` names, in any letter case and format. Empty if
/// there is none.
std::filesystem::path find_named_skin(const AssetFolders& folders,
                                      std::vector<std::string> skin_names);

/// The image in `folders` that the MD2 file `model_file` most likely means by its `skin_names`.
/// Empty if there is none.
std::filesystem::path find_skin(const AssetFolders& folders,
                                const std::filesystem::path& model_file,
                                std::vector<std::string> skin_names);

}  // namespace zombs
