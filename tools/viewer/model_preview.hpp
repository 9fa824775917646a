#pragma once

#include <optional>

#include "render/scene/models/model_batches.hpp"
#include "render/scene/view/camera_view.hpp"
#include "render/window/display.hpp"

namespace zombs {

/// Draws one model over a grid, with the game's shaders and an arena's light. The model is scaled
/// so that its first frame fills a ball of radius 1 at the origin.
class ModelPreview {
public:
  /// Throws BadInput for a bad skin.
  ModelPreview(Display& display, Model model);

  /// The size of its first frame, in metres.
  glm::vec3 size() const { return high_ - low_; }

  /// `held` names a part that is drawn only when carried, or none.
  void draw(const CameraView& view, FrameBlend frames, std::string_view held,
            const Viewport& output);

private:
  struct Targets {
    Target samples;
    Target resolved;  ///< Samples can be copied only to their own format, which a window may lack.
  };

  void draw_grid(const CameraView& view, const Viewport& viewport);

  Display& display_;
  glm::vec3 low_{0};
  glm::vec3 high_{0};
  glm::mat4 placement_{1};
  ModelBatches batches_;
  ModelId id_{};
  Program program_;
  GlObject uniforms_{GlKind::buffer};
  std::optional<Targets> targets_;
};

}  // namespace zombs
