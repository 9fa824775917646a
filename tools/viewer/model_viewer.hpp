#pragma once

#include "tools/viewer/turntable.hpp"
#include "tools/viewer/viewer_controls.hpp"
#include "tools/viewer/viewer_panels.hpp"

namespace zombs {

/// Shows one model, with its clips and a scrub bar.
class ModelViewer {
public:
  /// Throws BadInput for a bad skin.
  ModelViewer(Display& display, std::string_view title, const Model& model, Transport start);

  /// Takes the events, and shows one picture. Returns false once it has been closed.
  bool frame();
  Image screenshot();

  const Transport& transport() const { return controls_.transport; }

private:
  void draw(const Viewport& output);

  Display& display_;
  Turntable turntable_;
  ViewerControls controls_;
  ViewerHeading heading_;
  std::vector<std::string> holdings_{""};  ///< Empty hands, then each part that can be held.
};

}  // namespace zombs
