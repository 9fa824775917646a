#pragma once

#include <optional>

#include "render/ui/hud/canvas.hpp"
#include "tools/viewer/transport.hpp"

namespace zombs {

struct ViewerArea {
  Point corner;
  Point size;

  Point middle() const { return corner + size / 2.0F; }
  bool contains(Point point) const;
};

/// Where the model viewer's widgets lie on the canvas, for both the pen and the pointer.
class ViewerLayout {
public:
  ViewerLayout(Point canvas_size, const Transport& transport);

  /// A list that is too long is shown a page at a time.
  int first_listed() const { return first_listed_; }
  int end_of_listed() const { return end_of_listed_; }
  ViewerArea row_of(int clip) const;
  std::optional<int> clip_at(Point point) const;

  ViewerArea play_button() const;
  ViewerArea scrub_bar() const;
  /// Between a position in the clip and a place along the scrub bar.
  float x_of(float position) const;
  float position_at(float x) const;

private:
  Point canvas_size_;
  float last_frame_;
  int first_listed_;
  int end_of_listed_;
};

}  // namespace zombs
