#include "assets/generator/generate.hpp"

#include "assets/generator/characters/builder/stages.hpp"
#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/modelling/parallel.hpp"

void zombs::generator::generate(const std::filesystem::path& data_folder) {
  using namespace characters;
  const std::vector<Character> all = all_characters();
  for_each_in_parallel(static_cast<int>(all.size()),
                       [&](int index) { write_character(all[index], data_folder / "models"); });
}
