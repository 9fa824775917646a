#include "tools/cli/windowed/windowed_program.hpp"

int main(int count, char** arguments) {
  return zombs::cli::run_windowed_program(count, arguments);
}
