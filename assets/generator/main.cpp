#include <cstdio>
#include <exception>

#include "assets/generator/generate.hpp"

int main(int count, char** arguments) try {
  if (count != 2) {
    std::fprintf(stderr, "usage: %s DATA_FOLDER\n", arguments[0]);
    return 2;
  }
  zombs::generator::generate(arguments[1]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
