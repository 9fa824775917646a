#include "assets/loaders/fallbacks.hpp"

#include <type_traits>
#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "assets/loaders/placeholder.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::assets {
namespace {

template <class Loader>
std::optional<std::invoke_result_t<Loader>> loaded_or_warned_of(const Loader& load) {
  try {
    return load();
  } catch (const BadInput& fault) {
    spdlog::warn("{}; a stand-in is shown", fault.what());
    return std::nullopt;
  }
}

}  // namespace

bool has_model(const AssetFolders& folders, std::string_view name) {
  return folders.has(fmt::format("{}.toml", name)) || folders.has(fmt::format("{}.md2", name));
}

std::optional<Model> load_model_or_warn(const AssetFolders& folders, std::string_view name) {
  std::optional<Model> model = loaded_or_warned_of([&] { return load_model(folders, name); });
  if (model) return model;
  try {
    return load_model(AssetFolders(folders.shipped()), name);
  } catch (const BadInput&) {
    return std::nullopt;  // There is no shipped model, or it is the one that was warned of.
  }
}

std::optional<Image> load_image_or_warn(const AssetFolders& folders,
                                        const std::filesystem::path& name) {
  std::optional<Image> image = loaded_or_warned_of([&] { return load_image(folders.find(name)); });
  if (image || !folders.is_replaced(name)) return image;
  return load_image_or_warn(AssetFolders(folders.shipped()), name);
}

Image load_texture(const AssetFolders& folders, const std::filesystem::path& name) {
  std::optional<Image> image = load_image_or_warn(folders, name);
  return image ? *std::move(image) : placeholder_skin();
}

}  // namespace zombs::assets
