#include "tools/cli/commands/exit_status.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <exception>
#include <system_error>

#include "messages/text/bad_input.hpp"

namespace zombs::cli {
namespace {

/// It is no error if the reader has stopped reading, as `head` does.
ExitStatus fail_to_print(int reason) {
  if (reason == EPIPE) return ExitStatus::success;
  std::fprintf(stderr, "zombs: standard output: cannot be written: %s\n", std::strerror(reason));
  return ExitStatus::bad_input;
}

}  // namespace

ExitStatus status_of(const std::function<ExitStatus()>& work,
                     const std::function<void(const std::string&)>& show_error) noexcept {
  const auto report = [&](const std::string& error) {
    std::fprintf(stderr, "zombs: %s\n", error.c_str());
    if (show_error) show_error(error);
  };
  try {
    const ExitStatus status = work();
    return std::fflush(stdout) == 0 ? status : fail_to_print(errno);
  } catch (const BadInput& error) {
    report(error.what());
    return ExitStatus::bad_input;
  } catch (const std::exception& error) {
    const auto* system = dynamic_cast<const std::system_error*>(&error);
    if (system != nullptr && std::ferror(stdout) != 0) return fail_to_print(system->code().value());
    report("internal error: " + printable(error.what()));
    return ExitStatus::bug;
  }
}

}  // namespace zombs::cli
