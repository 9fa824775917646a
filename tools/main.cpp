#include <cstdio>
#include <exception>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "messages/bad_input.hpp"
#include "tools/command_line.hpp"

namespace zombs {
namespace {

void log_to_standard_error() {
  spdlog::set_default_logger(spdlog::stderr_color_mt("zombs"));
  spdlog::set_pattern("%^%l%$: %v");
}

ExitStatus run_program(int count, const char* const* arguments) noexcept {
  try {
    log_to_standard_error();
    const ExitStatus status = run_command_line(count, arguments);
    if (std::fflush(stdout) != 0) throw BadInput("standard output", "cannot be written");
    return status;
  } catch (const BadInput& error) {
    std::fprintf(stderr, "zombs: %s\n", error.what());
    return ExitStatus::bad_input;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "zombs: internal error: %s\n", error.what());
    return ExitStatus::bug;
  }
}

}  // namespace
}  // namespace zombs

int main(int count, char** arguments) {
  return static_cast<int>(zombs::run_program(count, arguments));
}
