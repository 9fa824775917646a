#include "assets/generator/generate.hpp"

#include <string>

#include "assets/generator/modelling/parallel.hpp"
#include "assets/generator/textures/painters.hpp"
#include "assets/generator/textures/texture_canvas.hpp"

namespace zombs::generator::textures {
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
      {"nursery_wall", paint_nursery_wall, {1536, 768}, {6, 3}, 768},
      {"burnt_wall", paint_burnt_wall, {1536, 768}, {6, 3}, 1536},
      {"skyline", paint_skyline, {4096, 512}, {360, 45}},
      {"decals", paint_decal_atlas, 256 * atlas_tiles, atlas_tiles},
      {"roof_floor", paint_roof_floor, {1024, 1024}, {6, 6}, 1024},
      {"helipad", paint_helipad, {1024, 1024}, {12, 12}},
      {"ward_floor", paint_ward_floor, {1024, 1024}, {3, 3}, 512},
      {"tiled_floor", paint_tiled_floor, {1024, 1024}, {3, 3}, 512},
      {"service_floor", paint_service_floor, {1024, 1024}, {3, 3}, 512},
      {"office_floor", paint_office_floor, {1024, 1024}, {3, 3}, 512},
      {"hall_floor", paint_hall_floor, {1024, 1024}, {3, 3}, 512},
      {"burnt_floor", paint_burnt_floor, {768, 768}, {3, 3}, 768},
      {"morgue_floor", paint_morgue_floor, {768, 768}, {3, 3}, 768},
      {"nursery_floor", paint_nursery_floor, {768, 768}, {3, 3}, 384},
      {"morgue_wall", paint_morgue_wall, {1024, 512}, {6, 3}, 1024},
      {"roof_wall", paint_roof_wall, {1024, 512}, {6, 3}, 1024},
      {"ward_upper_wall", paint_ward_upper_wall, {1024, 512}, {6, 3}, 512},
      {"service_upper_wall", paint_service_upper_wall, {1024, 512}, {6, 3}, 512},
      {"office_upper_wall", paint_office_upper_wall, {1024, 512}, {6, 3}, 512},
      {"tiled_wall", paint_tiled_wall, {1024, 512}, {6, 3}, 1024},
      {"service_wall", paint_service_wall, {1024, 512}, {6, 3}, 1024},
      {"office_wall", paint_office_wall, {1024, 512}, {6, 3}, 1024},
      {"burnt_ceiling", paint_burnt_ceiling, {512, 512}, {3, 3}, 512},
      {"clouds", paint_clouds, {512, 512}, {1, 1}},
      {"ceiling", paint_ceiling, {512, 512}, {3, 3}},
      {"grime", paint_grime, {256, 256}, {1, 1}},
  };
}

void write_texture(const TextureRecipe& recipe, const std::filesystem::path& folder) {
  const TextureCanvas sheet(recipe.texels, recipe.size_m, recipe.painter);
  assets::save_png(folder / (recipe.name + ".png"), sheet.colours());
  if (recipe.normal_map_width > 0) {
    assets::save_png(folder / (recipe.name + "_normal.png"),
                     sheet.normals(recipe.normal_map_width));
  }
}

}  // namespace

}  // namespace zombs::generator::textures

namespace zombs::generator {

void generate(const std::filesystem::path& data_folder) {
  const std::vector<textures::TextureRecipe> recipes = textures::texture_recipes();
  for_each_in_parallel(static_cast<int>(recipes.size()), [&](int job) {
    textures::write_texture(recipes[job], data_folder / "textures");
  });
}

}  // namespace zombs::generator
