#pragma once

#include <imgui.h>

#include "render/gl/texture.hpp"
#include "tools/editor/workbench.hpp"

namespace zombs {

ImTextureID gui_id_of(const Texture& texture);

/// One layer's cells with their overlay, a texel each, so that any size is drawn as fast as any
/// other.
class PlanPicture {
public:
  /// Paints it anew only if something that it shows has changed.
  const Texture& of(const Workbench& bench);

private:
  struct Subject {
    Draft draft;
    Shared<Review> review;
    int layer;
    PlanOverlay overlay;
  };

  std::optional<Subject> subject_;
  std::optional<Texture> texture_;
};

}  // namespace zombs
