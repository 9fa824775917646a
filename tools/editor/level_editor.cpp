#include "tools/editor/level_editor.hpp"

#include <GL/glew.h>
#include <SDL.h>
#include <fmt/core.h>

#include "render/input/keyboard_layout.hpp"
#include "render/input/text_field.hpp"
#include "render/ui/gui/gui.hpp"
#include "tools/editor/workspace.hpp"

namespace zombs::editor {

struct LevelEditor::Parts {
  Parts(render::window::Display& shared_display, Workspace::Persistent given,
        editing::LevelDocument document)
      : display(shared_display), gui(display), persistent(std::move(given)) {
    workspace.emplace(persistent, std::move(document));
  }

  bool take_events();
  bool has_request() {
    return playtest || workspace->files().next_document || workspace->files().is_closed;
  }
  void show(bool will_be_seen);
  void set_title(std::string_view doing);

  render::window::Display& display;
  render::ui::Gui gui;
  render::ui::InputQueue input;
  Workspace::Persistent persistent;
  std::optional<Workspace> workspace;
  std::optional<Playtest> playtest;
  std::string title;
  int frames_due = 0;  ///< At 0 nothing is drawn, so an idle editor costs nothing.
};

/// Returns whether there were any events.
bool LevelEditor::Parts::take_events() {
  constexpr int busy_wait_ms = 10;
  constexpr int idle_wait_ms = 200;
  if (frames_due == 0)
    SDL_WaitEventTimeout(nullptr, workspace->is_checking() ? busy_wait_ms : idle_wait_ms);
  bool were_any = false;
  // This bypasses the display, which would convert the pointer's position to canvas units.
  for (SDL_Event event; render::input::poll_with_shortcut_codes(event); were_any = true) {
    if (event.type == SDL_QUIT) workspace->files().close();
    input.push(event);
  }
  return were_any;
}

void LevelEditor::Parts::show(bool will_be_seen) {
  // Text input is always on, because letters may be queued before their field has opened.
  render::input::listen_for_letters(true);
  gui.begin(input);
  workspace->show(input, will_be_seen);
  if (std::optional<Playtest> asked = workspace->take_playtest()) playtest = std::move(asked);
  if (!will_be_seen) return gui.finish_unseen();
  const render::gl::Viewport output = display.window().viewport();
  output.bind();
  glClearColor(0.2F, 0.21F, 0.22F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  gui.finish(output);
  display.window().present();
}

void LevelEditor::Parts::set_title(std::string_view doing) {
  const editing::LevelDocument& document = workspace->state().document;
  const std::string wanted =
      fmt::format("{}{} - Zombs {}", document.name, document.is_modified() ? "*" : "", doing);
  if (std::exchange(title, wanted) != wanted)
    SDL_SetWindowTitle(SDL_GL_GetCurrentWindow(), title.c_str());
}

LevelEditor::LevelEditor(render::window::Display& display, editing::ValidationContext game,
                         EditorFolders folders, std::optional<render::gl::Quality> quality,
                         editing::LevelDocument document) {
  LevelPreview preview(display, *game.rules, quality);
  parts_ = std::make_unique<Parts>(
      display, Workspace::Persistent{std::move(game), std::move(folders), std::move(preview)},
      std::move(document));
}

LevelEditor::~LevelEditor() {
  parts_->workspace->files().autosave(parts_->workspace->state().document.revision().text());
}

std::optional<Playtest> LevelEditor::frame() {
  constexpr int frames_to_come_to_rest = 2;
  Parts& parts = *parts_;
  const bool has_input = parts.take_events() || parts.input.is_busy();
  while (parts.input.is_busy() && !parts.has_request()) parts.show(false);
  if (std::optional<editing::LevelDocument> next =
          std::exchange(parts.workspace->files().next_document, {})) {
    parts.workspace.emplace(parts.persistent, *std::move(next));
  }
  if (parts.workspace->update_review() || has_input || parts.workspace->is_moving())
    parts.frames_due = frames_to_come_to_rest;
  if (parts.frames_due > 0 && !parts.has_request()) {
    --parts.frames_due;
    parts.show(true);
  }
  parts.set_title(parts.playtest ? "playtest: F5 returns to the editor" : "editor");
  if (parts.playtest) SDL_StopTextInput();
  return std::exchange(parts.playtest, {});
}

bool LevelEditor::is_closed() const {
  return parts_->workspace->files().is_closed;
}

void LevelEditor::resume(const std::string& error) {
  parts_->display.window().capture_mouse(false);
  parts_->input.release_all();
  parts_->frames_due = 1;
  if (!error.empty()) parts_->persistent.dialogs.report("It cannot be played", error);
}

}  // namespace zombs::editor
