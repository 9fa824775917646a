#include "assets/generator/generate.hpp"

#include <fmt/core.h>

#include "assets/generator/modelling/parallel.hpp"
#include "assets/generator/sounds/recipes.hpp"
#include "assets/loaders/sound.hpp"

namespace zombs::generator::sounds {
namespace {

/// Every file peaks here, which leaves room for resampling. The mixer's table sets the balance.
constexpr float file_peak = 0.89F;

void record(const Recipe& recipe, const std::filesystem::path& folder) {
  for (int take = 1; take <= recipe.takes; ++take) {
    const std::string file = fmt::format("{}_{}.wav", recipe.name, take);
    Rng rng(file);
    Signal signal = recipe.make(rng);
    if (!recipe.is_loop) signal.high_pass(25).trim();
    assets::save_wav(folder / file,
                     {static_cast<int>(rate_hz), 1, signal.normalise(file_peak).samples});
  }
}

}  // namespace
}  // namespace zombs::generator::sounds

void zombs::generator::generate(const std::filesystem::path& data_folder) {
  using namespace sounds;
  std::vector<Recipe> all;
  // The longest come first, so that the cores finish together.
  for (const auto& recipes :
       {music_recipes(), ambience_recipes(), set_piece_recipes(), fixture_recipes(),
        scenery_recipes(), stinger_recipes(), crowd_recipes(), gravity_recipes(), grab_recipes(),
        zombie_recipes(), crawler_recipes(), screamer_recipes(), brute_recipes(),
        survivor_recipes(), arena_recipes(), player_recipes(), weapon_recipes(), gear_recipes(),
        door_and_pickup_recipes()}) {
    all.insert(all.end(), recipes.begin(), recipes.end());
  }
  for_each_in_parallel(static_cast<int>(all.size()),
                       [&](int index) { record(all[index], data_folder / "sounds"); });
}
