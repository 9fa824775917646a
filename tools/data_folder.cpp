#include "tools/data_folder.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "assets/rules_file.hpp"
#include "levels/level_file.hpp"

namespace zombs {
namespace {

/// Empty for a user with no home. The standard says to ignore a relative path.
std::filesystem::path users_asset_folder() {
  for (const auto& [variable, below] :
       {std::pair("XDG_DATA_HOME", "zombs/assets"), {"HOME", ".local/share/zombs/assets"}}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && value[0] == '/') return std::filesystem::path(value) / below;
  }
  return {};
}

}  // namespace

DataFolder::DataFolder(std::filesystem::path path)
    : path_(std::move(path)), rules_(std::make_shared<Rules>(load_rules(path_ / "rules.toml"))) {}

DataFolder DataFolder::of_this_program() {
  return DataFolder(std::filesystem::read_symlink("/proc/self/exe").parent_path() / "share/zombs");
}

AssetFolders DataFolder::assets() const {
  return {path_, users_asset_folder()};
}

std::vector<std::string> DataFolder::shipped_levels() const {
  const std::filesystem::path levels = path_ / "levels";
  std::vector<std::string> names;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(levels, unreadable)) {
    if (entry.path().extension() != ".toml") continue;
    names.push_back(entry.path().lexically_relative(levels).replace_extension().string());
  }
  std::ranges::sort(names);
  return names;
}

Shared<Level> DataFolder::level(const std::string& name,
                                const std::filesystem::path& folder) const {
  const std::filesystem::path own = folder / name;
  std::error_code unreadable;
  if (std::filesystem::exists(own, unreadable)) return load_level(own, *rules_);

  const std::vector<std::string> shipped = shipped_levels();
  if (std::ranges::binary_search(shipped, name)) {
    return load_level(path_ / "levels" / (name + ".toml"), *rules_);
  }
  throw BadInput(own.string(),
                 fmt::format("no such file, and no shipped level has that name; there are {}",
                             fmt::join(shipped, ", ")));
}

}  // namespace zombs
