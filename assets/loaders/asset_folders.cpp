#include "assets/loaders/asset_folders.hpp"

#include "assets/loaders/folder_listing.hpp"

namespace zombs {
namespace {

std::filesystem::path replacement_in(const std::filesystem::path& own,
                                     const std::filesystem::path& name) {
  if (own.empty()) return {};
  return FolderListing((own / name).parent_path()).find(name.filename());
}

}  // namespace

AssetFolders AssetFolders::within(const std::filesystem::path& name) const {
  return {shipped_ / name, own_.empty() ? own_ : own_ / name};
}

bool AssetFolders::is_replaced(const std::filesystem::path& name) const {
  return !replacement_in(own_, name).empty();
}

std::filesystem::path AssetFolders::find(const std::filesystem::path& name) const {
  std::filesystem::path replacement = replacement_in(own_, name);
  return replacement.empty() ? shipped_ / name : std::move(replacement);
}

}  // namespace zombs
