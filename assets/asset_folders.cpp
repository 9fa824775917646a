#include "assets/asset_folders.hpp"

namespace zombs {

AssetFolders AssetFolders::within(const std::filesystem::path& name) const {
  return {shipped_ / name, own_.empty() ? own_ : own_ / name};
}

bool AssetFolders::is_replaced(const std::filesystem::path& name) const {
  std::error_code unreadable;
  return !own_.empty() && std::filesystem::exists(own_ / name, unreadable);
}

std::filesystem::path AssetFolders::find(const std::filesystem::path& name) const {
  return (is_replaced(name) ? own_ : shipped_) / name;
}

}  // namespace zombs
