#include <cerrno>
#include <cstdio>
#include <cstring>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <system_error>

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "messages/codec/bad_input.hpp"
#include "messages/system/desktop/desktop.hpp"
#include "messages/system/interrupt.hpp"
#include "messages/system/streams.hpp"
#include "render/window/error_box.hpp"
#include "tools/cli/command_line.hpp"

namespace zombs {
namespace {

/// Writes a log's message with `printable`, so that no caller has to think of users' text in it.
class PrintableMessage final : public spdlog::custom_flag_formatter {
public:
  void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
              spdlog::memory_buf_t& line) override {
    line.append(printable({message.payload.data(), message.payload.size()}));
  }
  std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<PrintableMessage>();
  }
};

void log_to_standard_error() {
  spdlog::set_default_logger(spdlog::stderr_color_mt("zombs"));
  auto formatter = std::make_unique<spdlog::pattern_formatter>();
  formatter->add_flag<PrintableMessage>('v').set_pattern("%^%l%$: %v");
  spdlog::set_formatter(std::move(formatter));
}

/// A reader that has had enough, as `head` has, is no fault.
ExitStatus fail_to_print(int reason) {
  if (reason == EPIPE) return ExitStatus::success;
  std::fprintf(stderr, "zombs: standard output: cannot be written: %s\n", std::strerror(reason));
  return ExitStatus::bad_input;
}

ExitStatus status_of(const std::function<ExitStatus()>& work,
                     bool shows_error_box = false) noexcept {
  const auto report = [&](const std::string& error) {
    std::fprintf(stderr, "zombs: %s\n", error.c_str());
    if (shows_error_box) show_error_box(error);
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

int end_without_display() {
  return static_cast<int>(status_of([] {
    spdlog::warn("the display is lost");
    ShutdownStep::run_all();
    return ExitStatus::success;
  }));
}

ExitStatus run_logged(int count, const char* const* arguments) {
  log_to_standard_error();
  return run_command_line(count, arguments);
}

ExitStatus run_program(int count, const char* const* arguments) {
  fill_closed_streams();
  end_on_lost_display(end_without_display);
  log_desktop_libraries();
  // With no arguments the program waits for a person anyway, so the box holds up no script.
  const bool is_from_desktop = count == 1 && !errors_are_watched();
  return status_of(std::bind_front(run_logged, count, arguments), is_from_desktop);
}

}  // namespace
}  // namespace zombs

int main(int count, char** arguments) {
  return static_cast<int>(zombs::run_program(count, arguments));
}
