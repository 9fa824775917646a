#pragma once

#include <filesystem>
#include <vector>

#include "assets/loaders/asset_folders.hpp"

namespace zombs::assets {

/// The files in the user's folder that the game will never load, in order: a misspelt name, an
/// unknown format, a take after a gap, or a kind of asset that cannot be replaced. Notes, such as a
/// licence, and hidden files do not count.
std::vector<std::filesystem::path> unused_replacements(const AssetFolders& assets);

}  // namespace zombs::assets
