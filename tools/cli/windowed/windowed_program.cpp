#include "tools/cli/windowed/windowed_program.hpp"

#include <spdlog/spdlog.h>

#include "messages/system/desktop/desktop.hpp"
#include "messages/system/interrupt.hpp"
#include "tools/cli/parser/command_line.hpp"
#include "tools/cli/windowed/sdl_commands.hpp"

namespace zombs::cli {
namespace {

int end_without_display() {
  return static_cast<int>(status_of([] {
    spdlog::warn("the display is lost");
    system::ShutdownStep::run_all();
    return ExitStatus::success;
  }));
}

}  // namespace

int run_windowed_program(int count, const char* const* arguments) {
  system::end_on_lost_display(end_without_display);
  system::log_desktop_libraries();
  SdlCommands windowed;
  return run_command_line(count, arguments, &windowed);
}

}  // namespace zombs::cli
