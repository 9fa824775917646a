#pragma once

// Loading for a game, which goes on whatever is wrong with its art. Each fault is logged as a
// warning that names the file and the cause. A replacement that is broken gives way to the shipped
// file.

#include <filesystem>
#include <optional>
#include <string_view>

#include "assets/loaders/asset_folders.hpp"
#include "assets/loaders/image.hpp"
#include "assets/loaders/model.hpp"

namespace zombs::assets {

/// Whether there is a file for `load_model` to read, be it broken or whole.
bool has_model(const AssetFolders& folders, std::string_view name);

std::optional<Model> load_model_or_warn(const AssetFolders& folders, std::string_view name);

std::optional<Image> load_image_or_warn(const AssetFolders& folders,
                                        const std::filesystem::path& name);

/// The placeholder's skin if no file can be read.
Image load_texture(const AssetFolders& folders, const std::filesystem::path& name);

}  // namespace zombs::assets
