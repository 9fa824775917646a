#pragma once

#include <optional>

#include "render/scene/models/model_batches.hpp"
#include "render/scene/view/camera_view.hpp"
#include "render/window/display.hpp"

namespace zombs::viewer {

/// Draws one model over a grid, with the game's shaders and an arena's light. The model is scaled
/// so that its first frame fills a ball of radius 1 at the origin.
class ModelPreview {
public:
  /// Throws BadInput for a bad skin.
  ModelPreview(render::window::Display& display, assets::Model model);

  /// The size of its first frame, in metres.
  glm::vec3 size() const { return high_ - low_; }

  /// `held` names a part that is drawn only when carried, or none.
  void draw(const render::scene::CameraView& view, assets::FrameBlend frames, std::string_view held,
            const render::gl::Viewport& output);

private:
  struct Targets {
    render::gl::Target samples;
    render::gl::Target
        resolved;  ///< Samples can be copied only to their own format, which a window may lack.
  };

  void draw_grid(const render::scene::CameraView& view, const render::gl::Viewport& viewport);

  render::window::Display& display_;
  glm::vec3 low_{0};
  glm::vec3 high_{0};
  glm::mat4 placement_{1};
  render::scene::ModelBatches batches_;
  render::scene::ModelId id_{};
  render::gl::Program program_;
  render::gl::GlObject uniforms_{render::gl::GlKind::buffer};
  std::optional<Targets> targets_;
};

}  // namespace zombs::viewer
