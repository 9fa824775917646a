#include "assets/loaders/asset_folders.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "messages/text/plain_text.hpp"

namespace zombs::assets {
namespace {

std::filesystem::path replacement_in(const std::filesystem::path& own,
                                     const std::filesystem::path& name) {
  if (own.empty()) return {};
  return FolderListing((own / name).parent_path()).find(name.filename());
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

}  // namespace zombs::assets
