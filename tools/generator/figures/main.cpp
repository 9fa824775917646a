#include <cstdio>
#include <exception>
#include <filesystem>

#include "tools/generator/figures/cast/cast.hpp"
#include "tools/generator/figures/output.hpp"
#include "tools/generator/modelling/parallel.hpp"

int main(int argc, char** argv) try {
  using namespace zombs::figures;
  if (argc != 2) {
    std::fputs("usage: generate_figures DATA_FOLDER\n", stderr);
    return 2;
  }
  const std::filesystem::path folder = std::filesystem::path(argv[1]) / "models";
  const std::vector<Figure> cast{walker(), player(), crawler(), view_laser(), trooper()};
  zombs::for_each_in_parallel(static_cast<int>(cast.size()),
                              [&](int index) { write_figure(cast[index], folder); });
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
