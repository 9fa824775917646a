#include "render/main_loop.hpp"

#include <algorithm>
#include <limits>
#include <sstream>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "actors/app/replayed_game.hpp"
#include "actors/io/saver/saver.hpp"
#include "messages/system/interrupt.hpp"
#include "render/available_games.hpp"

namespace zombs::render {
namespace {

/// A person leaves when they like. The autopilot's window closes once the last scene has played.
app::LocalGame::EndRule watched_end(const LaunchOptions& launch, Ticks first_tick) {
  constexpr Ticks last_scene_ticks = 4 * ticks_per_second;
  std::int64_t last_tick = std::numeric_limits<std::int64_t>::max();
  if (launch.game.ticks) last_tick = std::int64_t{first_tick} + *launch.game.ticks;
  return [last_tick, autopilot = launch.autopilot](const bus::Bus& bus) mutable {
    if (autopilot && bus.world()->outcome != Outcome::running)
      last_tick = std::min(last_tick, std::int64_t{bus.tick()} + last_scene_ticks);
    return bus.tick() >= last_tick;
  };
}

}  // namespace

MainLoop::MainLoop(const MainLoopOptions& options, const app::DataFolder& data)
    : data_(data),
      prints_json_(options.prints_json),
      script_socket_(options.listen),
      render_options_{.cel_shading = options.window.cel_shading,
                      .volumes = options.window.volumes,
                      .needs_focus = options.listen.socket.empty()},
      display_(data.assets(), users_settings(options.window), options.is_offscreen),
      title_(display_, available_games(data, search_nearby)),
      runtime_(options.threads) {}

void MainLoop::begin_at_title() {
  const std::vector<std::string>& faults = display_.settings_file().faults();
  go_on_to(visit_title({.trouble = faults.empty() ? "" : faults.front()}).chosen());
}

void MainLoop::play(LaunchOptions launch) {
  const std::optional<ui::GameChoice> next = play_local(launch);
  launch.workers.reset();
  go_on_to(next, &launch);
}

void MainLoop::watch(storage::Recording& recording, const WatchOptions& options) {
  const bus::Setting setting = recording.setting(data_.shipped_rules());
  app::Replayer replayer(runtime_, recording, setting);
  {
    storage::SeekIndex& index = recording.seek_index();
    const bool is_watched = options.screenshot.empty();
    ui::Playback playback(index.beginning().tick + 1, index.last_tick(), recording.is_complete());
    playback.seek(options.tick.value_or(0));
    playback.set_paused(options.tick || !is_watched);
    RenderOptions render_options = render_options_;
    render_options.spectate = true;
    render_options.inspector = {playback, options.inspected};
    display_.use_assets(data_.assets_for(setting.mods));
    RenderActor render(display_, setting.floors, setting.rules, render_options);
    app::ReplayedGame game(runtime_, replayer);
    FrameLoop frames(game, setting, render, display_.assets(), is_watched);
    if (!is_watched) {
      frames.prepare_still();
      frames.finish();
      return assets::save_png(options.screenshot, render.screenshot());
    }
    if (frames.run() != ui::UiCommand::take_control) return;
  }
  play({.game = {.record = options.record}, .plan = app::GamePlan(replayer.bus())});
}

void MainLoop::go_on_to(std::optional<ui::GameChoice> next, const LaunchOptions* first) {
  while (next) next = next->multiplayer ? play_with_others(*next) : play_chosen(*next, first);
}

ui::TitleChoice MainLoop::visit_title(const ui::TitleVisit& visit) {
  title_.open(visit);
  while (!system::was_interrupted()) {
    if (std::optional<ui::TitleChoice> choice = title_.frame()) return *std::move(choice);
  }
  return {ui::TitleChoice::Way::quit};
}

std::optional<ui::GameChoice> MainLoop::show_trouble(ui::TitlePage page, const BadInput& error) {
  std::istringstream faults(error.what());
  std::string first;
  for (std::string line; std::getline(faults, line);) {
    spdlog::error("{}", line);
    if (first.empty()) first = line;
  }
  return visit_title({.page = page, .trouble = first}).chosen();
}

std::optional<MainLoop::Exit> MainLoop::run(FrameLoop& frames,
                                            const std::function<bool()>& goes_on) {
  while (const std::optional<ui::UiCommand> command = frames.run(goes_on)) {
    if (command != ui::UiCommand::title && command != ui::UiCommand::load)
      return Exit{.plays_again = command == ui::UiCommand::restart};
    const ui::TitleChoice choice = visit_title(
        {true, command == ui::UiCommand::load ? ui::TitlePage::saves : ui::TitlePage::first});
    if (choice.way != ui::TitleChoice::Way::resume) return Exit{.next = choice.chosen()};
  }
  return std::nullopt;
}

/// A save may be whole, and yet hold what this build cannot play, and a mod's level may be broken.
/// Neither must close the window.
std::optional<ui::GameChoice> MainLoop::play_chosen(const ui::GameChoice& choice,
                                                    const LaunchOptions* first) {
  const bool is_save = saver::is_save_file(choice.level);
  try {
    const app::GameOptions game{.level = choice.level,
                                .difficulty = choice.difficulty,
                                .seed = game::default_seed + (is_save ? 0 : games_played_),
                                .bots = choice.bots,
                                .skill = choice.skill,
                                .teams = choice.teams,
                                .records_itself = first == nullptr || first->game.records_itself};
    LaunchOptions launch{.game = game,
                         .plan = app::GamePlan(game, data_for(choice, data_), app::Pilot::person),
                         .screenshot = first != nullptr ? first->screenshot : ""};
    return play_local(launch);
  } catch (const BadInput& error) {
    const bool is_loading = is_save || choice.level.ends_with(saver::save_extension);
    if (!is_loading && choice.mod.empty() && data_.mods().empty()) throw;
    return show_trouble(is_loading ? ui::TitlePage::saves : ui::TitlePage::first, error);
  }
}

bool MainLoop::can_save(const LaunchOptions& launch) const {
  return !launch.autopilot && !display_.is_offscreen();
}

std::optional<ui::GameChoice> MainLoop::play_local(LaunchOptions& launch) {
  RenderOptions render_options = render_options_;
  render_options.spectate = launch.autopilot;
  render_options.can_save = can_save(launch);
  render_options.inspector.emplace();
  display_.use_assets(data_.assets_for(launch.plan.setting.mods, launch.plan.mods));
  RenderActor render(display_, launch.plan.setting.floors, launch.plan.setting.rules,
                     render_options);
  render.load();
  for (;; render.begin_again(), launch.plan.begin_again()) {
    const Exit exit = play_once(launch, render);
    ++games_played_;
    render_options_.crosshair = render.crosshair();
    if (!exit.plays_again) return exit.next;
  }
}

/// Only the last game of all is reported.
MainLoop::Exit MainLoop::play_once(LaunchOptions& launch, RenderActor& render) {
  const app::GamePlan& plan = launch.plan;
  const bool is_watched = !display_.is_offscreen();
  render.recall(plan.seen);
  std::optional<saver::Saver> saver;
  recorder::RecordOptions recordings = launch.game.recordings(
      launch.autopilot ? storage::GameGroup::autopilot : storage::GameGroup::play);
  recordings.pending_report = pending_report_;
  app::LocalGame game(runtime_, plan.setting, plan.script, recordings, plan.keyframe.get());
  launch.game.record.clear();
  const bus::Bus& bus = game.bus();
  game.employ(launch.workers);
  game.end_when(is_watched ? watched_end(launch, bus.tick())
                           : app::unwatched_end(launch.game, bus.tick()));
  if (can_save(launch))
    game.services().add(
        saver.emplace(saver::SaveFolder::of_user(), plan.playthrough, bus, plan.seen));
  if (!is_watched)
    game.add_silent_mixer({.script = plan.needs_mixer, .socket = script_socket_.is_listening()});
  script_socket_.join(game.services(), bus);

  const auto end_game = [&] { return app::save_and_finish(game, render.seen(), launch.save); };
  std::optional<system::ShutdownStep> without_display(std::in_place, [&] {
    app::print_summary(end_game(), prints_json_);
    launch.workers.reset();
    refuse_screenshot(launch.screenshot);
  });
  FrameLoop frames(game, plan.setting, render, display_.assets(), is_watched);
  Ticks next_frame = launch.frames.from_tick;
  const auto save_frame = [&] {
    if (launch.frames.folder.empty() || bus.tick() < next_frame) return true;
    next_frame = bus.tick() + launch.frames.every_ticks;
    assets::save_png(launch.frames.folder / fmt::format("{:08}.png", bus.tick()),
                     render.screenshot());
    return true;
  };
  Exit exit = run(frames, save_frame).value_or(Exit());
  frames.finish();
  without_display.reset();
  const Summary summary = exit.plays_again ? game.finish() : end_game();
  if (!exit.plays_again && !exit.next) {
    save_screenshot(render, launch.screenshot);
    app::print_summary(summary, prints_json_);
  }
  return exit;
}

void MainLoop::save_screenshot(RenderActor& render, const std::filesystem::path& file) {
  if (file.empty()) return;
  assets::save_png(file, render.screenshot());
  spdlog::info("saved {}", printable(file.string()));
}

void MainLoop::refuse_screenshot(const std::filesystem::path& file) {
  if (!file.empty()) throw BadInput(file.string(), "is not written: the display is lost");
}

}  // namespace zombs::render
