#include "assets/loaders/asset_folders.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "messages/text/plain_text.hpp"

namespace zombs::assets {
namespace {

bool stays_inside(const std::filesystem::path& name) {
  return !name.has_root_path() && std::find(name.begin(), name.end(), "..") == name.end();
}

std::filesystem::path replacement_in(const std::filesystem::path& folder,
                                     const std::filesystem::path& name) {
  if (folder.empty() || !stays_inside(name)) return {};
  return FolderListing((folder / name).parent_path()).find(name.filename());
}

// The better formats come first.
constexpr auto image_extensions =
    std::to_array<std::string_view>({".png", ".tga", ".jpg", ".jpeg", ".bmp", ".pcx"});
constexpr auto sound_extensions = std::to_array<std::string_view>(
    {".wav", ".flac", ".aiff", ".aif", ".ogg", ".oga", ".opus", ".mp3"});

std::span<const std::string_view> extensions_like(const std::filesystem::path& name) {
  const std::string extension = in_lower_case(name.extension());
  if (std::ranges::count(image_extensions, extension) != 0) return image_extensions;
  if (std::ranges::count(sound_extensions, extension) != 0) return sound_extensions;
  return {};
}

}  // namespace

std::vector<std::filesystem::path> AssetFolders::all() const {
  std::vector<std::filesystem::path> folders = mods_;
  if (!own_.empty()) folders.push_back(own_);
  folders.push_back(shipped_);
  return folders;
}

AssetFolders AssetFolders::within(const std::filesystem::path& name) const {
  AssetFolders inner(shipped_ / name, own_.empty() ? own_ : own_ / name);
  for (const std::filesystem::path& mod : mods_) inner.mods_.push_back(mod / name);
  return inner;
}

AssetFolders AssetFolders::down_to(const std::filesystem::path& name) const {
  const std::vector<std::filesystem::path> folders = all();
  const auto last = std::find_if(folders.begin(), folders.end() - 1, [&](const auto& folder) {
    return !replacement_in(folder, name).empty();
  });
  AssetFolders upper(*last);
  upper.mods_.assign(folders.begin(), last);
  return upper;
}

bool AssetFolders::has(const std::filesystem::path& name) const {
  std::error_code missing;
  return exists(find(name), missing);
}

bool AssetFolders::is_replaced(const std::filesystem::path& name) const {
  return stays_inside(name) && find(name) != shipped_ / name;
}

std::filesystem::path AssetFolders::find(const std::filesystem::path& name) const {
  for (const std::filesystem::path& mod : mods_) {
    if (std::filesystem::path file = replacement_in(mod, name); !file.empty()) return file;
  }
  if (std::filesystem::path file = replacement_in(own_, name); !file.empty()) return file;
  return stays_inside(name) ? shipped_ / name : std::filesystem::path();
}

FolderListing::FolderListing(const std::filesystem::path& folder) {
  std::error_code unlisted;
  for (const auto& entry : std::filesystem::directory_iterator(folder, unlisted)) {
    std::filesystem::path& file = by_lower_case_name_[in_lower_case(entry.path().filename())];
    // Of two that differ only in case, take the same one whatever order the system lists them in.
    file = std::max(file, entry.path());
  }
}

std::filesystem::path FolderListing::find(const std::filesystem::path& name) const {
  std::filesystem::path wanted = in_lower_case(name);
  auto found = by_lower_case_name_.find(wanted);
  for (const std::string_view extension : extensions_like(name)) {
    if (found != by_lower_case_name_.end()) break;
    found = by_lower_case_name_.find(wanted.replace_extension(extension));
  }
  return found != by_lower_case_name_.end() ? found->second : std::filesystem::path();
}

bool is_image_name(const std::filesystem::path& name) {
  return extensions_like(name).data() == image_extensions.data();
}

bool is_sound_name(const std::filesystem::path& name) {
  return extensions_like(name).data() == sound_extensions.data();
}

bool is_note(const std::filesystem::path& name) {
  const std::string extension = in_lower_case(name.extension());
  return extension.empty() || extension == ".txt" || extension == ".md";
}

}  // namespace zombs::assets
