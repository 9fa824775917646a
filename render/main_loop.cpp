#include "render/main_loop.hpp"

#include <spdlog/spdlog.h>

#include "actors/app/bug_report.hpp"
#include "actors/app/pacer.hpp"
#include "actors/io/audio_mixer/mixer.hpp"
#include "actors/io/saver/saver.hpp"
#include "messages/system/interrupt.hpp"
#include "render/own_levels.hpp"
#include "render/saved_games.hpp"
#include "render/ui/inspector/backstage.hpp"
#include "tools/cli/outputs/file_kind.hpp"

namespace zombs {
namespace {

Attendance& attend(Game& game) {
  return game.audience().attend(Address(Kind::render), RenderActor::interest());
}

std::string write_bug_report(const std::filesystem::path& automatic) try {
  std::string file = save_bug_report(automatic, RecordingFolder::of_reports()).string();
  spdlog::info("saved a bug report: {}", printable(file));
  return file;
} catch (const BadInput& error) {
  spdlog::error("{}", error.what());
  throw;
}

void tend_saves(bool is_wanted, Saver& saver, RenderActor& render) {
  saver.note(render.seen());
  if (is_wanted) saver.ask();
  const std::optional<Saver::Report> report = saver.take_report();
  if (!report) return;
  if (report->fault.empty())
    return render.say(report->is_automatic ? "Saved." : "The game is saved.");
  render.warn("The game could not be saved", report->fault);
}

}  // namespace

Booking::Booking(PlayOptions chosen, const DataFolder& data)
    : options(std::move(chosen)),
      plan(options.game, data, options.autopilot ? Pilot::autopilot : Pilot::person) {}

Booking::Booking(PlayOptions chosen, const Bus& bus) : options(std::move(chosen)), plan(bus) {}

Sitting::Sitting(const WindowOptions& window, const RemoteOptions& remote,
                 const Invocation& invocation, bool offscreen)
    : invocation_(invocation),
      remote_(remote),
      look_{.cel_shading = window.cel_shading,
            .volumes = window.volumes,
            .needs_focus = remote.socket.empty()},
      display_(invocation.data.assets(), users_settings(window), offscreen),
      title_(display_, {invocation.data.shipped_levels(), invocation.data.rules()->match.bots,
                        own_levels(invocation.data), search_nearby, saved_games}),
      runtime_(invocation.threads) {}

void Sitting::begin_at_title() {
  const std::vector<std::string>& faults = display_.settings_file().faults();
  go_on_to(visit_title({.trouble = faults.empty() ? "" : faults.front()}).chosen());
}

void Sitting::begin_with(Booking booking) {
  const std::optional<GameChoice> next = play_level(booking);
  booking.workers.reset();
  go_on_to(next, booking.options);
}

void Sitting::go_on_to(std::optional<GameChoice> next, const PlayOptions& last) {
  while (next) next = next->meeting ? meet(*next) : play_chosen(*next, last);
}

/// A save may be whole, and yet hold what this build cannot play. That must not close the window.
std::optional<GameChoice> Sitting::play_chosen(const GameChoice& choice, const PlayOptions& last) {
  try {
    Booking booking = book(choice, last);
    return play_level(booking);
  } catch (const BadInput& error) {
    if (!is_generated(choice.level, FileKind::save) && !choice.level.ends_with(save_extension))
      throw;
    spdlog::error("{}", error.what());
    return visit_title({.page = TitlePage::saves, .trouble = error.what()}).chosen();
  }
}

Booking Sitting::book(const GameChoice& choice, const PlayOptions& last) const {
  const bool is_save = is_generated(choice.level, FileKind::save);
  return {{.game = {.level = choice.level,
                    .difficulty = choice.difficulty,
                    .seed = default_seed + (is_save ? 0 : games_played_),
                    .bots = choice.bots,
                    .skill = choice.skill,
                    .teams = choice.teams,
                    .records_itself = last.game.records_itself},
           .screenshot = last.screenshot},
          invocation_.data};
}

TitleChoice Sitting::visit_title(const TitleVisit& visit) {
  title_.open(visit);
  while (!was_interrupted()) {
    if (std::optional<TitleChoice> choice = title_.frame()) return *std::move(choice);
  }
  return {TitleChoice::Way::quit};
}

std::optional<Sitting::Departure> Sitting::departure_for(Wish wish) {
  if (wish == Wish::quit || wish == Wish::restart) return Departure{wish == Wish::restart};
  if (wish != Wish::title && wish != Wish::load) return std::nullopt;
  const TitleChoice choice =
      visit_title({true, wish == Wish::load ? TitlePage::saves : TitlePage::first});
  if (choice.way == TitleChoice::Way::resume) return std::nullopt;
  return Departure{.next = choice.chosen()};
}

void Sitting::save_screenshot(RenderActor& render, const std::filesystem::path& file) {
  if (file.empty()) return;
  save_png(file, render.screenshot());
  spdlog::info("saved {}", printable(file.string()));
}

void Sitting::refuse_screenshot(const std::filesystem::path& file) {
  if (!file.empty()) throw BadInput(file.string(), "is not written: the display is lost");
}

/// Plays it as often as is wished, and returns the game to follow. The last of all is reported.
std::optional<GameChoice> Sitting::play_level(Booking& booking) {
  PlayOptions& options = booking.options;
  Setting& setting = booking.plan.setting;
  look_.spectate = options.autopilot;
  look_.can_save = !options.autopilot;
  Backstage backstage;
  RenderActor render(display_, setting.floors, setting.rules, look_, &backstage);
  for (;; render.begin_again(), backstage.probe.forget(), booking.plan.begin_again()) {
    render.recall(booking.plan.seen);
    std::optional<Mixer> mixer;
    RecordedGame game(
        runtime_, setting, booking.plan.script,
        options.game.recordings(options.autopilot ? GameGroup::autopilot : GameGroup::play),
        booking.plan.keyframe.get());
    game->employ(booking.workers);
    options.game.record.clear();
    game->audience().attach(backstage.probe);
    const auto end_game = [&] {
      return save_and_finish(game, render.seen(), options.game, invocation_.force);
    };
    Departure departure;
    if (display_.is_offscreen()) {
      // Nobody is watching, so it runs as fast as it goes and only the last frame is drawn.
      Attendance& attendance = attend(*game);
      run_unwatched(*game, remote_, options.game, [&] { render.follow(attendance); });
    } else {
      game->audience().add(mixer.emplace(invocation_.data.assets(), setting.floors, setting.rules));
      mixer->set_loudness(display_.settings().loudness);
      Saver saver(SaveFolder::of_user(), booking.plan.playthrough);
      const ShutdownStep without_display([&] {
        saver.finish(game->bus());
        print_summary(end_game(), invocation_.json);
        booking.workers.reset();
        refuse_screenshot(options.screenshot);
      });
      departure = play_in_window(
          {game, render, backstage, *mixer, look_.can_save ? &saver : nullptr}, options);
      saver.finish(game->bus());
    }
    const Summary summary = departure.to_play_again ? game.finish() : end_game();
    ++games_played_;
    look_.crosshair = render.crosshair();
    if (departure.to_play_again) continue;
    if (departure.next) return departure.next;

    save_screenshot(render, options.screenshot);
    print_summary(summary, invocation_.json);
    return std::nullopt;
  }
}

/// The simulation keeps time on a thread of its own, and the window has this one.
Sitting::Departure Sitting::play_in_window(const Performance& performance,
                                           const PlayOptions& options) {
  RecordedGame& game = performance.game;
  RenderActor& render = performance.render;
  Backstage& backstage = performance.backstage;
  Saver* const saver = performance.saver;
  // Time for the last scene to play out before the autopilot's window closes.
  constexpr Ticks curtain_ticks = 4 * ticks_per_second;
  Attendance& attendance = attend(*game);
  const Bus& bus = game->bus();
  // It counts from where a save stood.
  std::optional<std::int64_t> last_tick;
  if (options.game.ticks) last_tick = std::int64_t{bus.tick()} + *options.game.ticks;
  const auto rest = [&] {
    backstage.probe.look_in(bus);
    if (saver != nullptr) saver->look_in(bus);
    remote_.serve(bus);
    return !remote_.wants_to_quit();
  };
  const auto step = [&] {
    for (int due = backstage.playback.ticks_due(); due > 0 && remote_.step(*game); --due) {
      if (saver != nullptr) saver->follow(bus);
      if (options.autopilot && game->outcome() != Outcome::running) {
        const std::int64_t curtain = bus.tick() + curtain_ticks;
        last_tick = std::min(last_tick.value_or(curtain), curtain);
      }
      if (bus.tick() == last_tick) return false;
    }
    return rest();
  };
  Pacer pacer(step, rest);
  const ShutdownStep without_display([&] { pacer.stop(); });
  while (!was_interrupted() && pacer.is_running()) {
    const Wish wish = render.frame(attendance);
    tend_bug_report(wish == Wish::report, game, render);
    if (saver != nullptr) tend_saves(wish == Wish::save, *saver, render);
    performance.mixer.set_loudness(display_.settings().loudness);
    if (is_errand(wish)) continue;
    pacer.follow(wish);
    if (const std::optional<Departure> departure = departure_for(wish)) return *departure;
  }
  render.follow(attendance);
  return {};
}

/// A report is written on a thread of its own while the game goes on, one at a time.
void Sitting::tend_bug_report(bool is_wanted, const RecordedGame& game, RenderActor& render) {
  if (is_wanted && !bug_report_.valid()) {
    render.say("Saving a bug report", "It will hold the last three minutes.");
    bug_report_ = std::async(std::launch::async, write_bug_report, game.automatic_recording());
  }
  if (!bug_report_.valid() ||
      bug_report_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return;
  try {
    render.say("The bug report is saved", bug_report_.get());
  } catch (const BadInput& error) {
    render.warn("The bug report could not be saved", error.what());
  }
}

}  // namespace zombs
