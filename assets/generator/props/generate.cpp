#include "assets/generator/generate.hpp"

#include <array>
#include <string>

#include "assets/generator/modelling/parallel.hpp"
#include "assets/generator/props/catalogue.hpp"
#include "assets/generator/props/skinning.hpp"
#include "messages/system/files.hpp"

namespace zombs::generator::props {
namespace {

struct PropRecipe {
  const char* name;
  Prop (*build)();
  int skin_side;
};

constexpr auto prop_recipes = std::to_array<PropRecipe>({
    {"adrenaline", adrenaline, 128},
    {"aerosol", aerosol, 128},
    {"alcohol", alcohol, 128},
    {"autopsy_table", autopsy_table, 384},
    {"barricade", barricade, 512},
    {"battery", battery, 128},
    {"bed", bed, 512},
    {"bench", bench, 256},
    {"body_bag", body_bag, 256},
    {"body_pile", body_pile, 384},
    {"boiler", boiler, 512},
    {"bomb", bomb, 128},
    {"cabinet", cabinet, 512},
    {"coolant", coolant, 256},
    {"cot", cot, 384},
    {"counter", counter, 768},
    {"crates", crates, 384},
    {"desk", desk, 512},
    {"door", door, 768},
    {"extinguisher", extinguisher, 128},
    {"flamethrower", flamethrower, 128},
    {"floodlight", floodlight, 256},
    {"fuel", fuel, 128},
    {"gauze", gauze, 128},
    {"generator", generator, 512},
    {"gravity_bomb", gravity_bomb, 128},
    {"gurney", gurney, 512},
    {"helicopter", helicopter, 768},
    {"hook", hook, 128},
    {"iv_stand", iv_stand, 256},
    {"keepsake", keepsake, 128},
    {"key", key, 128},
    {"laser", laser, 128},
    {"lighter", lighter, 128},
    {"locker", locker, 256},
    {"lure", lure, 128},
    {"medkit", medkit, 256},
    {"monitor", monitor, 320},
    {"morgue_drawers", morgue_drawers, 768},
    {"nitrogen", nitrogen, 128},
    {"note", note, 128},
    {"operating_table", operating_table, 512},
    {"oxygen", oxygen, 128},
    {"paddles", paddles, 128},
    {"pipe", length_of_pipe, 128},
    {"pump", pump, 128},
    {"rotor", rotor, 128},
    {"rubble", rubble, 384},
    {"scalpels", scalpels, 128},
    {"scanner", scanner, 512},
    {"screen", screen, 512},
    {"shelves", shelves, 512},
    {"sink", sink, 256},
    {"switch_box", switch_box, 256},
    {"table", table, 384},
    {"tape", tape, 128},
    {"toys", toys, 256},
    {"trolley", trolley, 256},
    {"tubing", tubing, 128},
    {"vending_machine", vending_machine, 512},
    {"vent_unit", vent_unit, 512},
    {"water_tank", water_tank, 512},
    {"wheelchair", wheelchair, 256},
    {"xray", xray, 128},
});

bool has_lights(const assets::Image& skin) {
  for (std::size_t alpha = 3; alpha < skin.rgba.size(); alpha += 4) {
    if (skin.rgba[alpha] < 255) return true;
  }
  return false;
}

void write_prop(const PropRecipe& recipe, const std::filesystem::path& folder) {
  const std::string name = recipe.name;
  const auto [mesh, skin] = skin_prop(recipe.build(), recipe.skin_side);
  assets::save_png(folder / (name + ".png"), skin);
  assets::save_md2(folder / (name + ".md2"), {mesh, {name + ".png"}, skin.width, skin.height});
  if (has_lights(skin)) system::write_file(folder / (name + ".toml"), "finish_in_alpha = true\n");
}

}  // namespace

}  // namespace zombs::generator::props

namespace zombs::generator {

void generate(const std::filesystem::path& data_folder) {
  for_each_in_parallel(props::prop_recipes.size(), [&](int job) {
    props::write_prop(props::prop_recipes[job], data_folder / "models");
  });
}

}  // namespace zombs::generator
