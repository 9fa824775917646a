#include "tools/generator/generate.hpp"

#include <fmt/core.h>

#include "assets/sound.hpp"
#include "tools/generator/sounds/recipes.hpp"

namespace zombs::synth {
namespace {

/// Every file peaks here, which leaves room for resampling. The mixer's table sets the balance.
constexpr float file_peak = 0.89F;

void record(const Recipe& recipe, const std::filesystem::path& folder) {
  for (int take = 1; take <= recipe.takes; ++take) {
    const std::string file = fmt::format("{}_{}.wav", recipe.name, take);
    Dice dice(file);
    Signal signal = recipe.make(dice);
    if (!recipe.is_loop) signal.high_pass(25).trim();
    save_wav(folder / file, {static_cast<int>(rate_hz), 1, signal.normalise(file_peak).samples});
  }
}

}  // namespace
}  // namespace zombs::synth

void zombs::generate(const std::filesystem::path& data_folder) {
  using namespace synth;
  for (const auto& recipes :
       {zombie_recipes(), crawler_recipes(), arena_recipes(), player_recipes(), weapon_recipes(),
        thing_recipes(), mood_recipes()}) {
    for (const Recipe& recipe : recipes) record(recipe, data_folder / "sounds");
  }
}
