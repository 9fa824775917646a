#include "tools/cli/commands/play.hpp"

#include "messages/system/interrupt.hpp"
#include "render/main_loop.hpp"

namespace zombs {

ExitStatus run(const WindowOptions& options, const Invocation& invocation) {
  catch_interrupts();
  survive_broken_pipes();
  const ScreenLink screen;
  if (!screen.is_up()) {
    throw BadInput("title screen",
                   "there is no display; without one, try 'zombs play story/1 --autopilot "
                   "--screenshot end.png' or 'zombs sim story/1'");
  }
  Sitting(options, {}, invocation, false).begin_at_title();
  return ExitStatus::success;
}

ExitStatus run(const PlayOptions& options, const Invocation& invocation) {
  catch_interrupts();
  survive_broken_pipes();
  Booking booking(options, invocation.data);
  const ScreenLink screen;
  const bool offscreen = !screen.is_up();
  if (offscreen && !options.autopilot && !options.game.ticks) {
    throw BadInput("play", "there is no display; without one it needs --autopilot or --ticks");
  }
  booking.workers = gather_workers(options.game.workers);
  Sitting(options.window, options.game.remote, invocation, offscreen)
      .begin_with(std::move(booking));
  return ExitStatus::success;
}

}  // namespace zombs
