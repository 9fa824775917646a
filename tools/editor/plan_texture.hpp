#pragma once

#include <imgui.h>

#include "render/gl/texture.hpp"
#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

ImTextureID gui_id_of(const render::gl::Texture& texture);

/// A texture of one layer's cells with their overlay. A cell is one texel, so a large level is
/// drawn as fast as a small one.
class PlanTexture {
public:
  /// Repaints the texture only if something that it shows has changed.
  const render::gl::Texture& of(const EditorState& state);

private:
  struct Source {
    editing::LevelDraft draft;
    Shared<editing::ValidationReport> review;
    int layer;
    PlanOverlay overlay;
  };

  std::optional<Source> source_;
  std::optional<render::gl::Texture> texture_;
};

}  // namespace zombs::editor
