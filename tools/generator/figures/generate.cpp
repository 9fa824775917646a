#include "tools/generator/generate.hpp"

#include "tools/generator/figures/cast/cast.hpp"
#include "tools/generator/figures/output.hpp"
#include "tools/generator/modelling/parallel.hpp"

void zombs::generate(const std::filesystem::path& data_folder) {
  using namespace figures;
  const std::vector<Figure> cast = whole_cast();
  for_each_in_parallel(static_cast<int>(cast.size()),
                       [&](int index) { write_figure(cast[index], data_folder / "models"); });
}
