#include "assets/generator/generate.hpp"

#include "assets/generator/characters/cast/cast.hpp"
#include "assets/generator/characters/output.hpp"
#include "assets/generator/modelling/parallel.hpp"

void zombs::generate(const std::filesystem::path& data_folder) {
  using namespace characters;
  const std::vector<Character> cast = whole_cast();
  for_each_in_parallel(static_cast<int>(cast.size()),
                       [&](int index) { write_character(cast[index], data_folder / "models"); });
}
