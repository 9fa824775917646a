#pragma once

#include <string>

#include "render/ui/hud/canvas.hpp"
#include "tools/viewer/transport.hpp"

namespace zombs {

struct ViewerHeading {
  std::string title;
  std::string facts;
  bool can_hold = false;  ///< Whether the model has things to carry.
};

/// The heading, the list of clips, the scrub bar and the keys.
void draw_viewer_panels(Canvas& canvas, const ViewerHeading& heading, const Transport& transport);

}  // namespace zombs
