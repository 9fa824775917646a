#include "tools/commands/play.hpp"

#include <spdlog/spdlog.h>

#include "actors/audio/mixer.hpp"
#include "tools/commands/pacer.hpp"
#include "tools/interrupt.hpp"
#include "tools/recorded_game.hpp"

namespace zombs {
namespace {

Attendance& attend(Game& game) {
  return game.audience().attend(Address(Kind::render), RenderActor::interest());
}

/// Nobody is watching, so it runs as fast as it goes and only the last frame is drawn.
void play_offscreen(Game& game, RenderActor& render, const PlayOptions& options) {
  Attendance& attendance = attend(game);
  while (goes_on(game, options.game)) {
    game.step();
    render.follow(attendance);
  }
}

/// The simulation keeps time on a thread of its own, and the window has this one.
Wish play_in_window(Game& game, RenderActor& render, const PlayOptions& options) {
  // Time for the last scene to play out before the autopilot's window closes.
  constexpr Ticks curtain_ticks = 4 * ticks_per_second;
  Attendance& attendance = attend(game);
  std::optional<Ticks> last_tick = options.game.ticks;
  Pacer pacer([&] {
    game.step();
    if (options.autopilot && game.outcome() != Outcome::running) {
      const Ticks curtain = game.bus().tick() + curtain_ticks;
      last_tick = std::min(last_tick.value_or(curtain), curtain);
    }
    return game.bus().tick() != last_tick;
  });
  while (!was_interrupted() && pacer.is_running()) {
    const Wish wish = render.frame(attendance);
    if (wish == Wish::quit || wish == Wish::restart) return wish;
    pacer.set_paused(wish == Wish::pause);
  }
  render.follow(attendance);
  return Wish::quit;
}

}  // namespace

ExitStatus run(const PlayOptions& options, const Invocation& invocation) {
  catch_interrupts();
  GamePlan plan(options.game, invocation.data);
  plan.start.bots = options.game.bots.value_or(plan.usual_rivals()) + (options.autopilot ? 1 : 0);
  plan.start.people = options.autopilot || plan.script_brings_player() ? 0 : 1;

  RenderOptions look = options.render;
  look.offscreen = !has_display();
  look.spectate = options.autopilot;
  look.can_restart = options.game.record.empty() && !options.autopilot;
  if (look.offscreen && !options.autopilot && !options.game.ticks) {
    throw BadInput("play", "there is no display; without one it needs --autopilot or --ticks");
  }
  RenderActor render(invocation.data.path(), plan.setting.level, plan.setting.rules, look);
  Runtime runtime(invocation.threads);
  for (;; render.begin_again(), ++plan.setting.seed) {
    std::optional<Mixer> mixer;
    RecordedGame game(runtime, plan.setting, plan.script(), options.game.record);
    if (look.offscreen) {
      play_offscreen(*game, render, options);
    } else {
      game->audience().add(mixer.emplace(invocation.data.path(), plan.setting.level));
      if (play_in_window(*game, render, options) == Wish::restart) continue;
    }
    const Summary summary = game.finish();
    if (!options.screenshot.empty()) {
      save_png(options.screenshot, render.screenshot());
      spdlog::info("saved {}", printable(options.screenshot.string()));
    }
    print_summary(summary, invocation.json);
    return ExitStatus::success;
  }
}

}  // namespace zombs
