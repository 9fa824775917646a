#include "assets/skin_search.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "assets/letter_case.hpp"

namespace zombs {
namespace {

/// The better formats first.
constexpr std::array<std::string_view, 5> skin_extensions{".png", ".jpg", ".jpeg", ".bmp", ".pcx"};

/// A folder's images, by their names in lower case.
using ImageListing = std::map<std::string, std::filesystem::path>;

ImageListing images_in(const std::filesystem::path& folder) {
  ImageListing images;
  std::error_code unlisted;
  for (const auto& entry : std::filesystem::directory_iterator(folder, unlisted)) {
    if (std::ranges::count(skin_extensions, in_lower_case(entry.path().extension())) == 0) continue;
    std::filesystem::path& image = images[in_lower_case(entry.path().filename())];
    // Of two that differ only in case, take the same one whatever order the system lists them in.
    image = std::max(image, entry.path());
  }
  return images;
}

}  // namespace

std::filesystem::path find_skin(const AssetFolders& folders,
                                const std::filesystem::path& model_file,
                                std::vector<std::string> skin_names) {
  // Names are often paths on their author's machine, in another letter case or format, or missing.
  // These three are the customs of the games that made the format popular.
  const std::string model_stem = model_file.stem();
  skin_names.insert(skin_names.end(), {model_stem + ".png", model_stem + "0.png", "skin.png"});

  const std::array listings{images_in(folders.own()), images_in(folders.shipped())};
  for (std::string& name : skin_names) {
    std::ranges::replace(name, '\\', '/');
    const std::filesystem::path file = std::filesystem::path(in_lower_case(name)).filename();
    for (const ImageListing& images : listings) {
      if (images.contains(file)) return images.at(file);
      for (const std::string_view extension : skin_extensions) {
        const std::string other_format = file.stem().string().append(extension);
        if (images.contains(other_format)) return images.at(other_format);
      }
    }
  }
  return {};
}

}  // namespace zombs
