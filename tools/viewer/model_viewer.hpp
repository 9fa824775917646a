#pragma once

#include "tools/viewer/model_preview.hpp"
#include "tools/viewer/viewer_controls.hpp"
#include "tools/viewer/viewer_panels.hpp"

namespace zombs::viewer {

/// Shows one model, with its clips and a scrub bar.
class ModelViewer {
public:
  /// Throws BadInput for a bad skin.
  ModelViewer(render::window::Display& display, std::string_view title, const assets::Model& model,
              ClipPlayer start);

  /// Handles events and draws one frame. Returns false once the viewer has been closed.
  bool frame();
  assets::Image screenshot();

  const ClipPlayer& playback() const { return controls_.playback; }

private:
  void draw(const render::gl::Viewport& output);

  render::window::Display& display_;
  ModelPreview preview_;
  ViewerControls controls_;
  ViewerHeading heading_;
  std::vector<std::string> held_parts_{""};  ///< Nothing, then each part that can be held.
};

}  // namespace zombs::viewer
