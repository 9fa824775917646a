#pragma once

#include <memory>

#include "render/gl/quality.hpp"
#include "tools/editor/level_files.hpp"

namespace zombs::render::window {
class Display;
}  // namespace zombs::render::window

namespace zombs::editor {

/// The key that goes from editing to playing, and back.
inline constexpr SDL_Keycode playtest_key = SDLK_F5;

/// The level as it stands, with the first player's start moved to the cursor.
struct Playtest {
  Shared<levels::Level> level;
  std::filesystem::path folder;  ///< Its `next` is relative to this.
};

/// The editor's window: a plan, a view in 3D, and the panels round them.
class LevelEditor {
public:
  LevelEditor(render::window::Display& display, editing::ValidationContext game,
              EditorFolders folders, std::optional<render::gl::Quality> quality,
              editing::LevelDocument document);
  /// Autosaves what is not saved, for when a signal or a bug ends the program.
  ~LevelEditor();

  /// Waits a little for input, handles it, and draws if anything has changed. Throws BadInput for a
  /// bad asset.
  std::optional<Playtest> frame();
  bool is_closed() const;

  /// Takes the window back after a playtest. `error` says why the playtest failed, if it did.
  void resume(const std::string& error = {});

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace zombs::editor
