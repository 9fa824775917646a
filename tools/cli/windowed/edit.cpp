#include <fmt/core.h>

#include "actors/app/game_options.hpp"
#include "actors/game/director/placement.hpp"
#include "levels/import/level_formats.hpp"
#include "messages/system/interrupt.hpp"
#include "messages/system/user_folders.hpp"
#include "render/frame_loop.hpp"
#include "render/render_actor.hpp"
#include "render/window/display.hpp"
#include "tools/cli/windowed/sdl_commands.hpp"
#include "tools/editor/key_watch.hpp"
#include "tools/editor/level_editor.hpp"

namespace zombs::cli {
namespace {

/// A level's file that does not exist yet is made by the first save.
editing::LevelDocument document_named(const EditOptions& options, const app::DataFolder& data) {
  const std::string& name = options.level;
  const std::filesystem::path path = name;
  std::error_code unreadable;
  if (!name.empty() && (path.extension() != ".toml" || exists(path, unreadable))) {
    return editing::open_level(data.levels().find(name), *data.rules(), options.walls);
  }
  if (!options.walls.empty()) throw BadInput("--walls", "needs a Tiled map to import");
  editing::LevelDocument document = editing::LevelDocument::of();
  document.path = path;
  if (!name.empty()) document.name = path.stem().string();
  return document;
}

editing::ValidationContext knowledge_from(const app::DataFolder& data) {
  return {data.rules(),
          [rules = data.rules()](const levels::Level& level) {
            return game::director::first_start(level, level.plan().mode, *rules);
          },
          [&data](const std::string& name, const std::filesystem::path& folder) {
            return data.levels().find(name, folder);
          }};
}

editor::EditorFolders editor_folders(const app::DataFolder& data) {
  const std::filesystem::path own = app::LevelLibrary::users_folder();
  const std::filesystem::path state = system::users_state_folder();
  return {own.empty() ? "." : own, state.empty() ? state : state / "autosaves",
          data.assets().shipped()};
}

levels::Floors floors_from(const editor::Playtest& playtest, const app::DataFolder& data) {
  levels::Floors floors{playtest.level};
  const std::string& next = playtest.level->plan().next;
  if (next.empty()) return floors;
  for (const app::LevelFile& file : data.later_floor_files(next, playtest.folder))
    floors.push_back(file.level);
  return floors;
}

/// Returns whether the player wants to begin again.
bool play_once(bus::Runtime& runtime, const bus::Setting& setting, render::window::Display& display,
               render::RenderActor& render, const editor::KeyWatch& back) {
  const Mode mode = setting.floors.front()->plan().mode;
  const StartGame start{.mode = mode, .people = 1, .bots = setting.rules->match.bots_in(mode)};
  app::LocalGame game(runtime, setting, game::Game::script(start), {});
  render::FrameLoop frames(game, setting, render, display.assets(), true);
  return frames.run([&] { return !back.was_pressed(); }) == render::ui::UiCommand::restart;
}

void play_test(const editor::Playtest& playtest, render::window::Display& display,
               const render::WindowOptions& window, const Invocation& invocation) {
  const editor::KeyWatch back(editor::playtest_key);
  bus::Setting setting{floors_from(playtest, invocation.data), invocation.data.rules(),
                       game::default_seed, invocation.data.mod_names()};
  bus::Runtime runtime(invocation.threads);
  render::RenderActor render(display, setting.floors, setting.rules,
                             {.cel_shading = window.cel_shading, .volumes = window.volumes});
  for (; play_once(runtime, setting, display, render, back); ++setting.seed) render.begin_again();
}

}  // namespace

ExitStatus SdlCommands::run(const EditOptions& options, const Invocation& invocation) {
  system::catch_interrupts();
  const app::DataFolder& data = invocation.data;
  editing::LevelDocument document = document_named(options, data);
  if (!has_screen()) {
    throw BadInput(
        "edit",
        "there is no display; without one, try 'zombs level check' or 'zombs level convert'");
  }
  render::window::Display display(data.assets(), render::users_settings(options.window), false);
  if (!options.window.width) display.window().suit_density();
  editor::LevelEditor editor(display, knowledge_from(data), editor_folders(data),
                             display.settings().quality, std::move(document));
  while (!system::was_interrupted() && !editor.is_closed() && !display.window().is_lost()) {
    const std::optional<editor::Playtest> playtest = editor.frame();
    if (!playtest) continue;
    try {
      play_test(*playtest, display, options.window, invocation);
      editor.resume();
    } catch (const BadInput& error) {
      editor.resume(error.what());
    }
  }
  if (invocation.json) fmt::print("{{}}\n");
  return ExitStatus::success;
}

}  // namespace zombs::cli
