#include "tools/generator/generate.hpp"

#include <array>
#include <string>

#include "tools/generator/modelling/parallel.hpp"
#include "tools/generator/props/catalogue.hpp"
#include "tools/generator/props/skinning.hpp"

namespace zombs {
namespace {

struct PropRecipe {
  const char* name;
  Prop (*build)();
  int skin_side;
};

constexpr auto prop_recipes = std::to_array<PropRecipe>({
    {"bed", props::bed, 512},
    {"bench", props::bench, 256},
    {"body_bag", props::body_bag, 256},
    {"cabinet", props::cabinet, 512},
    {"coolant", props::coolant, 256},
    {"counter", props::counter, 768},
    {"desk", props::desk, 512},
    {"door", props::door, 768},
    {"gurney", props::gurney, 512},
    {"iv_stand", props::iv_stand, 256},
    {"key", props::key, 128},
    {"laser", props::laser, 128},
    {"locker", props::locker, 256},
    {"medkit", props::medkit, 256},
    {"operating_table", props::operating_table, 512},
    {"screen", props::screen, 512},
    {"shelves", props::shelves, 512},
    {"sink", props::sink, 256},
    {"trolley", props::trolley, 256},
    {"vending_machine", props::vending_machine, 512},
    {"wheelchair", props::wheelchair, 256},
});

void write_prop(const PropRecipe& recipe, const std::filesystem::path& folder) {
  const std::string name = recipe.name;
  const auto [mesh, skin] = skin_prop(recipe.build(), recipe.skin_side);
  save_png(folder / (name + ".png"), skin);
  save_md2(folder / (name + ".md2"), {mesh, {name + ".png"}, skin.width, skin.height});
}

}  // namespace

void generate(const std::filesystem::path& data_folder) {
  for_each_in_parallel(prop_recipes.size(),
                       [&](int job) { write_prop(prop_recipes[job], data_folder / "models"); });
}

}  // namespace zombs
