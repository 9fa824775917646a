#include "assets/loaders/unused_replacements.hpp"

#include <algorithm>
#include <set>

#include "assets/loaders/asset_folders.hpp"
#include "assets/loaders/model.hpp"
#include "assets/loaders/sound.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::assets {
namespace {

using FileSet = std::set<std::filesystem::path>;

FileSet files_under(const std::filesystem::path& folder) {
  FileSet files;
  std::error_code unlisted;
  for (std::filesystem::recursive_directory_iterator entry(folder, unlisted), end; entry != end;
       entry.increment(unlisted)) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory(unlisted)) {
      files.insert(entry->path());
    }
  }
  return files;
}

/// A model of the user's own may name any part and any skin.
void erase_files_of_model(FileSet& unused, const AssetFolders& models, const std::string& name) {
  try {
    const Model model = load_model(models, name);
    for (const DetailLevel& level : model.levels) {
      for (const ModelPart& part : level.parts) {
        unused.erase(part.file);
        unused.erase(part.skin);
      }
    }
  } catch (const BadInput&) {
    return;  // The game reports it when it wants that model.
  }
}

void erase_used_models(FileSet& unused, const AssetFolders& models) {
  const FolderListing own(models.own());
  std::set<std::string> replaced;
  for (const std::filesystem::path& shipped : files_under(models.shipped())) {
    unused.erase(own.find(shipped.filename()));
    if (is_image_name(shipped)) continue;
    const std::string name = shipped.stem().string();
    for (const char* extension : {".md2", ".toml"}) {
      const std::filesystem::path file = own.find(name + extension);
      unused.erase(file);
      if (!file.empty()) replaced.insert(name);
    }
  }
  for (const std::string& name : replaced) {
    if (!unused.empty()) erase_files_of_model(unused, models, name);
  }
}

}  // namespace

std::vector<std::filesystem::path> unused_replacements(const AssetFolders& assets) {
  FileSet unused = files_under(assets.own());
  std::erase_if(unused, is_note);
  if (unused.empty()) return {};

  const AssetFolders textures = assets.within("textures");
  for (const std::filesystem::path& shipped : files_under(textures.shipped())) {
    unused.erase(textures.find(shipped.filename()));
  }
  constexpr std::string_view first_take = "_1.wav";
  for (const std::filesystem::path& shipped : files_under(assets.shipped() / "sounds")) {
    std::string name = shipped.filename().string();
    if (!name.ends_with(first_take)) continue;
    name.resize(name.size() - first_take.size());
    for (const std::filesystem::path& take : takes_of(assets, name)) unused.erase(take);
  }
  erase_used_models(unused, assets.within("models"));
  return {unused.begin(), unused.end()};
}

}  // namespace zombs::assets
