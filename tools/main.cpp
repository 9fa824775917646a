#include <cerrno>
#include <cstdio>
#include <cstring>
#include <exception>
#include <system_error>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "messages/bad_input.hpp"
#include "tools/command_line/command_line.hpp"

namespace zombs {
namespace {

void log_to_standard_error() {
  spdlog::set_default_logger(spdlog::stderr_color_mt("zombs"));
  spdlog::set_pattern("%^%l%$: %v");
}

/// A reader that has had enough, as `head` has, is no fault.
ExitStatus fail_to_print(int reason) {
  if (reason == EPIPE) return ExitStatus::success;
  std::fprintf(stderr, "zombs: standard output: cannot be written: %s\n", std::strerror(reason));
  return ExitStatus::bad_input;
}

ExitStatus run_program(int count, const char* const* arguments) noexcept {
  try {
    log_to_standard_error();
    const ExitStatus status = run_command_line(count, arguments);
    return std::fflush(stdout) == 0 ? status : fail_to_print(errno);
  } catch (const BadInput& error) {
    std::fprintf(stderr, "zombs: %s\n", error.what());
    return ExitStatus::bad_input;
  } catch (const std::exception& error) {
    const auto* system = dynamic_cast<const std::system_error*>(&error);
    if (system != nullptr && std::ferror(stdout) != 0) return fail_to_print(system->code().value());
    std::fprintf(stderr, "zombs: internal error: %s\n", error.what());
    return ExitStatus::bug;
  }
}

}  // namespace
}  // namespace zombs

int main(int count, char** arguments) {
  return static_cast<int>(zombs::run_program(count, arguments));
}
