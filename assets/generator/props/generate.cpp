#include "assets/generator/generate.hpp"

#include <array>
#include <string>

#include "assets/generator/modelling/parallel.hpp"
#include "assets/generator/props/catalogue.hpp"
#include "assets/generator/props/skinning.hpp"
#include "messages/system/files.hpp"

namespace zombs {
namespace {

struct PropRecipe {
  const char* name;
  Prop (*build)();
  int skin_side;
};

constexpr auto prop_recipes = std::to_array<PropRecipe>({
    {"adrenaline", props::adrenaline, 128},
    {"aerosol", props::aerosol, 128},
    {"alcohol", props::alcohol, 128},
    {"autopsy_table", props::autopsy_table, 384},
    {"barricade", props::barricade, 512},
    {"battery", props::battery, 128},
    {"bed", props::bed, 512},
    {"bench", props::bench, 256},
    {"body_bag", props::body_bag, 256},
    {"body_pile", props::body_pile, 384},
    {"boiler", props::boiler, 512},
    {"bomb", props::bomb, 128},
    {"cabinet", props::cabinet, 512},
    {"coolant", props::coolant, 256},
    {"cot", props::cot, 384},
    {"counter", props::counter, 768},
    {"crates", props::crates, 384},
    {"desk", props::desk, 512},
    {"door", props::door, 768},
    {"extinguisher", props::extinguisher, 128},
    {"flamethrower", props::flamethrower, 128},
    {"floodlight", props::floodlight, 256},
    {"fuel", props::fuel, 128},
    {"gauze", props::gauze, 128},
    {"generator", props::generator, 512},
    {"gurney", props::gurney, 512},
    {"helicopter", props::helicopter, 768},
    {"hook", props::hook, 128},
    {"iv_stand", props::iv_stand, 256},
    {"keepsake", props::keepsake, 128},
    {"key", props::key, 128},
    {"laser", props::laser, 128},
    {"lighter", props::lighter, 128},
    {"locker", props::locker, 256},
    {"lure", props::lure, 128},
    {"medkit", props::medkit, 256},
    {"monitor", props::monitor, 320},
    {"morgue_drawers", props::morgue_drawers, 768},
    {"nitrogen", props::nitrogen, 128},
    {"note", props::note, 128},
    {"operating_table", props::operating_table, 512},
    {"oxygen", props::oxygen, 128},
    {"paddles", props::paddles, 128},
    {"pump", props::pump, 128},
    {"rotor", props::rotor, 128},
    {"rubble", props::rubble, 384},
    {"scalpels", props::scalpels, 128},
    {"scanner", props::scanner, 512},
    {"screen", props::screen, 512},
    {"shelves", props::shelves, 512},
    {"sink", props::sink, 256},
    {"switch_box", props::switch_box, 256},
    {"table", props::table, 384},
    {"tape", props::tape, 128},
    {"toys", props::toys, 256},
    {"trolley", props::trolley, 256},
    {"tubing", props::tubing, 128},
    {"vending_machine", props::vending_machine, 512},
    {"vent_unit", props::vent_unit, 512},
    {"water_tank", props::water_tank, 512},
    {"wheelchair", props::wheelchair, 256},
    {"xray", props::xray, 128},
});

bool has_lights(const Image& skin) {
  for (std::size_t alpha = 3; alpha < skin.rgba.size(); alpha += 4) {
    if (skin.rgba[alpha] < 255) return true;
  }
  return false;
}

void write_prop(const PropRecipe& recipe, const std::filesystem::path& folder) {
  const std::string name = recipe.name;
  const auto [mesh, skin] = skin_prop(recipe.build(), recipe.skin_side);
  save_png(folder / (name + ".png"), skin);
  save_md2(folder / (name + ".md2"), {mesh, {name + ".png"}, skin.width, skin.height});
  if (has_lights(skin)) write_file(folder / (name + ".toml"), "finish_in_alpha = true\n");
}

}  // namespace

void generate(const std::filesystem::path& data_folder) {
  for_each_in_parallel(prop_recipes.size(),
                       [&](int job) { write_prop(prop_recipes[job], data_folder / "models"); });
}

}  // namespace zombs
