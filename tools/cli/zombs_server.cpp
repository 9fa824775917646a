#include "tools/cli/parser/command_line.hpp"

int main(int count, char** arguments) {
  return zombs::cli::run_command_line(count, arguments, /*windowed=*/nullptr);
}
