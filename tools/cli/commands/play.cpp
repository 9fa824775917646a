#include "tools/cli/commands/play.hpp"

#include "messages/system/interrupt.hpp"
#include "render/main_loop.hpp"
#include "tools/cli/commands/launch.hpp"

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
  MainLoop({options, {}, invocation.threads, invocation.json}, invocation.data).begin_at_title();
  return ExitStatus::success;
}

ExitStatus run(const PlayOptions& options, const Invocation& invocation) {
  catch_interrupts();
  survive_broken_pipes();
  const Pilot pilot = options.autopilot ? Pilot::autopilot : Pilot::person;
  LaunchOptions launch{options.game, plan_game(options.game, invocation, pilot), options.autopilot,
                       final_save(options.game, invocation), options.screenshot};
  const ScreenLink screen;
  const bool offscreen = !screen.is_up();
  if (offscreen && !options.autopilot && !options.game.ticks) {
    throw BadInput("play", "there is no display; without one it needs --autopilot or --ticks");
  }
  launch.workers = gather_workers(options.game.workers);
  MainLoop({options.window, options.game.remote, invocation.threads, invocation.json, offscreen},
           invocation.data)
      .play(std::move(launch));
  return ExitStatus::success;
}

}  // namespace zombs
