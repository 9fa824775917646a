#pragma once

#include <optional>
#include <string>

#include "render/canvas/canvas.hpp"
#include "tools/viewer/clip_player.hpp"

namespace zombs::viewer {

struct ViewerArea {
  render::canvas::Point corner;
  render::canvas::Point size;

  render::canvas::Point middle() const { return corner + size / 2.0F; }
  bool contains(render::canvas::Point point) const;
};

/// Where the model viewer's widgets lie on the canvas, for both drawing and clicking.
class ViewerLayout {
public:
  ViewerLayout(render::canvas::Point canvas_size, const ClipPlayer& playback);

  /// A list that is too long is shown a page at a time.
  int first_listed() const { return first_listed_; }
  int end_of_listed() const { return end_of_listed_; }
  ViewerArea row_of(int clip) const;
  std::optional<int> clip_at(render::canvas::Point point) const;

  ViewerArea play_button() const;
  ViewerArea scrub_bar() const;
  /// Convert between a position in the clip and an x along the scrub bar.
  float x_of(float position) const;
  float position_at(float x) const;

private:
  render::canvas::Point canvas_size_;
  float last_frame_;
  int first_listed_;
  int end_of_listed_;
};

struct ViewerHeading {
  std::string title;
  std::string facts;
  bool can_hold = false;  ///< Whether the model has things to carry.
};

/// The heading, the list of clips, the scrub bar and the keys.
void draw_viewer_panels(render::canvas::Canvas& canvas, const ViewerHeading& heading,
                        const ClipPlayer& playback);

}  // namespace zombs::viewer
