#include "tools/cli/windowed/sdl_commands.hpp"

#include <fmt/core.h>

#include "actors/storage/recording_folder.hpp"
#include "assets/loaders/sound.hpp"
#include "messages/codec/read.hpp"
#include "messages/system/files.hpp"
#include "messages/system/interrupt.hpp"
#include "render/main_loop.hpp"
#include "render/window/error_box.hpp"
#include "tools/cli/commands/launch.hpp"

namespace zombs::cli {
namespace {

/// The game names the files, so only an empty folder makes sure that none replaces anything.
void check_frames(const PlayOptions& options) {
  const std::filesystem::path& folder = options.frames.folder;
  if (!options.game.ticks)
    throw BadInput("--frames", "needs --ticks, to say where the series ends");
  std::error_code unreadable;
  if (std::filesystem::exists(folder, unreadable) &&
      !(std::filesystem::is_directory(folder, unreadable) &&
        std::filesystem::is_empty(folder, unreadable)))
    throw BadInput(folder.string(), "is not an empty folder, which --frames needs");
  system::check_writable(folder / "frame.png");
}

}  // namespace

bool SdlCommands::has_screen() {
  if (!screen_) screen_.emplace();
  return screen_->is_up();
}

void SdlCommands::show_error(const std::string& text) {
  render::window::show_error_box(text);
}

ExitStatus SdlCommands::run(const render::WindowOptions& options, const Invocation& invocation) {
  system::catch_interrupts();
  system::survive_broken_pipes();
  if (!has_screen()) {
    throw BadInput("title screen",
                   "there is no display; without one, try 'zombs play story/1 --autopilot "
                   "--screenshot end.png' or 'zombs sim story/1'");
  }
  render::MainLoop({options, {}, invocation.threads, invocation.json}, invocation.data)
      .begin_at_title();
  return ExitStatus::success;
}

ExitStatus SdlCommands::run(const PlayOptions& options, const Invocation& invocation) {
  system::catch_interrupts();
  system::survive_broken_pipes();
  const app::Pilot pilot = options.autopilot ? app::Pilot::autopilot : app::Pilot::person;
  render::LaunchOptions launch{options.game,       plan_game(options.game, invocation, pilot),
                               options.autopilot,  final_save(options.game, invocation),
                               options.screenshot, options.frames};
  const bool has_frames = !options.frames.folder.empty();
  if (has_frames) check_frames(options);
  const bool offscreen = has_frames || !has_screen();
  if (offscreen && !options.autopilot && !options.game.ticks) {
    throw BadInput("play", "there is no display; without one it needs --autopilot or --ticks");
  }
  launch.workers = app::gather_workers(options.game.workers);
  render::MainLoop(
      {options.window, options.game.listen, invocation.threads, invocation.json, offscreen},
      invocation.data)
      .play(std::move(launch));
  return ExitStatus::success;
}

void SdlCommands::join(const JoinOptions& options, const Invocation& invocation) {
  render::MainLoop({options.window, {}, invocation.threads, invocation.json, !has_screen()},
                   invocation.data)
      .join(options.client, options.screenshot,
            [&](const app::RemoteGame& game) { print_client_summary(game, invocation.json); });
}

void SdlCommands::watch(const ReplayOptions& options, const Invocation& invocation) {
  storage::Recording recording(storage::find_recording(options.recording));
  const Ticks first = recording.seek_index().beginning().tick + 1;
  const Ticks last = recording.seek_index().last_tick();
  if (last < first) throw BadInput(recording.name(), "has no ticks");
  if (options.tick && (*options.tick < first || *options.tick > last)) {
    throw BadInput(recording.name(),
                   fmt::format("has ticks {} to {}, and not {}", first, last, *options.tick));
  }
  const bool offscreen = !options.screenshot.empty();
  if (!offscreen && !has_screen()) {
    throw BadInput("replay", "there is no display; without one it needs --verify or --screenshot");
  }
  system::catch_interrupts();
  system::survive_broken_pipes();
  render::WatchOptions watch{options.tick, {}, options.screenshot, options.record};
  if (!options.inspect.empty()) read(Value::of_text(options.inspect, "--inspect"), watch.inspected);
  render::MainLoop({options.window, {}, invocation.threads, invocation.json, !has_screen()},
                   invocation.data)
      .watch(recording, watch);
}

std::vector<bench::BenchRow> SdlCommands::bench_render(const Invocation& invocation) {
  return bench::bench_render(invocation.data, invocation.threads);
}

void SdlCommands::decode_sound(const std::filesystem::path& file) {
  assets::load_sound(file);
}

}  // namespace zombs::cli
