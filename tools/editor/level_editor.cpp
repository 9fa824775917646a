#include "tools/editor/level_editor.hpp"

#include <GL/glew.h>
#include <SDL.h>
#include <fmt/core.h>

#include "render/input/keyboard_layout.hpp"
#include "render/input/text_field.hpp"
#include "render/ui/gui/gui.hpp"
#include "tools/editor/editor_desk.hpp"

namespace zombs {

struct LevelEditor::Parts {
  Parts(Display& shared_display, EditorDesk::Fittings given, LevelDocument document)
      : display(shared_display), gui(display), fittings(std::move(given)) {
    desk.emplace(fittings, std::move(document));
  }

  bool take_events();
  bool has_wish() { return playtest || desk->filing().successor || desk->filing().is_closed; }
  void show(bool will_be_seen);
  void set_title(std::string_view doing);

  Display& display;
  Gui gui;
  InputQueue input;
  EditorDesk::Fittings fittings;
  std::optional<EditorDesk> desk;
  std::optional<Playtest> playtest;
  std::string title;
  int frames_due = 0;  ///< With nothing new, nothing is drawn, and an idle editor costs nothing.
};

/// Returns whether there were any.
bool LevelEditor::Parts::take_events() {
  constexpr int glance_ms = 10;
  constexpr int doze_ms = 200;
  if (frames_due == 0) SDL_WaitEventTimeout(nullptr, desk->is_checking() ? glance_ms : doze_ms);
  bool were_any = false;
  // Not through the display, which would turn the pointer's place into the canvas's units.
  for (SDL_Event event; poll_with_shortcut_codes(event); were_any = true) {
    if (event.type == SDL_QUIT) desk->filing().close();
    input.push(event);
  }
  return were_any;
}

void LevelEditor::Parts::show(bool will_be_seen) {
  // Always, because letters may be queued before the field that they are for has opened.
  listen_for_letters(true);
  gui.begin(input);
  desk->show(input, will_be_seen);
  if (std::optional<Playtest> asked = desk->take_playtest()) playtest = std::move(asked);
  if (!will_be_seen) return gui.finish_unseen();
  const Viewport output = display.window().viewport();
  output.bind();
  glClearColor(0.2F, 0.21F, 0.22F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  gui.finish(output);
  display.window().present();
}

void LevelEditor::Parts::set_title(std::string_view doing) {
  const LevelDocument& document = desk->bench().document;
  const std::string wanted =
      fmt::format("{}{} - Zombs {}", document.name, document.is_modified() ? "*" : "", doing);
  if (std::exchange(title, wanted) != wanted)
    SDL_SetWindowTitle(SDL_GL_GetCurrentWindow(), title.c_str());
}

LevelEditor::LevelEditor(Display& display, GameKnowledge game, EditorFolders folders,
                         std::optional<Quality> quality, LevelDocument document) {
  LevelPreview preview(display, *game.rules, quality);
  parts_ = std::make_unique<Parts>(
      display, EditorDesk::Fittings{std::move(game), std::move(folders), std::move(preview)},
      std::move(document));
}

LevelEditor::~LevelEditor() {
  parts_->desk->filing().autosave(parts_->desk->bench().document.edition().text());
}

std::optional<Playtest> LevelEditor::frame() {
  constexpr int frames_to_come_to_rest = 2;
  Parts& parts = *parts_;
  const bool has_input = parts.take_events() || parts.input.is_busy();
  while (parts.input.is_busy() && !parts.has_wish()) parts.show(false);
  if (std::optional<LevelDocument> next = std::exchange(parts.desk->filing().successor, {})) {
    parts.desk.emplace(parts.fittings, *std::move(next));
  }
  if (parts.desk->keep_up() || has_input || parts.desk->is_moving())
    parts.frames_due = frames_to_come_to_rest;
  if (parts.frames_due > 0 && !parts.has_wish()) {
    --parts.frames_due;
    parts.show(true);
  }
  parts.set_title(parts.playtest ? "playtest: F5 returns to the editor" : "editor");
  if (parts.playtest) SDL_StopTextInput();
  return std::exchange(parts.playtest, {});
}

bool LevelEditor::is_closed() const {
  return parts_->desk->filing().is_closed;
}

void LevelEditor::resume(const std::string& trouble) {
  parts_->display.window().capture_mouse(false);
  parts_->input.release_all();
  parts_->frames_due = 1;
  if (!trouble.empty()) parts_->fittings.dialogs.report("It cannot be played", trouble);
}

}  // namespace zombs
