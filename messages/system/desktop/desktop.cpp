#include "messages/system/desktop/desktop.hpp"

#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <alsa/asoundlib.h>
#include <spdlog/spdlog.h>
#include <wayland-client-core.h>

// Last, since it defines macros with common names.
#include <X11/Xlib.h>

namespace zombs::system {
namespace {

// Xlib's handler can reach nothing but globals.
int (*end_of_program)() = nullptr;

void log_library_line(std::string_view library, const char* format, va_list arguments) {
  std::array<char, 512> letters{};
  std::vsnprintf(letters.data(), letters.size(), format, arguments);
  const std::string_view text = letters.data();
  spdlog::debug("{}: {}", library, text.substr(0, text.find('\n')));
}

void log_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                    const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  log_library_line("ALSA", format, arguments);
  va_end(arguments);
}

}  // namespace

void end_on_lost_display(int (*end)()) {
  end_of_program = end;
  // The libraries' exit handlers would use the display again.
  XSetIOErrorHandler([](Display* /*display*/) -> int { std::_Exit(end_of_program()); });
}

void log_desktop_libraries() {
  snd_lib_error_set_handler(log_alsa_error);
  wl_log_set_handler_client([](const char* format, va_list arguments) {
    log_library_line("Wayland", format, arguments);
  });
}

}  // namespace zombs::system
