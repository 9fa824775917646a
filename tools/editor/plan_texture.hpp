#pragma once

#include <imgui.h>

#include "render/gl/texture.hpp"
#include "tools/editor/editor_state.hpp"

namespace zombs {

ImTextureID gui_id_of(const Texture& texture);

/// A texture of one layer's cells with their overlay. A cell is one texel, so a large level is
/// drawn as fast as a small one.
class PlanTexture {
public:
  /// Repaints the texture only if something that it shows has changed.
  const Texture& of(const EditorState& state);

private:
  struct Source {
    LevelDraft draft;
    Shared<ValidationReport> review;
    int layer;
    PlanOverlay overlay;
  };

  std::optional<Source> source_;
  std::optional<Texture> texture_;
};

}  // namespace zombs
