#include <cstdio>
#include <exception>
#include <filesystem>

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

int main(int argc, char** argv) try {
  using namespace zombs::synth;
  if (argc != 2) {
    std::fputs("usage: generate_sounds DATA_FOLDER\n", stderr);
    return 2;
  }
  const std::filesystem::path folder = std::filesystem::path(argv[1]) / "sounds";
  for (const auto& recipes :
       {zombie_recipes(), crawler_recipes(), arena_recipes(), player_recipes(), weapon_recipes(),
        thing_recipes(), mood_recipes()}) {
    for (const Recipe& recipe : recipes) record(recipe, folder);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
