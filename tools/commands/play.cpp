#include "tools/commands/play.hpp"

#include <spdlog/spdlog.h>

#include "actors/audio/mixer.hpp"
#include "render/render_actor.hpp"
#include "render/title/title_screen.hpp"
#include "tools/commands/own_levels.hpp"
#include "tools/commands/pacer.hpp"
#include "tools/interrupt.hpp"
#include "tools/recorded_game.hpp"

namespace zombs {
namespace {

/// A game that is ready to be played.
struct Booking {
  /// Throws BadInput.
  Booking(PlayOptions chosen, const DataFolder& data)
      : options(std::move(chosen)), plan(options.game, data) {
    plan.start.bots = options.game.bots.value_or(plan.usual_rivals()) + (options.autopilot ? 1 : 0);
    plan.start.people = options.autopilot || plan.script_brings_player() ? 0 : 1;
  }

  PlayOptions options;
  GamePlan plan;
};

/// How a game was left.
struct Departure {
  bool to_play_again = false;
  std::optional<GameChoice> next;
};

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

/// All that is played in one window, from its opening to its closing.
class Sitting {
public:
  Sitting(const WindowOptions& options, const Invocation& invocation, bool offscreen)
      : invocation_(invocation),
        look_{.quality = options.quality,
              .cel_shading = options.cel_shading,
              .volumes = options.volumes},
        display_(invocation.data.assets(), {options.width, options.height}, offscreen),
        title_(display_, {invocation.data.shipped_levels(), invocation.data.rules()->match.bots,
                          own_levels(invocation.data)}),
        runtime_(invocation.threads) {}

  void begin_at_title() {
    const TitleChoice choice = visit_title(false);
    if (choice.way == TitleChoice::Way::start) begin_with(book(choice.game, {}));
  }

  void begin_with(Booking booking) {
    while (const std::optional<GameChoice> next = play_level(booking)) {
      booking = book(*next, booking.options.screenshot);
    }
  }

private:
  Booking book(const GameChoice& choice, const std::filesystem::path& screenshot) const {
    return {{.game = {.level = choice.level,
                      .seed = default_seed + games_played_,
                      .bots = choice.bots,
                      .skill = choice.skill,
                      .teams = choice.teams},
             .screenshot = screenshot},
            invocation_.data};
  }

  TitleChoice visit_title(bool can_resume) {
    title_.open(can_resume);
    while (!was_interrupted()) {
      if (std::optional<TitleChoice> choice = title_.frame()) return *std::move(choice);
    }
    return {TitleChoice::Way::quit};
  }

  std::optional<GameChoice> play_level(Booking& booking);
  Departure play_in_window(Game& game, RenderActor& render, const PlayOptions& options);

  const Invocation& invocation_;
  RenderOptions look_;
  Display display_;
  TitleScreen title_;
  Runtime runtime_;
  std::uint64_t games_played_ = 0;
};

/// Plays it as often as is wished, and returns the game to follow. The last of all is reported.
std::optional<GameChoice> Sitting::play_level(Booking& booking) {
  PlayOptions& options = booking.options;
  GamePlan& plan = booking.plan;
  look_.spectate = options.autopilot;
  RenderActor render(display_, plan.setting.floors, plan.setting.rules, look_);
  for (;; render.begin_again(), ++plan.setting.seed) {
    std::optional<Mixer> mixer;
    RecordedGame game(runtime_, plan.setting, plan.script(),
                      std::exchange(options.game.record, {}));
    Departure departure;
    if (display_.is_offscreen()) {
      play_offscreen(*game, render, options);
    } else {
      game->audience().add(
          mixer.emplace(invocation_.data.assets(), plan.setting.floors, plan.setting.rules));
      departure = play_in_window(*game, render, options);
    }
    const Summary summary = game.finish();
    ++games_played_;
    look_.crosshair = render.crosshair();
    if (departure.to_play_again) continue;
    if (departure.next) return departure.next;

    if (!options.screenshot.empty()) {
      save_png(options.screenshot, render.screenshot());
      spdlog::info("saved {}", printable(options.screenshot.string()));
    }
    print_summary(summary, invocation_.json);
    return std::nullopt;
  }
}

/// The simulation keeps time on a thread of its own, and the window has this one.
Departure Sitting::play_in_window(Game& game, RenderActor& render, const PlayOptions& options) {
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
    pacer.set_paused(wish != Wish::play);
    if (wish == Wish::quit || wish == Wish::restart) return {wish == Wish::restart};
    if (wish != Wish::title) continue;
    TitleChoice choice = visit_title(true);
    if (choice.way == TitleChoice::Way::quit) break;
    if (choice.way == TitleChoice::Way::start) return {.next = std::move(choice.game)};
  }
  render.follow(attendance);
  return {};
}

}  // namespace

ExitStatus run(const WindowOptions& options, const Invocation& invocation) {
  catch_interrupts();
  const ScreenLink screen;
  if (!screen.is_up()) {
    throw BadInput("title screen",
                   "there is no display; without one, try 'zombs play story/1 --autopilot "
                   "--screenshot end.png' or 'zombs sim story/1'");
  }
  Sitting(options, invocation, false).begin_at_title();
  return ExitStatus::success;
}

ExitStatus run(const PlayOptions& options, const Invocation& invocation) {
  catch_interrupts();
  Booking booking(options, invocation.data);
  const ScreenLink screen;
  const bool offscreen = !screen.is_up();
  if (offscreen && !options.autopilot && !options.game.ticks) {
    throw BadInput("play", "there is no display; without one it needs --autopilot or --ticks");
  }
  Sitting(options.window, invocation, offscreen).begin_with(std::move(booking));
  return ExitStatus::success;
}

}  // namespace zombs
