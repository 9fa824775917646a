#include "tools/generator/generate.hpp"

#include "tools/generator/figures/cast/cast.hpp"
#include "tools/generator/figures/output.hpp"
#include "tools/generator/modelling/parallel.hpp"

void zombs::generate(const std::filesystem::path& data_folder) {
  using namespace figures;
  const std::vector cast{walker(), player(), crawler(), view_laser(), trooper()};
  for_each_in_parallel(static_cast<int>(cast.size()),
                       [&](int index) { write_figure(cast[index], data_folder / "models"); });
}
