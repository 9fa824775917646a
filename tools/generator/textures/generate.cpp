#include "tools/generator/generate.hpp"

#include <string>

#include "tools/generator/modelling/parallel.hpp"
#include "tools/generator/textures/decals.hpp"
#include "tools/generator/textures/sheet.hpp"
#include "tools/generator/textures/surfaces.hpp"

namespace zombs {
namespace {

struct TextureRecipe {
  std::string name;
  Painter painter;
  glm::ivec2 texels;
  glm::vec2 size_m;
  int normal_map_width = 0;  ///< Zero for none.
};

/// The slowest come first, so that the threads finish together.
std::vector<TextureRecipe> texture_recipes() {
  return {
      {"ward_wall", paint_ward_wall, {2048, 1024}, {6, 3}, 1024},
      {"decals", paint_decal_atlas, {1024, 1024}, glm::vec2(decals_across)},
      {"ward_floor", paint_ward_floor, {1024, 1024}, {3, 3}, 512},
      {"tiled_floor", paint_tiled_floor, {1024, 1024}, {3, 3}, 512},
      {"service_floor", paint_service_floor, {1024, 1024}, {3, 3}, 512},
      {"office_floor", paint_office_floor, {1024, 1024}, {3, 3}, 512},
      {"tiled_wall", paint_tiled_wall, {1024, 512}, {6, 3}, 1024},
      {"service_wall", paint_service_wall, {1024, 512}, {6, 3}, 1024},
      {"office_wall", paint_office_wall, {1024, 512}, {6, 3}, 1024},
      {"ceiling", paint_ceiling, {512, 512}, {3, 3}},
      {"grime", paint_grime, {256, 256}, {1, 1}},
  };
}

void write_texture(const TextureRecipe& recipe, const std::filesystem::path& folder) {
  const Sheet sheet(recipe.texels, recipe.size_m, recipe.painter);
  save_png(folder / (recipe.name + ".png"), sheet.colours());
  if (recipe.normal_map_width > 0) {
    save_png(folder / (recipe.name + "_normal.png"), sheet.normals(recipe.normal_map_width));
  }
}

}  // namespace

void generate(const std::filesystem::path& data_folder) {
  const std::vector<TextureRecipe> recipes = texture_recipes();
  for_each_in_parallel(static_cast<int>(recipes.size()),
                       [&](int job) { write_texture(recipes[job], data_folder / "textures"); });
}

}  // namespace zombs
